-- A server's switches share one column, so that a new one needs no migration.
ALTER TABLE guilds ADD COLUMN switches TEXT NOT NULL DEFAULT '[]';
UPDATE guilds SET switches = '["no_lobby_pings"]' WHERE calls_off = 1;
ALTER TABLE guilds DROP COLUMN calls_off;
