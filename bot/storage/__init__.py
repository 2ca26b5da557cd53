"""All of the SQL, written so that SQLite and PostgreSQL both accept it."""
