-- Empty for the language of the person's Discord, and of whoever opens a table.
ALTER TABLE people ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE guilds ADD COLUMN language TEXT NOT NULL DEFAULT '';
