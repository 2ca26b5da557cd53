-- JSON: each change of the hour at which the club's day begins.
ALTER TABLE guilds ADD COLUMN calendar TEXT NOT NULL DEFAULT '[]';
-- How many months a season lasts, or 0 if it ends only by hand, and the first day of the next.
ALTER TABLE guilds ADD COLUMN season_months INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN next_season_day INTEGER NOT NULL DEFAULT 0;

-- A daily round's points depend on the others', so a day is scored again whenever it has a result that is not scored.
ALTER TABLE results ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN won_day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN scored INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
CREATE INDEX results_by_day ON results (guild_id, day) WHERE day IS NOT NULL AND seat = 0;
CREATE INDEX results_to_score ON results (guild_id, day) WHERE day IS NOT NULL AND seat = 0 AND scored = 0;

-- The first day of the month after the last whose winner was told.
ALTER TABLE clubhouses ADD COLUMN told_month INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN reminded_round INTEGER NOT NULL DEFAULT 0;
