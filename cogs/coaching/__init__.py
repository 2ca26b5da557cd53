"""Getting better: reviews, puzzles and the tour."""
