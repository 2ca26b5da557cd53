"""Keeps released import paths and calls working. The bot itself uses none of it."""
