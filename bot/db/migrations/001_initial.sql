-- Times are seconds since 1970 and flags are 0 or 1, so that rows are alike in SQLite and PostgreSQL.

CREATE TABLE guilds (
    guild_id BIGINT PRIMARY KEY,
    season INTEGER NOT NULL DEFAULT 1,
    finished INTEGER NOT NULL DEFAULT 0,  -- How many matches have ended, which numbers the next one.
    setup TEXT,
    channels TEXT NOT NULL DEFAULT '[]',
    removed_at DOUBLE PRECISION
);

CREATE TABLE matches (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    seed TEXT NOT NULL,
    day INTEGER,
    rematch_of BIGINT,
    mode TEXT NOT NULL,
    setup TEXT NOT NULL,
    clock INTEGER NOT NULL,
    level TEXT NOT NULL,
    status TEXT NOT NULL,
    version INTEGER NOT NULL,
    deadline DOUBLE PRECISION,
    closes_at DOUBLE PRECISION NOT NULL,
    wake_at DOUBLE PRECISION,
    locked INTEGER NOT NULL,
    message_id BIGINT,
    ping_id BIGINT,
    announced TEXT NOT NULL
);
CREATE INDEX matches_by_guild ON matches (guild_id, status);
CREATE INDEX matches_by_status ON matches (status);
CREATE INDEX matches_awake ON matches (id) WHERE wake_at IS NOT NULL;

CREATE TABLE seats (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id BIGINT,  -- Null for a CPU player, and for a person who erased their data.
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    level TEXT,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX seats_by_user ON seats (user_id);

CREATE TABLE entries (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
);

-- One row for each seat of a finished match.
CREATE TABLE results (
    guild_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id BIGINT,
    season INTEGER NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    day INTEGER,
    variant TEXT NOT NULL,
    standard INTEGER NOT NULL,
    counted INTEGER NOT NULL,
    seats INTEGER NOT NULL,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    total INTEGER NOT NULL,
    holes INTEGER NOT NULL,
    strokes INTEGER NOT NULL,
    best_hole INTEGER,
    best_round INTEGER,
    went_out INTEGER NOT NULL,
    went_out_lowest INTEGER NOT NULL,
    weight DOUBLE PRECISION NOT NULL,
    mu_before DOUBLE PRECISION,
    sigma_before DOUBLE PRECISION,
    mu_after DOUBLE PRECISION,
    PRIMARY KEY (guild_id, number, seat)
);
CREATE UNIQUE INDEX results_by_match ON results (match_id, seat);
-- The columns after the number let a player's card be read from the index, without a page for each match.
CREATE INDEX results_by_user ON results (
    user_id, guild_id, number,
    counted, day, won, place, went_out, went_out_lowest, standard, variant, holes, strokes, best_hole, best_round
);

-- Running sums of results, so that a leaderboard reads one row a player.
CREATE TABLE tallies (
    guild_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    scope TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    holes INTEGER NOT NULL,
    strokes INTEGER NOT NULL,
    best_round INTEGER,
    PRIMARY KEY (guild_id, period, scope, user_id)
);
CREATE INDEX tallies_by_user ON tallies (user_id, guild_id);

CREATE TABLE ratings (
    guild_id BIGINT NOT NULL,
    season INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, season, user_id)
);
CREATE INDEX ratings_by_user ON ratings (user_id);

CREATE TABLE members (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE daily_secrets (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    secret TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
);

CREATE TABLE heartbeats (
    shard_count INTEGER NOT NULL,
    shard_id INTEGER NOT NULL,
    alive_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
);

CREATE TABLE synced_commands (
    application_id BIGINT PRIMARY KEY,
    digest TEXT NOT NULL
);
