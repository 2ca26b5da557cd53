"""How much is played, for a server's managers, and how the bot is doing, for its owner."""
