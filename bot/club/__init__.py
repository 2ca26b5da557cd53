"""What follows from finished matches: results, ratings, boards and streaks. Nothing here waits or stores."""
