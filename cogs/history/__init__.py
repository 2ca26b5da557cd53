"""Past matches: their list, replay and record."""
