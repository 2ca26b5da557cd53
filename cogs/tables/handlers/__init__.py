"""What a table's buttons and commands do. A handler translates, and decides nothing."""
