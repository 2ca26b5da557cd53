CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    organiser_id BIGINT,
    format TEXT NOT NULL,
    setup TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    round_length INTEGER,
    scheduled INTEGER NOT NULL,
    official INTEGER NOT NULL,
    locale TEXT NOT NULL,
    secret TEXT NOT NULL,  -- Emptied at the end.
    stage TEXT NOT NULL,
    round INTEGER NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    version INTEGER NOT NULL,
    message_id BIGINT,
    call_id BIGINT,
    called_round INTEGER NOT NULL DEFAULT 0,
    end_shown INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX tournaments_by_guild ON tournaments (guild_id, due_at);
CREATE UNIQUE INDEX tournaments_open ON tournaments (channel_id) WHERE stage IN ('sign_up', 'playing');

CREATE TABLE entrants (
    tournament_id BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id BIGINT,  -- Null for a person who erased their data.
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    is_in INTEGER NOT NULL,
    asked_in INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, number)
);
CREATE INDEX entrants_by_user ON entrants (user_id);

-- Who plays where in each round. The scores are those of the matches' results.
CREATE TABLE bookings (
    tournament_id BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    entrant INTEGER NOT NULL,
    match_id BIGINT NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, round, entrant)
);

ALTER TABLE matches ADD COLUMN tournament_id BIGINT;
ALTER TABLE matches ADD COLUMN round INTEGER;
-- The seats whose people have yet to open their grids, as JSON.
ALTER TABLE matches ADD COLUMN unseen TEXT NOT NULL DEFAULT '[]';
CREATE INDEX matches_by_tournament ON matches (tournament_id, status) WHERE tournament_id IS NOT NULL;

-- Where a server's news goes, and the last day, season and tournament's end that were told there.
CREATE TABLE clubhouses (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT,
    role_id BIGINT,
    told_day INTEGER NOT NULL,
    told_season INTEGER NOT NULL,
    told_until DOUBLE PRECISION NOT NULL
);

-- Who was given the champion's role. Discord lists a role's members only with a privileged intent.
CREATE TABLE champions (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
);
