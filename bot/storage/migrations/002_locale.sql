-- The language of a table's public messages. Empty means English.
ALTER TABLE matches ADD COLUMN locale TEXT NOT NULL DEFAULT '';
