"""A person's own settings and data, and help."""
