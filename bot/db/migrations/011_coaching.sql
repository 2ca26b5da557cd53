-- The coach's judgement of one person's finished match, made when it is first needed.
CREATE TABLE judgements (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    holes TEXT NOT NULL,  -- JSON: the strokes given away in each hole.
    slips TEXT NOT NULL,  -- JSON: the same by kind of mistake.
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX judgements_by_user ON judgements (user_id);

CREATE TABLE puzzles (
    id BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL,
    match_id BIGINT REFERENCES matches ON DELETE CASCADE,  -- Null for a position from CPU play.
    position TEXT NOT NULL,
    cost DOUBLE PRECISION NOT NULL DEFAULT 0,
    due INTEGER DEFAULT 0,  -- It is set once the person has given this many answers. Null when it is solved.
    tries INTEGER NOT NULL DEFAULT 0,
    last_answer TEXT
);
CREATE INDEX puzzles_by_user ON puzzles (user_id, due);
CREATE INDEX puzzles_by_match ON puzzles (match_id);

-- A person's progress, on every server.
CREATE TABLE learners (
    user_id BIGINT PRIMARY KEY,
    answered INTEGER NOT NULL DEFAULT 0,
    run INTEGER NOT NULL DEFAULT 0,
    best_run INTEGER NOT NULL DEFAULT 0,
    best_beaten TEXT  -- On the tour. It outlasts the server where the match was played.
);
