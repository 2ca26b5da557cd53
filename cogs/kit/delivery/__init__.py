"""Requests to Discord, and their failures."""
