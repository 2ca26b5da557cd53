"""A server's own settings: its days, seasons, language and switches."""
