"""A table: its lobby, its public message, the private grids and the final scores."""
