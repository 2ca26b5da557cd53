"""Leaderboards, and taking a player or a result off them."""
