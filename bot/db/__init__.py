"""Connections, locks, copying and migrations, for SQLite and PostgreSQL. Each subject has its own SQL."""
