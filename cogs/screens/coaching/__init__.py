"""What teaches the game: the rules, tips, hints and reviews."""
