"""The coach's advice in words, for a grid, a review or a puzzle."""
