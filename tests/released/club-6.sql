BEGIN TRANSACTION;
CREATE TABLE bookings (
    tournament_id BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    entrant INTEGER NOT NULL,
    match_id BIGINT NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, round, entrant)
);
INSERT INTO "bookings" VALUES(569515863678237819,1,0,1515186189068036791,0);
INSERT INTO "bookings" VALUES(569515863678237819,1,1,3601284669596872608,0);
INSERT INTO "bookings" VALUES(569515863678237819,1,2,3986608243265986676,0);
INSERT INTO "bookings" VALUES(114069429837485562,1,0,4179984103824155378,0);
INSERT INTO "bookings" VALUES(114069429837485562,1,1,2222567992813690201,0);
INSERT INTO "bookings" VALUES(114069429837485562,1,2,1777522138242955709,0);
INSERT INTO "bookings" VALUES(72179259536828105,1,0,789837093093651706,0);
INSERT INTO "bookings" VALUES(72179259536828105,1,2,789837093093651706,1);
INSERT INTO "bookings" VALUES(72179259536828105,1,1,789837093093651706,2);
INSERT INTO "bookings" VALUES(72179259536828105,2,1,1986048143059778162,0);
INSERT INTO "bookings" VALUES(72179259536828105,2,0,1986048143059778162,1);
INSERT INTO "bookings" VALUES(72179259536828105,2,2,1986048143059778162,2);
CREATE TABLE challenges (
    user_id BIGINT NOT NULL,
    challenger_id BIGINT NOT NULL,
    made_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, challenger_id)
);
INSERT INTO "challenges" VALUES(1456074443980800010,1456074443980800009,1.76722560600003504756e+09);
CREATE TABLE champions (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
);
INSERT INTO "champions" VALUES(1456074443980800005,1456074443980800011,1456074443980800023);
CREATE TABLE clubhouses (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT,
    role_id BIGINT,
    told_day INTEGER NOT NULL,
    told_season INTEGER NOT NULL,
    told_until DOUBLE PRECISION NOT NULL
);
INSERT INTO "clubhouses" VALUES(1456074443980800005,1456074443980800018,1456074443980800023,20452,0,1.76722560300000596043e+09);
CREATE TABLE daily_secrets (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    secret TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
);
INSERT INTO "daily_secrets" VALUES(1456074443980800005,20454,'62e6e282e5c1657c78c3a967b36711eb3906a7c8603d71d409e7a54d87bdc1f7');
CREATE TABLE entrants (
    tournament_id BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id BIGINT,  
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    is_in INTEGER NOT NULL,
    asked_in INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, number)
);
INSERT INTO "entrants" VALUES(569515863678237819,0,1456074443980800009,'Ada','Ada',0,0);
INSERT INTO "entrants" VALUES(569515863678237819,1,1456074443980800010,'Bo','Bo',0,0);
INSERT INTO "entrants" VALUES(569515863678237819,2,1456074443980800011,'Cy','Cy',1,0);
INSERT INTO "entrants" VALUES(114069429837485562,0,1456074443980800009,'Ada','Ada',1,0);
INSERT INTO "entrants" VALUES(114069429837485562,1,1456074443980800010,'Bo','Bo',1,0);
INSERT INTO "entrants" VALUES(114069429837485562,2,1456074443980800011,'Cy','Cy',1,0);
INSERT INTO "entrants" VALUES(72179259536828105,0,1456074443980800009,'Ada','Ada',1,0);
INSERT INTO "entrants" VALUES(72179259536828105,1,1456074443980800010,'Bo','Bo',1,0);
INSERT INTO "entrants" VALUES(72179259536828105,2,1456074443980800011,'Cy','Cy',1,0);
CREATE TABLE entries (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
);
INSERT INTO "entries" VALUES(3986608243265986676,1,'2 ready');
INSERT INTO "entries" VALUES(3986608243265986676,2,'1 ready');
INSERT INTO "entries" VALUES(3986608243265986676,3,'2 draw');
INSERT INTO "entries" VALUES(3986608243265986676,4,'2 swap 3');
INSERT INTO "entries" VALUES(3986608243265986676,5,'1 knock');
INSERT INTO "entries" VALUES(3986608243265986676,6,'2 draw');
INSERT INTO "entries" VALUES(3986608243265986676,7,'2 discard');
INSERT INTO "entries" VALUES(1250355856296900855,1,'2 flip 1');
INSERT INTO "entries" VALUES(1250355856296900855,2,'2 flip 2');
INSERT INTO "entries" VALUES(1250355856296900855,3,'1 flip 1');
INSERT INTO "entries" VALUES(1250355856296900855,4,'1 flip 2');
INSERT INTO "entries" VALUES(1250355856296900855,5,'2 draw');
INSERT INTO "entries" VALUES(1250355856296900855,6,'2 swap 3');
INSERT INTO "entries" VALUES(1250355856296900855,7,'1 draw');
INSERT INTO "entries" VALUES(1250355856296900855,8,'1 swap 3');
INSERT INTO "entries" VALUES(1250355856296900855,9,'2 take');
INSERT INTO "entries" VALUES(1250355856296900855,10,'2 swap 6');
INSERT INTO "entries" VALUES(1250355856296900855,11,'1 draw');
INSERT INTO "entries" VALUES(1250355856296900855,12,'1 swap 4');
INSERT INTO "entries" VALUES(1250355856296900855,13,'2 draw');
INSERT INTO "entries" VALUES(1250355856296900855,14,'2 swap 5');
INSERT INTO "entries" VALUES(1250355856296900855,15,'1 draw');
INSERT INTO "entries" VALUES(1250355856296900855,16,'1 swap 5');
INSERT INTO "entries" VALUES(1250355856296900855,17,'2 draw');
INSERT INTO "entries" VALUES(1250355856296900855,18,'2 swap 4');
INSERT INTO "entries" VALUES(1250355856296900855,19,'1 draw');
INSERT INTO "entries" VALUES(1250355856296900855,20,'1 swap 6');
INSERT INTO "entries" VALUES(1250355856296900855,21,'2 flip 1');
INSERT INTO "entries" VALUES(1250355856296900855,22,'2 flip 2');
INSERT INTO "entries" VALUES(1250355856296900855,23,'1 flip 1');
INSERT INTO "entries" VALUES(1250355856296900855,24,'1 flip 2');
INSERT INTO "entries" VALUES(1250355856296900855,25,'1 draw');
INSERT INTO "entries" VALUES(1250355856296900855,26,'1 swap 3');
INSERT INTO "entries" VALUES(1250355856296900855,27,'2 take');
INSERT INTO "entries" VALUES(1250355856296900855,28,'2 swap 5');
INSERT INTO "entries" VALUES(1250355856296900855,29,'1 draw');
INSERT INTO "entries" VALUES(1250355856296900855,30,'1 swap 4');
INSERT INTO "entries" VALUES(1250355856296900855,31,'2 draw');
INSERT INTO "entries" VALUES(1250355856296900855,32,'2 swap 3');
INSERT INTO "entries" VALUES(1250355856296900855,33,'1 draw');
INSERT INTO "entries" VALUES(1250355856296900855,34,'1 swap 5');
INSERT INTO "entries" VALUES(1250355856296900855,35,'2 draw');
INSERT INTO "entries" VALUES(1250355856296900855,36,'2 swap 3');
INSERT INTO "entries" VALUES(1250355856296900855,37,'1 draw');
INSERT INTO "entries" VALUES(1250355856296900855,38,'1 swap 6');
INSERT INTO "entries" VALUES(1250355856296900855,39,'2 take');
INSERT INTO "entries" VALUES(1250355856296900855,40,'2 swap 4');
INSERT INTO "entries" VALUES(1250355856296900855,41,'2 flip 1');
INSERT INTO "entries" VALUES(1250355856296900855,42,'2 flip 2');
INSERT INTO "entries" VALUES(1250355856296900855,43,'1 flip 1');
INSERT INTO "entries" VALUES(1250355856296900855,44,'1 flip 2');
INSERT INTO "entries" VALUES(1250355856296900855,45,'2 draw');
INSERT INTO "entries" VALUES(1250355856296900855,46,'2 swap 6');
INSERT INTO "entries" VALUES(1250355856296900855,47,'1 draw');
INSERT INTO "entries" VALUES(1250355856296900855,48,'1 swap 3');
INSERT INTO "entries" VALUES(1250355856296900855,49,'2 draw');
INSERT INTO "entries" VALUES(1250355856296900855,50,'2 swap 6');
INSERT INTO "entries" VALUES(1250355856296900855,51,'1 draw');
INSERT INTO "entries" VALUES(1250355856296900855,52,'1 swap 4');
INSERT INTO "entries" VALUES(1250355856296900855,53,'2 draw');
INSERT INTO "entries" VALUES(1250355856296900855,54,'2 discard');
INSERT INTO "entries" VALUES(1250355856296900855,55,'1 draw');
INSERT INTO "entries" VALUES(1250355856296900855,56,'1 swap 5');
INSERT INTO "entries" VALUES(1250355856296900855,57,'2 take');
INSERT INTO "entries" VALUES(1250355856296900855,58,'2 swap 6');
INSERT INTO "entries" VALUES(1250355856296900855,59,'1 draw');
INSERT INTO "entries" VALUES(1250355856296900855,60,'1 swap 6');
INSERT INTO "entries" VALUES(1250355856296900855,61,'2 draw');
INSERT INTO "entries" VALUES(1250355856296900855,62,'2 swap 2');
INSERT INTO "entries" VALUES(364942493274596537,1,'2 ready');
INSERT INTO "entries" VALUES(364942493274596537,2,'1 ready');
INSERT INTO "entries" VALUES(364942493274596537,3,'2 take');
INSERT INTO "entries" VALUES(364942493274596537,4,'2 swap 3');
INSERT INTO "entries" VALUES(364942493274596537,5,'1 draw');
INSERT INTO "entries" VALUES(364942493274596537,6,'1 swap 1');
INSERT INTO "entries" VALUES(364942493274596537,7,'2 draw');
INSERT INTO "entries" VALUES(364942493274596537,8,'2 discard');
INSERT INTO "entries" VALUES(364942493274596537,9,'1 draw');
INSERT INTO "entries" VALUES(364942493274596537,10,'1 swap 2');
INSERT INTO "entries" VALUES(364942493274596537,11,'2 take');
INSERT INTO "entries" VALUES(364942493274596537,12,'2 swap 4');
INSERT INTO "entries" VALUES(364942493274596537,13,'1 knock');
INSERT INTO "entries" VALUES(364942493274596537,14,'2 draw');
INSERT INTO "entries" VALUES(364942493274596537,15,'2 discard');
INSERT INTO "entries" VALUES(4179984103824155378,1,'2 ready');
INSERT INTO "entries" VALUES(4179984103824155378,2,'1 ready');
INSERT INTO "entries" VALUES(4179984103824155378,3,'2 draw');
INSERT INTO "entries" VALUES(4179984103824155378,4,'2 swap 3');
INSERT INTO "entries" VALUES(4179984103824155378,5,'1 knock');
INSERT INTO "entries" VALUES(4179984103824155378,6,'2 draw');
INSERT INTO "entries" VALUES(4179984103824155378,7,'2 swap 4');
INSERT INTO "entries" VALUES(2222567992813690201,1,'2 ready');
INSERT INTO "entries" VALUES(2222567992813690201,2,'1 ready');
INSERT INTO "entries" VALUES(2222567992813690201,3,'2 draw');
INSERT INTO "entries" VALUES(2222567992813690201,4,'2 swap 3');
INSERT INTO "entries" VALUES(588621836569242619,1,'2 flip 1');
INSERT INTO "entries" VALUES(588621836569242619,2,'2 flip 2');
INSERT INTO "entries" VALUES(49236200761394407,1,'1 ready');
INSERT INTO "entries" VALUES(49236200761394407,2,'2 ready');
INSERT INTO "entries" VALUES(789837093093651706,1,'1 ready');
INSERT INTO "entries" VALUES(789837093093651706,2,'3 ready');
INSERT INTO "entries" VALUES(789837093093651706,3,'2 ready');
INSERT INTO "entries" VALUES(789837093093651706,4,'2 knock');
INSERT INTO "entries" VALUES(789837093093651706,5,'3 draw');
INSERT INTO "entries" VALUES(789837093093651706,6,'3 swap 1');
INSERT INTO "entries" VALUES(789837093093651706,7,'1 draw');
INSERT INTO "entries" VALUES(789837093093651706,8,'1 swap 1');
INSERT INTO "entries" VALUES(1986048143059778162,1,'2 ready');
CREATE TABLE golf_schema (version INTEGER NOT NULL);
INSERT INTO "golf_schema" VALUES(6);
CREATE TABLE guilds (
    guild_id BIGINT PRIMARY KEY,
    season INTEGER NOT NULL DEFAULT 1,
    finished INTEGER NOT NULL DEFAULT 0,  
    setup TEXT,
    channels TEXT NOT NULL DEFAULT '[]',
    removed_at DOUBLE PRECISION
, has_bot INTEGER NOT NULL DEFAULT 0, used_at DOUBLE PRECISION, language TEXT NOT NULL DEFAULT '');
INSERT INTO "guilds" VALUES(1456074443980800005,1,5,'{"variant":"six","rules":{"jokers":"yes","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"no","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","joker_pairs":"keep","going_out_bonus":"0","lowest_bonus":"0","Joker":"-2","A":"1","2":"-2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":9,"clock":90}','[]',NULL,0,1.76722560600003910065e+09,'');
INSERT INTO "guilds" VALUES(1456074443980899999,1,0,NULL,'[]',NULL,0,1.76722560600003600122e+09,'');
CREATE TABLE heartbeats (
    shard_count INTEGER NOT NULL,
    shard_id INTEGER NOT NULL,
    alive_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
);
INSERT INTO "heartbeats" VALUES(1,0,1.76722561300003910061e+09);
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
, locale TEXT NOT NULL DEFAULT '', barred TEXT NOT NULL DEFAULT '[]', shared INTEGER NOT NULL DEFAULT 0, rematch_called INTEGER NOT NULL DEFAULT 0, tournament_id BIGINT, round INTEGER, unseen TEXT NOT NULL DEFAULT '[]', place TEXT NOT NULL DEFAULT 'server', timed_as BIGINT, pause TEXT NOT NULL DEFAULT '[[], null]', challenged BIGINT);
INSERT INTO "matches" VALUES(3986608243265986676,1456074443980800005,1456074443980800008,'08e3927995669b9c3487d150f41c93cba4635bb5101e9ed66190398a57089b64',NULL,NULL,'open','{"variant":"four","rules":{"jokers":"no","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"yes","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","joker_pairs":"keep","going_out_bonus":"0","lowest_bonus":"0","Joker":"-2","A":"1","2":"2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":1,"clock":20}',20,'casual','finished',5,NULL,1.76783040000000405311e+09,NULL,0,NULL,NULL,'','en-US','[]',0,0,569515863678237819,1,'[]','server',1456074443980800005,'[[], null, null]',NULL);
INSERT INTO "matches" VALUES(1250355856296900855,1456074443980800005,1456074443980800008,'37fd396293a5e35a648b208eaa0677efca5cf8f7a29f782fb577c12ebea2f10e',20454,NULL,'daily','{"variant":"six","rules":{"jokers":"yes","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"no","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","joker_pairs":"keep","going_out_bonus":"0","lowest_bonus":"0","Joker":"-2","A":"1","2":"-2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":3,"clock":90}',90,'casual','finished',46,NULL,1767315600.0,NULL,0,NULL,NULL,'','','[]',0,0,NULL,NULL,'[]','server',1456074443980800005,'[[], null, null]',NULL);
INSERT INTO "matches" VALUES(364942493274596537,1456074443980800005,1456074443980800008,'0442027aaf1fa95b7f86589578df43e413167ae8d9dceb37762833811a71a723',NULL,NULL,'quick','{"variant":"four","rules":{"jokers":"no","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"yes","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","joker_pairs":"keep","going_out_bonus":"0","lowest_bonus":"0","Joker":"-2","A":"1","2":"2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":1,"clock":90}',90,'casual','finished',11,NULL,1.76783040300002694134e+09,NULL,0,NULL,NULL,'','en-US','[]',0,0,NULL,NULL,'[]','server',1456074443980800005,'[[], null, null]',NULL);
INSERT INTO "matches" VALUES(4179984103824155378,1456074443980800005,1456074456563712103,'56e96195238accc4a8cf7fcd42d4001a10d895d4c65d3597418efaa4cc4d5f28',NULL,NULL,'open','{"variant":"four","rules":{"jokers":"no","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"yes","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","joker_pairs":"keep","going_out_bonus":"0","lowest_bonus":"0","Joker":"-2","A":"1","2":"2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":1,"clock":20}',20,'casual','finished',5,NULL,1.76783040300003194806e+09,NULL,0,NULL,NULL,'','en-US','[]',0,0,114069429837485562,1,'[]','server',1456074443980800005,'[[], null, null]',NULL);
INSERT INTO "matches" VALUES(2222567992813690201,1456074443980800005,1456074456563712103,'56e96195238accc4a8cf7fcd42d4001a10d895d4c65d3597418efaa4cc4d5f28',NULL,NULL,'open','{"variant":"four","rules":{"jokers":"no","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"yes","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","joker_pairs":"keep","going_out_bonus":"0","lowest_bonus":"0","Joker":"-2","A":"1","2":"2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":1,"clock":20}',20,'casual','playing',3,NULL,1.76783040600003409385e+09,1.76783040600003409385e+09,0,NULL,NULL,'','en-US','[]',0,0,114069429837485562,1,'[]','server',1456074443980800005,'[[], null, null]',NULL);
INSERT INTO "matches" VALUES(243246675202823376,1456074443980800005,1456074469146624006,'6a21e5e81217568835d497fb212b86b49e656acf0641169a0b59f4e629439f25',NULL,NULL,'rated','{"variant":"four","rules":{"jokers":"no","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"yes","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","joker_pairs":"keep","going_out_bonus":"0","lowest_bonus":"0","Joker":"-2","A":"1","2":"2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":1,"clock":90}',90,'casual','lobby',0,NULL,1.7672265060000350475e+09,1.7672265060000350475e+09,0,1456074469146624008,NULL,'','en-US','[]',0,0,NULL,NULL,'[]','server',1456074443980800005,'[[], null, null]',1456074443980800010);
INSERT INTO "matches" VALUES(588621836569242619,1456074443980800005,1456074443980800008,'d9d4654fec8d4819fb40d6bab2c8e0121c441ae614a7b8d92a9219af1ece8754',NULL,NULL,'guided','{"variant":"six","rules":{"jokers":"yes","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"no","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","joker_pairs":"keep","going_out_bonus":"0","lowest_bonus":"0","Joker":"-2","A":"1","2":"-2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":3,"clock":90}',90,'rookie','playing',1,NULL,1.76783040600003504751e+09,1.76783040600003504751e+09,0,NULL,NULL,'','en-US','[]',0,0,NULL,NULL,'[]','server',1456074443980800005,'[[], null, null]',NULL);
INSERT INTO "matches" VALUES(49236200761394407,1456074443980899999,1456074443980899999,'5758de781ef34f8ff48dc7198711925aa2e2256f5544f250b916639cbfc9f2a3',NULL,NULL,'rated','{"variant":"four","rules":{"jokers":"no","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"yes","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","joker_pairs":"keep","going_out_bonus":"0","lowest_bonus":"0","Joker":"-2","A":"1","2":"2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":1,"clock":90}',90,'casual','playing',6,NULL,1.76843520600003600122e+09,1.76783040600003600118e+09,0,NULL,NULL,'','','[]',0,0,NULL,NULL,'[]','dm',0,'[[0, 1], 1767830406.000036, null]',NULL);
INSERT INTO "matches" VALUES(789837093093651706,1456074443980800005,1456074469146624019,'45e54a009d49a59c7f1e5b7e7af4fbd32a371bde225848556af1703e7a89f3ba',NULL,NULL,'night','{"variant":"four","rules":{"jokers":"no","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"yes","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","joker_pairs":"keep","going_out_bonus":"0","lowest_bonus":"0","Joker":"-2","A":"1","2":"2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":1,"clock":90}',90,'casual','finished',11,NULL,1.76731200600003790857e+09,NULL,0,NULL,NULL,'','en-US','[]',0,0,72179259536828105,1,'[]','server',1456074443980800005,'[[], null, null]',NULL);
INSERT INTO "matches" VALUES(1986048143059778162,1456074443980800005,1456074469146624019,'ca974053ebea21b4e833d7deccbc1f10ccc5e9304fc1c1ea4f6248912e96c138',NULL,NULL,'night','{"variant":"four","rules":{"jokers":"no","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"yes","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","joker_pairs":"keep","going_out_bonus":"0","lowest_bonus":"0","Joker":"-2","A":"1","2":"2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":1,"clock":90}',90,'casual','playing',2,1.76722569600003910064e+09,1.76731200900003910061e+09,1.76722569600003910064e+09,0,NULL,NULL,'','en-US','[]',0,0,72179259536828105,2,'[0, 2]','server',1456074443980800005,'[[], null, null]',NULL);
CREATE TABLE members (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL, username TEXT NOT NULL DEFAULT '', removed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "members" VALUES(1456074443980800005,1456074443980800011,'Cy','Cy',0);
INSERT INTO "members" VALUES(1456074443980800005,1456074443980800010,'Bo','Bo',0);
INSERT INTO "members" VALUES(1456074443980800005,1456074443980800009,'Ada','Ada',0);
CREATE TABLE people (
    user_id BIGINT PRIMARY KEY,
    text_mode INTEGER NOT NULL DEFAULT 0
, language TEXT NOT NULL DEFAULT '');
INSERT INTO "people" VALUES(1456074443980800013,1,'de');
CREATE TABLE ratings (
    guild_id BIGINT NOT NULL,
    season INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, season, user_id)
);
INSERT INTO "ratings" VALUES(1456074443980800005,1,1456074443980800009,1.0128990717514476501e+03,1.49510209153279390644e+02);
INSERT INTO "ratings" VALUES(1456074443980800005,1,1456074443980800011,9.74201856497104586203e+02,1.49510209153279390644e+02);
INSERT INTO "ratings" VALUES(1456074443980800005,1,1456074443980800010,1.0128990717514476501e+03,1.49510209153279390644e+02);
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
    mu_after DOUBLE PRECISION, luck DOUBLE PRECISION, gone INTEGER NOT NULL DEFAULT 0, cpu_holes INTEGER NOT NULL DEFAULT 0, cpu_strokes INTEGER NOT NULL DEFAULT 0, cpu_win INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, number, seat)
);
INSERT INTO "results" VALUES(1456074443980800005,1,0,3986608243265986676,1456074443980800011,1,1.76722560000000500682e+09,NULL,'four',1,0,2,2,0,26,1,26,26,NULL,1,0,1.0,NULL,NULL,NULL,8.01291816773352365971e+02,0,0,0,0);
INSERT INTO "results" VALUES(1456074443980800005,1,1,3986608243265986676,NULL,1,1.76722560000000500682e+09,NULL,'four',1,0,2,1,1,24,0,0,NULL,NULL,0,0,1.0,NULL,NULL,NULL,8.01291816773352365971e+02,0,0,0,0);
INSERT INTO "results" VALUES(1456074443980800005,2,0,1250355856296900855,1456074443980800010,1,1.76722560300002288821e+09,20454,'six',1,1,2,2,0,92,3,92,19,NULL,2,0,1.0,NULL,NULL,NULL,5.02927535088704928505e+02,0,0,0,0);
INSERT INTO "results" VALUES(1456074443980800005,2,1,1250355856296900855,NULL,1,1.76722560300002288821e+09,20454,'six',1,1,2,1,1,38,0,0,NULL,NULL,0,0,1.0,NULL,NULL,NULL,5.02927535088704928505e+02,0,0,0,0);
INSERT INTO "results" VALUES(1456074443980800005,3,0,364942493274596537,1456074443980800009,1,1.76722560300002789492e+09,NULL,'four',1,1,2,1,1,13,1,13,13,NULL,1,1,1.0,NULL,NULL,NULL,8.01291816773352365971e+02,0,0,0,1);
INSERT INTO "results" VALUES(1456074443980800005,3,1,364942493274596537,NULL,1,1.76722560300002789492e+09,NULL,'four',1,1,2,2,0,18,0,0,NULL,NULL,0,0,1.0,NULL,NULL,NULL,8.01291816773352365971e+02,0,0,0,0);
INSERT INTO "results" VALUES(1456074443980800005,4,0,4179984103824155378,1456074443980800009,1,1.76722560300003290177e+09,NULL,'four',1,0,2,2,0,24,1,24,24,NULL,1,0,1.0,NULL,NULL,NULL,8.01291816773352365971e+02,0,0,0,0);
INSERT INTO "results" VALUES(1456074443980800005,4,1,4179984103824155378,NULL,1,1.76722560300003290177e+09,NULL,'four',1,0,2,1,1,12,0,0,NULL,NULL,0,0,1.0,NULL,NULL,NULL,8.01291816773352365971e+02,0,0,0,0);
INSERT INTO "results" VALUES(1456074443980800005,5,0,789837093093651706,1456074443980800009,1,1.76722560600003790855e+09,NULL,'four',1,1,3,1,1,26,1,26,26,NULL,0,0,1.0,1000.0,150.0,1.0128990717514476501e+03,965.411827437774,0,0,0,0);
INSERT INTO "results" VALUES(1456074443980800005,5,1,789837093093651706,1456074443980800011,1,1.76722560600003790855e+09,NULL,'four',1,1,3,3,0,28,1,28,28,NULL,1,0,1.0,1000.0,150.0,9.74201856497104586203e+02,965.411827437774,0,0,0,0);
INSERT INTO "results" VALUES(1456074443980800005,5,2,789837093093651706,1456074443980800010,1,1.76722560600003790855e+09,NULL,'four',1,1,3,1,1,26,1,26,26,NULL,0,0,1.0,1000.0,150.0,1.0128990717514476501e+03,965.411827437774,0,0,0,0);
CREATE TABLE seats (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id BIGINT,  
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    level TEXT,
    PRIMARY KEY (match_id, seat)
);
INSERT INTO "seats" VALUES(3986608243265986676,0,1456074443980800011,'Cy','Cy',NULL);
INSERT INTO "seats" VALUES(3986608243265986676,1,NULL,'','','casual');
INSERT INTO "seats" VALUES(1250355856296900855,0,1456074443980800010,'Bo','Bo',NULL);
INSERT INTO "seats" VALUES(1250355856296900855,1,NULL,'','','pro');
INSERT INTO "seats" VALUES(364942493274596537,0,1456074443980800009,'Ada','Ada',NULL);
INSERT INTO "seats" VALUES(364942493274596537,1,NULL,'','','casual');
INSERT INTO "seats" VALUES(4179984103824155378,0,1456074443980800009,'Ada','Ada',NULL);
INSERT INTO "seats" VALUES(4179984103824155378,1,NULL,'','','casual');
INSERT INTO "seats" VALUES(2222567992813690201,0,1456074443980800010,'Bo','Bo',NULL);
INSERT INTO "seats" VALUES(2222567992813690201,1,NULL,'','','casual');
INSERT INTO "seats" VALUES(243246675202823376,0,1456074443980800009,'Ada','Ada',NULL);
INSERT INTO "seats" VALUES(588621836569242619,0,1456074443980800012,'Di','Di',NULL);
INSERT INTO "seats" VALUES(588621836569242619,1,NULL,'','','rookie');
INSERT INTO "seats" VALUES(49236200761394407,0,1456074443980800009,'Ada','Ada',NULL);
INSERT INTO "seats" VALUES(49236200761394407,1,1456074443980800010,'Bo','Bo',NULL);
INSERT INTO "seats" VALUES(789837093093651706,0,1456074443980800009,'Ada','Ada',NULL);
INSERT INTO "seats" VALUES(789837093093651706,1,1456074443980800011,'Cy','Cy',NULL);
INSERT INTO "seats" VALUES(789837093093651706,2,1456074443980800010,'Bo','Bo',NULL);
INSERT INTO "seats" VALUES(1986048143059778162,0,1456074443980800010,'Bo','Bo',NULL);
INSERT INTO "seats" VALUES(1986048143059778162,1,1456074443980800009,'Ada','Ada',NULL);
INSERT INTO "seats" VALUES(1986048143059778162,2,1456074443980800011,'Cy','Cy',NULL);
CREATE TABLE synced_commands (
    application_id BIGINT PRIMARY KEY,
    digest TEXT NOT NULL
);
INSERT INTO "synced_commands" VALUES(1456074443980800000,'8ae588ad671b0e11cfe668cf02cf6ec0af383a5b32fceedd3b6b0cf16072c530');
CREATE TABLE tallies (
    guild_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    scope TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    holes INTEGER NOT NULL,
    strokes INTEGER NOT NULL,
    best_round INTEGER, cpu_holes INTEGER NOT NULL DEFAULT 0, cpu_wins INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, period, scope, user_id)
);
INSERT INTO "tallies" VALUES(1456074443980800005,'all','daily',1456074443980800010,1,0,3,92,NULL,0,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 1','daily',1456074443980800010,1,0,3,92,NULL,0,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'month 2026-01','daily',1456074443980800010,1,0,3,92,NULL,0,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'day 20454','daily',1456074443980800010,1,0,3,92,NULL,0,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'all','all',1456074443980800009,2,1,2,39,NULL,0,1);
INSERT INTO "tallies" VALUES(1456074443980800005,'all','four',1456074443980800009,2,1,2,39,NULL,0,1);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 1','all',1456074443980800009,2,1,2,39,NULL,0,1);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 1','four',1456074443980800009,2,1,2,39,NULL,0,1);
INSERT INTO "tallies" VALUES(1456074443980800005,'month 2026-01','all',1456074443980800009,2,1,2,39,NULL,0,1);
INSERT INTO "tallies" VALUES(1456074443980800005,'month 2026-01','four',1456074443980800009,2,1,2,39,NULL,0,1);
INSERT INTO "tallies" VALUES(1456074443980800005,'all','all',1456074443980800011,1,0,1,28,NULL,0,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'all','four',1456074443980800011,1,0,1,28,NULL,0,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 1','all',1456074443980800011,1,0,1,28,NULL,0,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 1','four',1456074443980800011,1,0,1,28,NULL,0,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'month 2026-01','all',1456074443980800011,1,0,1,28,NULL,0,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'month 2026-01','four',1456074443980800011,1,0,1,28,NULL,0,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'all','all',1456074443980800010,1,1,1,26,NULL,0,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'all','four',1456074443980800010,1,1,1,26,NULL,0,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 1','all',1456074443980800010,1,1,1,26,NULL,0,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'season 1','four',1456074443980800010,1,1,1,26,NULL,0,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'month 2026-01','all',1456074443980800010,1,1,1,26,NULL,0,0);
INSERT INTO "tallies" VALUES(1456074443980800005,'month 2026-01','four',1456074443980800010,1,1,1,26,NULL,0,0);
CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    organiser_id BIGINT,
    format TEXT NOT NULL,
    setup TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    round_length INTEGER,
    scheduled INTEGER NOT NULL,
    official INTEGER NOT NULL,
    locale TEXT NOT NULL,
    secret TEXT NOT NULL,  
    stage TEXT NOT NULL,
    round INTEGER NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    version INTEGER NOT NULL,
    message_id BIGINT,
    call_id BIGINT,
    called_round INTEGER NOT NULL DEFAULT 0,
    end_shown INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "tournaments" VALUES(569515863678237819,1456074443980800005,1456074443980800008,1456074443980800017,'open','{"variant":"four","rules":{"jokers":"no","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"yes","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","joker_pairs":"keep","going_out_bonus":"0","lowest_bonus":"0","Joker":"-2","A":"1","2":"2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":1,"clock":20}',1,NULL,0,1,'en-US','','finished',1,1.76722560300000596043e+09,6,1456074443980800029,NULL,1,1);
INSERT INTO "tournaments" VALUES(114069429837485562,1456074443980800005,1456074456563712103,1456074443980800017,'open','{"variant":"four","rules":{"jokers":"no","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"yes","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","joker_pairs":"keep","going_out_bonus":"0","lowest_bonus":"0","Joker":"-2","A":"1","2":"2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":1,"clock":20}',2,86400,0,1,'en-US','738626482f61c62379627cc124d446183c6e4d9ea1a5a5ccf72e2140c304bdfc','playing',1,1.76731200300002908704e+09,4,1456074456563712105,1456074456563712113,1,0);
INSERT INTO "tournaments" VALUES(72179259536828105,1456074443980800005,1456074469146624019,1456074443980800017,'tables','{"variant":"four","rules":{"jokers":"no","opening":"default","last_turn":"yes","flip_on_discard":"no","flip_as_turn":"no","knock":"yes","lines":"columns","negative_sets":"cancel","four_of_a_kind":"0","finisher_penalty":"none","target":"off","joker_pairs":"keep","going_out_bonus":"0","lowest_bonus":"0","Joker":"-2","A":"1","2":"2","3":"3","4":"4","5":"5","6":"6","7":"7","8":"8","9":"9","10":"10","J":"10","Q":"10","K":"0"},"holes":1,"clock":90}',2,NULL,0,1,'en-US','bc17bbe948a75834c18373f70431728d06501d7a135a54719ef384dd9a6e7785','playing',2,1.76722590600003910069e+09,5,1456074469146624021,1456074469146624063,2,0);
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
CREATE INDEX results_being_removed ON results (guild_id, number) WHERE counted = 0 AND mu_after IS NOT NULL;
CREATE INDEX members_by_name ON members (guild_id, name);
CREATE INDEX members_removed ON members (guild_id, user_id) WHERE removed = 1;
CREATE INDEX tournaments_by_guild ON tournaments (guild_id, due_at);
CREATE UNIQUE INDEX tournaments_open ON tournaments (channel_id) WHERE stage IN ('sign_up', 'playing');
CREATE INDEX entrants_by_user ON entrants (user_id);
CREATE INDEX matches_by_tournament ON matches (tournament_id, status) WHERE tournament_id IS NOT NULL;
CREATE INDEX matches_by_challenged ON matches (challenged) WHERE challenged IS NOT NULL;
COMMIT;
