-- JSON: which seats have clicked and when, and which have been called.
ALTER TABLE matches ADD COLUMN attention TEXT NOT NULL DEFAULT '[]';
ALTER TABLE matches ADD COLUMN called TEXT NOT NULL DEFAULT '[]';

ALTER TABLE guilds ADD COLUMN calls_off INTEGER NOT NULL DEFAULT 0;
-- When a lobby last called players.
ALTER TABLE guilds ADD COLUMN called_at DOUBLE PRECISION NOT NULL DEFAULT 0;

-- What a person has asked to be called for on a server.
CREATE TABLE subscriptions (
    guild_id BIGINT NOT NULL,
    topic TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    used_at DOUBLE PRECISION NOT NULL,
    called_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, topic, user_id)
);

CREATE INDEX subscriptions_by_user ON subscriptions (user_id, guild_id);

-- A person's last three calls to a lobby, on any server. The row goes a day after the last.
CREATE TABLE lobby_calls (
    user_id BIGINT PRIMARY KEY,
    last_at DOUBLE PRECISION NOT NULL,
    second_last_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    third_last_at DOUBLE PRECISION NOT NULL DEFAULT 0
);
