-- The one read and the one write of every change to a player, each for many players at once.
-- The last file of this name has the current text of both: a change copies it whole.
--
-- They are functions for two reasons. The server keeps their plans, so they stay
-- prepared behind PgBouncer. And their settings also bind the foreign-key checks:
-- a plan made while a table was empty would otherwise scan it whole from then on.

-- A collection that is packed for another card list comes as cards, but at most most_cards
-- of them, so that a large one cannot hold up the players who share the statement.
CREATE FUNCTION read_players(user_ids bigint[], layouts text[], keys text[], most_cards integer)
RETURNS TABLE (
    place bigint, version bigint, balance bigint, nonce bigint, next_daily_at timestamptz, suspended boolean,
    guarantee_counters text, limit_uses text, standing text, moved_cards boolean, other_balances json,
    owned bytea, extra_copies bytea, cards json,
    server_seed bytea, next_seed bytea, client_seed text, exposed boolean, request_hash text, response_body text)
LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    this_era text := current_seed_era();
BEGIN
    -- LIMIT keeps each lookup a lookup, whatever the statistics say.
    RETURN QUERY
    SELECT p.place, w.version, w.balance, w.nonce, w.next_daily_at, w.suspended,
        w.guarantee_counters, w.limit_uses, w.standing, w.moved_cards,
        CASE WHEN w.has_new_state THEN read_other_balances(p.id) END,
        CASE WHEN w.owned_layout = p.layout THEN w.owned END,
        w.extra_copies,
        CASE WHEN w.owned_layout <> p.layout THEN read_cards(p.id, most_cards) END,
        s.server_seed, s.next_seed, s.client_seed, s.era <> this_era, k.request_hash, k.response_body
    FROM ROWS FROM (unnest(user_ids), unnest(layouts), unnest(keys)) WITH ORDINALITY p(id, layout, key, place)
    CROSS JOIN LATERAL (SELECT * FROM wallets WHERE user_id = p.id LIMIT 1) w
    LEFT JOIN LATERAL (SELECT * FROM roll_seeds WHERE user_id = p.id LIMIT 1) s ON true
    LEFT JOIN LATERAL (
        SELECT * FROM idempotency_keys i
        WHERE i.user_id = p.id AND i.key = p.key AND i.endpoint = 'POST:/chests/{id}/open' LIMIT 1) k ON true;
END $$;

-- These two are not subqueries of read_players, which would open their tables for every statement.
CREATE FUNCTION read_other_balances(player bigint) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT json_object_agg(currency, balance) FROM wallet_balances WHERE user_id = player);
END $$;

CREATE FUNCTION read_cards(player bigint, most integer) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT json_object_agg(card_id, copies) FROM (SELECT * FROM user_cards WHERE user_id = player LIMIT most) held);
END $$;

-- The rows that commit_operations takes. Each has a struct of the same name and fields in
-- adapters/postgres/commit_rows.go. Instances send them by position, so a released type never changes.
CREATE TYPE wallet_row AS (
    user_id bigint, version bigint, version_after bigint, balance bigint, nonce bigint, next_daily_at timestamptz,
    guarantee_counters text, limit_uses text, standing text, owned_layout text, owned bytea, extra_copies bytea,
    moved_cards boolean, has_new_state boolean);
CREATE TYPE posting_row AS (
    user_id bigint, player_version bigint, amount bigint, balance_after bigint, created_at timestamptz,
    reference_id uuid, currency text, reason text);
CREATE TYPE receipt_row AS (
    user_id bigint, created_at timestamptz, key text, request_hash text, response_body text, is_open boolean);
CREATE TYPE open_row AS (
    id uuid, user_id bigint, player_version bigint, spent_gold bigint, created_at timestamptz,
    chest_id text, catalog_version text, idempotency_key text, other_spent text, other_credited text);
CREATE TYPE item_row AS (
    chest_open_id uuid, user_id bigint, created_at timestamptz, converted_gold bigint,
    outcome_type text, rarity text, card_id text, drawn_card_id text, other_converted text);
CREATE TYPE move_row AS (
    user_id bigint, player_version bigint, created_at timestamptz, delta bigint, card_id text, reason text, in_open boolean);
CREATE TYPE paid_row AS (
    user_id bigint, player_version bigint, paid bigint, debt bigint, created_at timestamptz, currency text);
CREATE TYPE event_row AS (
    id uuid, user_id bigint, created_at timestamptz, count bigint, events text);

-- Commits every player's rows, or none and returns the players whose version has moved or whom
-- another transaction holds. It never waits for a player, so one cannot hold up or deadlock the rest.
-- An empty text stands for null. new_moves leaves out the first copy of a card from an open, which is a NEW item.
CREATE FUNCTION commit_operations(
    new_wallets wallet_row[], new_postings posting_row[], new_receipts receipt_row[], new_opens open_row[],
    new_items item_row[], new_moves move_row[], new_paid paid_row[], new_events event_row[], new_totals total_row[],
    has_other_currencies boolean)
RETURNS SETOF bigint
LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    user_ids bigint[];
    stale bigint[];
    posting_ids bigint[];
    emptied record;
BEGIN
    SELECT array_agg(p.user_id), array_agg(p.user_id) FILTER (WHERE
        (SELECT w.version FROM wallets w WHERE w.user_id = p.user_id FOR NO KEY UPDATE SKIP LOCKED) IS DISTINCT FROM p.version)
    INTO user_ids, stale
    FROM unnest(new_wallets) p;
    IF stale IS NOT NULL THEN
        RETURN QUERY SELECT unnest(stale);
        RETURN;
    END IF;

    -- A subquery and not a join, which could be planned as a walk over every wallet.
    UPDATE wallets w
    SET (version, balance, nonce, next_daily_at, guarantee_counters, limit_uses, standing,
        owned_layout, owned, extra_copies, moved_cards, has_new_state) = (
        SELECT p.version_after, p.balance, p.nonce, p.next_daily_at, nullif(p.guarantee_counters, ''), nullif(p.limit_uses, ''),
            nullif(p.standing, ''), p.owned_layout, p.owned, p.extra_copies, p.moved_cards, p.has_new_state OR w.has_new_state
        FROM unnest(new_wallets) p WHERE p.user_id = w.user_id LIMIT 1)
    WHERE w.user_id = ANY (user_ids);

    IF has_other_currencies THEN
        -- The two ledgers are written one after the other, so their ids are taken first, in the postings' order.
        posting_ids := ARRAY(SELECT nextval('wallet_transactions_id_seq') FROM generate_series(1, cardinality(new_postings)));

        INSERT INTO currency_transactions (
            id, user_id, player_version, currency, type, amount, balance_after, reason, reference_id, created_at)
        SELECT posting_ids[p.ordinality], p.user_id, p.player_version, p.currency,
            CASE WHEN p.amount > 0 THEN 'CREDIT' ELSE 'DEBIT' END, abs(p.amount), p.balance_after, p.reason, p.reference_id, p.created_at
        FROM unnest(new_postings) WITH ORDINALITY p WHERE p.currency <> 'gold';

        -- The sum is made before the conflict, since the check sees the row that is offered.
        INSERT INTO wallet_balances (user_id, currency, balance)
        SELECT p.user_id, p.currency,
            sum(p.amount) + coalesce((SELECT b.balance FROM wallet_balances b WHERE b.user_id = p.user_id AND b.currency = p.currency), 0)
        FROM unnest(new_postings) p WHERE p.currency <> 'gold' GROUP BY p.user_id, p.currency
        ON CONFLICT (user_id, currency) DO UPDATE SET balance = excluded.balance;
    END IF;

    INSERT INTO wallet_transactions (id, user_id, player_version, type, amount, reason, reference_id, created_at) OVERRIDING SYSTEM VALUE
    SELECT coalesce(posting_ids[p.ordinality], nextval('wallet_transactions_id_seq')), p.user_id, p.player_version,
        CASE WHEN p.amount > 0 THEN 'CREDIT' ELSE 'DEBIT' END, abs(p.amount), p.reason, p.reference_id, p.created_at
    FROM unnest(new_postings) WITH ORDINALITY p WHERE p.currency = 'gold';

    INSERT INTO idempotency_keys (user_id, key, endpoint, request_hash, response_body, created_at, is_open)
    SELECT r.user_id, r.key, 'POST:/chests/{id}/open', r.request_hash, r.response_body, r.created_at, r.is_open
    FROM unnest(new_receipts) r;

    IF cardinality(new_opens) > 0 THEN
        INSERT INTO chest_opens (
            id, user_id, player_version, chest_id, catalog_version, spent_gold, other_spent, other_credited, idempotency_key, created_at)
        SELECT o.id, o.user_id, o.player_version, o.chest_id, o.catalog_version, o.spent_gold,
            nullif(o.other_spent, '')::jsonb, nullif(o.other_credited, '')::jsonb, o.idempotency_key, o.created_at
        FROM unnest(new_opens) o;

        -- The key of user_cards refuses a NEW card that the player already has.
        WITH items AS (
            INSERT INTO chest_open_items (
                chest_open_id, user_id, outcome_type, rarity, card_id, drawn_card_id, converted_gold, other_converted, created_at)
            SELECT i.chest_open_id, i.user_id, i.outcome_type, i.rarity, nullif(i.card_id, ''), nullif(i.drawn_card_id, ''),
                CASE i.outcome_type WHEN 'CONVERTED' THEN i.converted_gold END, nullif(i.other_converted, '')::jsonb, i.created_at
            FROM unnest(new_items) i
            RETURNING user_id, card_id, outcome_type, created_at
        )
        INSERT INTO user_cards (user_id, card_id, obtained_at)
        SELECT user_id, card_id, created_at FROM items WHERE outcome_type = 'NEW';
    END IF;

    IF cardinality(new_moves) > 0 THEN
        INSERT INTO card_moves (user_id, player_version, card_id, delta, reason, created_at)
        SELECT m.user_id, m.player_version, m.card_id, m.delta, m.reason, m.created_at FROM unnest(new_moves) m WHERE NOT m.in_open;

        FOR emptied IN
            WITH counts AS MATERIALIZED (
                SELECT m.user_id, m.card_id, min(m.created_at) AS created_at,
                    sum(m.delta) + coalesce((SELECT c.copies FROM user_cards c WHERE c.user_id = m.user_id AND c.card_id = m.card_id), 0)
                        AS copies
                FROM unnest(new_moves) m GROUP BY m.user_id, m.card_id
            ), kept AS (
                INSERT INTO user_cards (user_id, card_id, obtained_at, copies) SELECT * FROM counts WHERE copies <> 0
                ON CONFLICT (user_id, card_id) DO UPDATE SET copies = excluded.copies
            )
            SELECT user_id, card_id FROM counts WHERE copies = 0
        LOOP
            DELETE FROM user_cards WHERE user_id = emptied.user_id AND card_id = emptied.card_id;
        END LOOP;
    END IF;

    IF cardinality(new_paid) > 0 THEN
        INSERT INTO paid_ledger (user_id, player_version, paid, debt, created_at, currency) SELECT * FROM unnest(new_paid);
    END IF;

    IF cardinality(new_events) > 0 THEN
        INSERT INTO event_outbox (id, user_id, created_at, count, events) SELECT * FROM unnest(new_events);
    END IF;

    IF cardinality(new_totals) > 0 THEN
        INSERT INTO pending_totals (user_id, player_version, totals)
        VALUES (new_wallets[1].user_id, new_wallets[1].version_after, new_totals);
    END IF;
END $$;
