"""A player's card, with figures from the boards and from every feature."""
