-- The time of the last erasure or removal that this database has had. Later ones are made again after a restore.
CREATE TABLE ledger_followed (
    id INTEGER PRIMARY KEY,
    until DOUBLE PRECISION NOT NULL
);
INSERT INTO ledger_followed (id, until) SELECT 1, alive_at FROM heartbeats ORDER BY alive_at DESC LIMIT 1;

-- People whom a manager took off the boards, and of whom nothing else is stored there. A keyed hash stands for each.
CREATE TABLE absent_removals (
    guild_id BIGINT NOT NULL,
    secret TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (guild_id, fingerprint)
);

-- When the champion's role was last brought into line. Upkeep passes over a server where nothing has happened since.
ALTER TABLE clubhouses ADD COLUMN role_checked_at DOUBLE PRECISION NOT NULL DEFAULT 0;
