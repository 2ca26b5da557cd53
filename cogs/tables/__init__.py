"""Lobbies and matches: their buttons, their screens, and the messages that follow them."""
