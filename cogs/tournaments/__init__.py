"""Game nights and leagues."""
