"""A tournament, as its channel, its entrants and its organiser see it."""
