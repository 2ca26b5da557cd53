-- A person's own settings, on every server. Only someone who has changed one has a row.
CREATE TABLE people (
    user_id BIGINT PRIMARY KEY,
    text_mode INTEGER NOT NULL DEFAULT 0
);

-- Whether this match's players have been pinged for a rematch, which happens once.
ALTER TABLE matches ADD COLUMN rematch_called INTEGER NOT NULL DEFAULT 0;
