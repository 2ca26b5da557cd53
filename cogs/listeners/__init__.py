"""What comes in from Discord: commands, clicks and events."""
