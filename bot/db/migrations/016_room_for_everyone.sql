-- 1 once the bot has said hello on joining.
ALTER TABLE guilds ADD COLUMN greeted INTEGER NOT NULL DEFAULT 0;

-- Who has asked at a table for a seat in its next match.
CREATE TABLE next_in_line (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    position INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    PRIMARY KEY (match_id, position)
);
CREATE INDEX next_in_line_by_user ON next_in_line (user_id);

-- A weekly tournament. Only the newest of a series has a next_at.
ALTER TABLE tournaments ADD COLUMN series_id BIGINT;
ALTER TABLE tournaments ADD COLUMN previous_id BIGINT;
ALTER TABLE tournaments ADD COLUMN next_at DOUBLE PRECISION;
ALTER TABLE tournaments ADD COLUMN unplayed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN is_last INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tournaments_to_repeat ON tournaments (next_at) WHERE next_at IS NOT NULL;
CREATE INDEX tournaments_by_previous ON tournaments (previous_id) WHERE previous_id IS NOT NULL;
