-- The number of the entrant who ended it early, and so gave up their place.
ALTER TABLE tournaments ADD COLUMN ended_by INTEGER;
-- The seconds by which outages have put off due_at.
ALTER TABLE tournaments ADD COLUMN delay DOUBLE PRECISION NOT NULL DEFAULT 0;

-- A finished tournament's places are written down when they are first needed. Until then its field is null.
ALTER TABLE tournaments ADD COLUMN field INTEGER;
ALTER TABLE entrants ADD COLUMN place INTEGER;
ALTER TABLE entrants ADD COLUMN medal INTEGER NOT NULL DEFAULT 0;

CREATE TABLE seasons (
    guild_id BIGINT NOT NULL,
    season INTEGER NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, season)
);

-- Of an earlier season it is known only that it ended after its last match.
INSERT INTO seasons (guild_id, season, ended_at)
SELECT results.guild_id, results.season, MAX(ended_at) + 60
FROM results JOIN guilds ON guilds.guild_id = results.guild_id AND results.season < guilds.season
GROUP BY results.guild_id, results.season;

ALTER TABLE clubhouses ADD COLUMN made_role_id BIGINT;
-- When Discord last confirmed that they have the role.
ALTER TABLE champions ADD COLUMN given_at DOUBLE PRECISION;

-- Times for which the bot was down long enough to keep someone from a daily round.
CREATE TABLE outages (
    began_at DOUBLE PRECISION NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL
);
