"""What a server keeps from its matches: results, ratings and the daily round."""
