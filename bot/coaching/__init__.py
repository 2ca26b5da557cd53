"""Getting better: a handicap, habits, puzzles and the tour."""
