"""The SQL of results and leaderboards."""
