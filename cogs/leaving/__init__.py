"""Finding, leaving and ending whatever is in play, at a table or in a tournament."""
