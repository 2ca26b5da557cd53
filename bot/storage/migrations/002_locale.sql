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
