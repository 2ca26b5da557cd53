"""Checks of a bot's set-up. None takes its lock, migrates its database, joins the gateway or registers commands."""
