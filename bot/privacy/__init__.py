"""A person's own data, in the core and in every feature: a copy of it, or its erasure."""
