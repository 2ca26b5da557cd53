-- Finds where a week begins among a server's results, and a day's results in every server.
CREATE INDEX results_by_time ON results (guild_id, ended_at, number);
