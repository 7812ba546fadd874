-- Players for the load tool. The rows are right by construction, so their
-- foreign keys are not checked.
SET session_replication_role = replica;
SET work_mem = '256MB';
SET jit = off;
ANALYZE given;

CREATE TEMPORARY TABLE plan AS
SELECT id::bigint, CASE id % 2 WHEN 0 THEN cardinality(cards) ELSE 3 END AS owned,
    CASE id % 2 WHEN 0 THEN cardinality(cards) / 3 + 30 ELSE 1 END AS opens
FROM given, generate_series(1, players) id;
ANALYZE plan;

INSERT INTO users (email, email_key, password_hash, stamp, created_at)
SELECT 'p' || id || '@example.com', 'p' || id || '@example.com', '', 0, now() FROM plan ORDER BY id;
INSERT INTO user_profiles (user_id, nickname, nickname_key, is_collection_public, created_at)
SELECT id, 'player' || id, 'player' || id, true, now() FROM plan;
INSERT INTO roll_seeds (user_id, server_seed, next_seed, client_seed, era)
SELECT id, sha256(int8send(id)), sha256(int8send(-id)), 'load', (SELECT current_seed_era()) FROM plan;
