"""Trains the pro's network for Number Golf: `python -m benchmarks.numbered`."""
