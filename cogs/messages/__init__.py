"""A table's live messages: the public one, the private grids, and the ping."""
