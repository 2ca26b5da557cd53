"""A person's own settings, and their present name."""
