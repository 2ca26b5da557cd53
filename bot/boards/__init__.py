"""Results, ratings and leaderboards, and taking a player or a result off them."""
