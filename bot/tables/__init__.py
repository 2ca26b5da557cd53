"""Lobbies and matches: their rules, what people and timers do to them, and their SQL."""
