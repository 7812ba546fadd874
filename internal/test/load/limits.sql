-- Player 2 gets every card, and player 3 a history of 100,000 opens.
SET session_replication_role = replica;

INSERT INTO user_cards (user_id, card_id, obtained_at)
SELECT 2, id, now() - interval '1 day' * random() FROM cards ON CONFLICT DO NOTHING;

CREATE TEMPORARY TABLE past AS
SELECT n, lpad(to_hex(n), 32, '0')::uuid AS open_id, md5(n::text) AS key FROM generate_series(1, 100000) n;
INSERT INTO chest_opens (id, user_id, player_version, spent_gold, created_at, chest_id, catalog_version, idempotency_key)
SELECT open_id, 3, n + 1, 100, now(), 'base', '', key FROM past;
INSERT INTO idempotency_keys (user_id, created_at, key, endpoint, request_hash, response_body)
SELECT 3, now(), key, 'POST:/chests/{id}/open', key, rpad('{"open_id":"' || open_id || '","padding":"', 650, 'x') || '"}' FROM past;
INSERT INTO wallet_transactions (user_id, player_version, amount, created_at, reference_id, type, reason)
SELECT 3, n + 1, amount, now(), open_id, type, reason
FROM past, (VALUES (100, 'DEBIT', 'CHEST_OPEN'), (20, 'CREDIT', 'DUPLICATE_CONVERT')) entries(amount, type, reason)
ORDER BY n, amount DESC;
UPDATE wallets SET version = 100001 WHERE user_id = 3;

ANALYZE;
