"""Trains the pro's six-card network by self-play: `python -m benchmarks.training`."""
