-- The language of a table's public messages. Empty means English.
ALTER TABLE matches ADD COLUMN locale TEXT NOT NULL DEFAULT '';
-- The ids of those whom the host has removed from a lobby, as JSON.
ALTER TABLE matches ADD COLUMN barred TEXT NOT NULL DEFAULT '[]';
ALTER TABLE matches ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;

-- Only a server that has been seen to have the bot can be found to have removed it.
ALTER TABLE guilds ADD COLUMN has_bot INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN used_at DOUBLE PRECISION;
UPDATE guilds SET used_at = (SELECT MAX(alive_at) FROM heartbeats);

-- A removed result keeps its ratings until those of all later results have been worked out again.
CREATE INDEX results_being_removed ON results (guild_id, number) WHERE counted = 0 AND mu_after IS NOT NULL;

ALTER TABLE results ADD COLUMN luck DOUBLE PRECISION;
ALTER TABLE results ADD COLUMN gone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN cpu_holes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN cpu_strokes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN cpu_win INTEGER NOT NULL DEFAULT 0;
-- A tally's holes include its cpu_holes, and its wins leave out its cpu_wins.
ALTER TABLE tallies ADD COLUMN cpu_holes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN cpu_wins INTEGER NOT NULL DEFAULT 0;

ALTER TABLE members ADD COLUMN username TEXT NOT NULL DEFAULT '';
UPDATE members SET username = COALESCE((SELECT MAX(username) FROM seats WHERE seats.user_id = members.user_id), '');
CREATE INDEX members_by_name ON members (guild_id, name);
-- A moderator has taken them off the boards.
ALTER TABLE members ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX members_removed ON members (guild_id, user_id) WHERE removed = 1;
