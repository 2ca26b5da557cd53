"""The screens of reviews, puzzles and the tour."""
