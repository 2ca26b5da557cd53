"""Pings that people ask for: Call players, and reminders."""
