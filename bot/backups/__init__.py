"""Daily copies of the SQLite database, and bringing one back."""
