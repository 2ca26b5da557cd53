BEGIN TRANSACTION;
CREATE TABLE daily_secrets (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    secret TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
);
CREATE TABLE entries (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
);
INSERT INTO "entries" VALUES(1,1,'2 flip 4');
INSERT INTO "entries" VALUES(1,2,'1 flip 3');
INSERT INTO "entries" VALUES(1,3,'3 flip 4');
INSERT INTO "entries" VALUES(1,4,'2 flip 3');
INSERT INTO "entries" VALUES(1,5,'3 flip 3');
INSERT INTO "entries" VALUES(1,6,'1 flip 6');
INSERT INTO "entries" VALUES(1,7,'1 take');
INSERT INTO "entries" VALUES(1,8,'1 putback');
INSERT INTO "entries" VALUES(1,9,'1 knock');
INSERT INTO "entries" VALUES(1,10,'2 draw');
INSERT INTO "entries" VALUES(1,11,'2 swap 1');
INSERT INTO "entries" VALUES(1,12,'3 take');
INSERT INTO "entries" VALUES(1,13,'3 swap 5');
INSERT INTO "entries" VALUES(1,14,'1 flip 3');
INSERT INTO "entries" VALUES(1,15,'2 flip 3');
INSERT INTO "entries" VALUES(1,16,'3 flip 6');
INSERT INTO "entries" VALUES(1,17,'1 flip 6');
INSERT INTO "entries" VALUES(1,18,'3 flip 4');
INSERT INTO "entries" VALUES(1,19,'2 flip 1');
INSERT INTO "entries" VALUES(1,20,'2 draw');
INSERT INTO "entries" VALUES(1,21,'2 swap 6');
INSERT INTO "entries" VALUES(1,22,'3 knock');
INSERT INTO "entries" VALUES(1,23,'1 take');
INSERT INTO "entries" VALUES(1,24,'1 swap 6');
INSERT INTO "entries" VALUES(1,25,'2 draw');
INSERT INTO "entries" VALUES(1,26,'2 swap 5');
INSERT INTO "entries" VALUES(2,1,'2 flip 4');
INSERT INTO "entries" VALUES(2,2,'1 flip 3');
INSERT INTO "entries" VALUES(2,3,'3 flip 4');
INSERT INTO "entries" VALUES(2,4,'2 flip 3');
INSERT INTO "entries" VALUES(2,5,'3 flip 3');
INSERT INTO "entries" VALUES(2,6,'1 flip 6');
INSERT INTO "entries" VALUES(2,7,'1 take');
INSERT INTO "entries" VALUES(2,8,'1 putback');
CREATE TABLE golf_schema (version INTEGER NOT NULL);
INSERT INTO "golf_schema" VALUES(1);
CREATE TABLE guilds (
    guild_id BIGINT PRIMARY KEY,
    season INTEGER NOT NULL DEFAULT 1,
    finished INTEGER NOT NULL DEFAULT 0,  
    setup TEXT,
    channels TEXT NOT NULL DEFAULT '[]',
    removed_at DOUBLE PRECISION
);
INSERT INTO "guilds" VALUES(1,1,1,NULL,'[]',NULL);
CREATE TABLE heartbeats (
    shard_count INTEGER NOT NULL,
    shard_id INTEGER NOT NULL,
    alive_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
);
CREATE TABLE matches (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    seed TEXT NOT NULL,
    day INTEGER,
    rematch_of BIGINT,
    mode TEXT NOT NULL,
    setup TEXT NOT NULL,
    clock INTEGER NOT NULL,
    level TEXT NOT NULL,
    status TEXT NOT NULL,
    version INTEGER NOT NULL,
    deadline DOUBLE PRECISION,
    closes_at DOUBLE PRECISION NOT NULL,
    wake_at DOUBLE PRECISION,
    locked INTEGER NOT NULL,
    message_id BIGINT,
    ping_id BIGINT,
    announced TEXT NOT NULL
);
INSERT INTO "matches" VALUES(1,1,1,'0101010101010101010101010101010101010101010101010101010101010101',NULL,NULL,'rated','{"variant":"six","rules":{"jokers":"yes","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"yes","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","Joker":"-2","A":"1","2":"-2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":2,"clock":90}',90,'casual','finished',1,NULL,1.79825892343794202805e+09,1.79817252344231510163e+09,0,NULL,NULL,'');
INSERT INTO "matches" VALUES(2,1,2,'0202020202020202020202020202020202020202020202020202020202020202',NULL,NULL,'rated','{"variant":"six","rules":{"jokers":"yes","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"yes","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","Joker":"-2","A":"1","2":"-2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":2,"clock":90}',90,'casual','playing',1,1.79817261345395588869e+09,1.79825892344936394688e+09,1.79817256845395588875e+09,0,NULL,NULL,'');
INSERT INTO "matches" VALUES(3,1,3,'0303030303030303030303030303030303030303030303030303030303030303',NULL,NULL,'rated','{"variant":"six","rules":{"jokers":"yes","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"yes","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","Joker":"-2","A":"1","2":"-2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":2,"clock":90}',90,'casual','lobby',0,NULL,1.79817342345500206946e+09,1.79817342345500206946e+09,0,NULL,NULL,'');
CREATE TABLE members (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "members" VALUES(1,11,'Ada');
INSERT INTO "members" VALUES(1,12,'Bo');
CREATE TABLE ratings (
    guild_id BIGINT NOT NULL,
    season INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, season, user_id)
);
INSERT INTO "ratings" VALUES(1,1,11,1.00569179936279510915e+03,1.49207003619286894036e+02);
INSERT INTO "ratings" VALUES(1,1,12,9.89042466267588224557e+02,1.49207003619286894036e+02);
CREATE TABLE results (
    guild_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id BIGINT,
    season INTEGER NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    day INTEGER,
    variant TEXT NOT NULL,
    standard INTEGER NOT NULL,
    counted INTEGER NOT NULL,
    seats INTEGER NOT NULL,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    total INTEGER NOT NULL,
    holes INTEGER NOT NULL,
    strokes INTEGER NOT NULL,
    best_hole INTEGER,
    best_round INTEGER,
    went_out INTEGER NOT NULL,
    went_out_lowest INTEGER NOT NULL,
    weight DOUBLE PRECISION NOT NULL,
    mu_before DOUBLE PRECISION,
    sigma_before DOUBLE PRECISION,
    mu_after DOUBLE PRECISION,
    PRIMARY KEY (guild_id, number, seat)
);
INSERT INTO "results" VALUES(1,1,0,1,11,1,1.7981725234459381103e+09,NULL,'six',0,1,3,2,0,60,2,60,26,NULL,1,0,2.22222222222222209886e-01,1000.0,150.0,1.00569179936279510915e+03);
INSERT INTO "results" VALUES(1,1,1,1,12,1,1.7981725234460070133e+09,NULL,'six',0,1,3,3,0,64,2,64,31,NULL,0,0,2.22222222222222209886e-01,1000.0,150.0,9.89042466267588224557e+02);
INSERT INTO "results" VALUES(1,1,2,1,NULL,1,1.79817252344603395464e+09,NULL,'six',0,1,3,1,1,57,0,0,NULL,NULL,0,0,2.22222222222222209886e-01,1440.0,1.0,1.4400039757276729233e+03);
CREATE TABLE seats (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id BIGINT,  
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    level TEXT,
    PRIMARY KEY (match_id, seat)
);
INSERT INTO "seats" VALUES(1,0,11,'Ada','ada',NULL);
INSERT INTO "seats" VALUES(1,1,12,'Bo','bo',NULL);
INSERT INTO "seats" VALUES(1,2,NULL,'','','pro');
INSERT INTO "seats" VALUES(2,0,11,'Ada','ada',NULL);
INSERT INTO "seats" VALUES(2,1,12,'Bo','bo',NULL);
INSERT INTO "seats" VALUES(2,2,NULL,'','','pro');
INSERT INTO "seats" VALUES(3,0,11,'Ada','ada',NULL);
INSERT INTO "seats" VALUES(3,1,12,'Bo','bo',NULL);
INSERT INTO "seats" VALUES(3,2,NULL,'','','pro');
CREATE TABLE synced_commands (
    application_id BIGINT PRIMARY KEY,
    digest TEXT NOT NULL
);
CREATE TABLE tallies (
    guild_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    scope TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    holes INTEGER NOT NULL,
    strokes INTEGER NOT NULL,
    best_round INTEGER,
    PRIMARY KEY (guild_id, period, scope, user_id)
);
INSERT INTO "tallies" VALUES(1,'all','all',11,1,0,2,60,NULL);
INSERT INTO "tallies" VALUES(1,'season 1','all',11,1,0,2,60,NULL);
INSERT INTO "tallies" VALUES(1,'month 2026-12','all',11,1,0,2,60,NULL);
INSERT INTO "tallies" VALUES(1,'all','all',12,1,0,2,64,NULL);
INSERT INTO "tallies" VALUES(1,'season 1','all',12,1,0,2,64,NULL);
INSERT INTO "tallies" VALUES(1,'month 2026-12','all',12,1,0,2,64,NULL);
CREATE INDEX matches_by_guild ON matches (guild_id, status);
CREATE INDEX matches_by_status ON matches (status);
CREATE INDEX matches_awake ON matches (id) WHERE wake_at IS NOT NULL;
CREATE INDEX seats_by_user ON seats (user_id);
CREATE UNIQUE INDEX results_by_match ON results (match_id, seat);
CREATE INDEX results_by_user ON results (
    user_id, guild_id, number,
    counted, day, won, place, went_out, went_out_lowest, standard, variant, holes, strokes, best_hole, best_round
);
CREATE INDEX tallies_by_user ON tallies (user_id, guild_id);
CREATE INDEX ratings_by_user ON ratings (user_id);
CREATE INDEX members_by_user ON members (user_id);
COMMIT;
