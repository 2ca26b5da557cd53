"""Game nights, stroke play and leagues: rounds of ordinary matches."""
