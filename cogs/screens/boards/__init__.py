"""What is kept of past play: leaderboards, players' cards and history."""
