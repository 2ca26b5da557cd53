-- Finds where a week begins among a server's matches, and a day's matches in every server.
-- It has one row a match, which also keeps SQLite from choosing it over results_being_removed.
CREATE INDEX results_by_time ON results (guild_id, ended_at, number) WHERE seat = 0;
