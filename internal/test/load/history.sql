-- The opens that gave those cards, in turns, so that each player's rows are
-- scattered as they would be. With 60 cards that is 25.5 opens a player.
CREATE TEMPORARY TABLE past AS
SELECT lpad(to_hex(n * 100000000::bigint + id), 32, '0')::uuid AS open_id, id AS user_id, n, owned,
    md5(id || '/' || n) AS key, now() - interval '1 day' * (29 - n % 29) AS at
FROM plan, generate_series(0, opens - 1) n ORDER BY 1;
ANALYZE past;

INSERT INTO chest_opens (id, user_id, player_version, spent_gold, created_at, chest_id, catalog_version, idempotency_key)
SELECT open_id, user_id, n + 2, 100, at, 'base', (SELECT catalog_version FROM given), key FROM past;
INSERT INTO idempotency_keys (user_id, created_at, key, endpoint, request_hash, response_body)
SELECT user_id, at, key, 'POST:/chests/{id}/open', key, rpad('{"open_id":"' || open_id || '","padding":"', 650, 'x') || '"}' FROM past;
INSERT INTO chest_open_items (chest_open_id, user_id, created_at, card_id, rarity, outcome_type, converted_gold)
SELECT open_id, user_id, at, card, 'COMMON', CASE WHEN card IS NULL THEN 'CONVERTED' ELSE 'NEW' END, CASE WHEN card IS NULL THEN 20 END
FROM (SELECT *, (SELECT cards FROM given)[n * 3 + slot] AS card FROM (SELECT *, generate_series(1, 3) AS slot FROM past) slots) items;

INSERT INTO wallet_transactions (user_id, player_version, amount, created_at, type, reason)
SELECT id, 1, 1000000000 + 100 * opens - 20 * (3 * opens - owned), now() - interval '30 days', 'CREDIT', 'ADMIN_GRANT' FROM plan;
INSERT INTO wallet_transactions (user_id, player_version, amount, created_at, reference_id, type, reason)
SELECT user_id, n + 2, CASE step WHEN 0 THEN 100 ELSE 20 END, at, open_id,
    CASE step WHEN 0 THEN 'DEBIT' ELSE 'CREDIT' END, CASE step WHEN 0 THEN 'CHEST_OPEN' ELSE 'DUPLICATE_CONVERT' END
FROM (SELECT *, generate_series(0, least(3, greatest(0, n * 3 + 3 - owned))) AS step FROM past) steps;

INSERT INTO economy_totals (day, shard, kind, catalog_version, chest_id, name, amount)
SELECT day, 0, kind, CASE kind WHEN 'gold' THEN '' ELSE catalog_version END, CASE kind WHEN 'gold' THEN '' ELSE 'base' END, name, opens * each
FROM (SELECT at::date AS day, count(*) AS opens FROM past GROUP BY 1) days, given,
    (VALUES ('opens', '', 1), ('free_slots', 'COMMON', 3), ('gold', 'CHEST_OPEN', -100)) totals(kind, name, each);
