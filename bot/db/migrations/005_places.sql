-- For a conversation, guild_id is its channel's id.
ALTER TABLE matches ADD COLUMN place TEXT NOT NULL DEFAULT 'server';
-- An open match's clock is run by the shard that holds this id.
ALTER TABLE matches ADD COLUMN timed_as BIGINT;
UPDATE matches SET timed_as = guild_id WHERE status IN ('lobby', 'playing') OR wake_at IS NOT NULL;
-- JSON: the seats that asked for a pause, and when it ends.
ALTER TABLE matches ADD COLUMN pause TEXT NOT NULL DEFAULT '[[], null]';
ALTER TABLE matches ADD COLUMN challenged BIGINT;
CREATE INDEX matches_by_challenged ON matches (challenged) WHERE challenged IS NOT NULL;

-- Challenges of the last day that were not accepted.
CREATE TABLE challenges (
    user_id BIGINT NOT NULL,
    challenger_id BIGINT NOT NULL,
    made_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, challenger_id)
);
