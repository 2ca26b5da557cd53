-- Small facts about a table, and what those who were not looking have yet to be told. Both are JSON lists.
ALTER TABLE matches ADD COLUMN marks TEXT NOT NULL DEFAULT '[]';
ALTER TABLE matches ADD COLUMN news TEXT NOT NULL DEFAULT '[]';
UPDATE matches SET marks = '["old_terms"]' WHERE status = 'playing';
UPDATE matches SET marks = '["joined_as_practice"]'
WHERE status = 'lobby' AND mode = 'practice' AND (SELECT COUNT(user_id) FROM seats WHERE match_id = id) > 1;

-- Whether a player was off the boards. It changes only while its period is open, so that closed places never move.
ALTER TABLE tallies ADD COLUMN is_off INTEGER NOT NULL DEFAULT 0;
UPDATE tallies SET is_off = 1 WHERE (guild_id, user_id) IN (SELECT guild_id, user_id FROM members WHERE removed = 1);

-- The server's own day on which a match ended. Earlier results have none, and keep their month, which is by UTC.
ALTER TABLE results ADD COLUMN local_day INTEGER;

-- 0 for a CPU player or someone who never came, and for a match that was called off or removed.
ALTER TABLE results ADD COLUMN played INTEGER NOT NULL DEFAULT 1;
UPDATE results SET played = 0 WHERE counted = 0
    AND (holes = 0 OR match_id IN (SELECT id FROM matches WHERE mode NOT IN ('practice', 'guided', 'open')));
UPDATE results SET played = 0 WHERE (match_id, seat) IN (SELECT match_id, seat FROM seats WHERE level IS NOT NULL);

-- Stroke play once counted those who never played a round among the beaten. Rounds that were scored so stay so.
ALTER TABLE tournaments ADD COLUMN rounds_with_absent INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET rounds_with_absent = CASE WHEN stage = 'playing' THEN round - 1 ELSE round END;

-- An hour's outage once excused a day. Streaks that it saved are kept.
ALTER TABLE outages ADD COLUMN excuses INTEGER NOT NULL DEFAULT 0;
UPDATE outages SET excuses = 1;
