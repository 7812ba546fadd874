-- The one read and the one write of every change to a player. The last file of this name
-- has their current text: a change copies it whole.
--
-- On plain PostgreSQL, waiting players share read_players and commit_operations. Citus can
-- plan neither, so there each player has read_player and commit_operation to themselves.
--
-- They are functions for two reasons. The server keeps their plans, so they stay
-- prepared behind PgBouncer. And their settings also bind the foreign-key checks:
-- a plan made while a table was empty would otherwise scan it whole from then on.

-- ## The read

-- A collection that is packed for another card list comes as cards, but at most most_cards
-- of them, so that a large one cannot hold up the players who share the statement.
CREATE TYPE loaded_row AS (
    place bigint, version bigint, stored_by xid, balance bigint, nonce bigint, next_daily_at timestamptz, suspended boolean,
    guarantee_counters text, limit_uses text, standing text, moved_cards boolean, other_balances json,
    owned bytea, extra_copies bytea, cards json,
    server_seed bytea, next_seed bytea, client_seed text, seeds_era text, exposed boolean, request_hash text, response_body text);

-- The era, for a statement that players share. An instance that started before `api distribute` learns of it through these refusals.
CREATE FUNCTION shared_statements_era() RETURNS text LANGUAGE plpgsql STABLE AS $$
DECLARE
    state distribution := (SELECT d FROM distribution d WHERE only_row);
BEGIN
    IF state.dropped_keys IS NOT NULL THEN
        RAISE object_not_in_prerequisite_state USING MESSAGE = '`api distribute` has not finished: if it was stopped, run it again';
    ELSIF state.per_player THEN
        RAISE 'the database has been distributed, so players cannot share a statement';
    END IF;
    RETURN current_seed_era();
END $$;

CREATE FUNCTION read_players(user_ids bigint[], layouts text[], keys text[], most_cards integer) RETURNS SETOF loaded_row
LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    this_era text := shared_statements_era();
BEGIN
    -- LIMIT keeps each lookup a lookup, whatever the statistics say.
    RETURN QUERY
    SELECT p.place, w.version, w.stored_by, w.balance, w.nonce, w.next_daily_at, w.suspended,
        w.guarantee_counters, w.limit_uses, w.standing, w.moved_cards,
        CASE WHEN w.has_new_state THEN read_other_balances(p.id) END,
        CASE WHEN w.owned_layout = p.layout THEN w.owned END,
        w.extra_copies,
        CASE WHEN w.owned_layout <> p.layout THEN read_cards(p.id, most_cards) END,
        s.server_seed, s.next_seed, s.client_seed, s.era, s.era <> this_era, k.request_hash, k.response_body
    FROM ROWS FROM (unnest(user_ids), unnest(layouts), unnest(keys)) WITH ORDINALITY p(id, layout, key, place)
    CROSS JOIN LATERAL (SELECT *, xmin AS stored_by FROM wallets WHERE user_id = p.id LIMIT 1) w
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

-- Every table is narrowed to the player, so Citus sends this to their worker as one query, with one snapshot.
CREATE FUNCTION read_player(player bigint, layout text, request_key text, most_cards integer) RETURNS SETOF loaded_row
LANGUAGE plpgsql STABLE SET enable_seqscan = off SET jit = off AS $$
BEGIN
    RETURN QUERY
    SELECT 1::bigint, w.version, w.xmin, w.balance, w.nonce, w.next_daily_at, w.suspended,
        w.guarantee_counters, w.limit_uses, w.standing, w.moved_cards,
        CASE WHEN w.has_new_state THEN (SELECT json_object_agg(currency, balance) FROM wallet_balances WHERE user_id = player) END,
        CASE WHEN w.owned_layout = layout THEN w.owned END,
        w.extra_copies,
        CASE WHEN w.owned_layout <> layout THEN (
            SELECT json_object_agg(card_id, copies)
            FROM (SELECT card_id, copies FROM user_cards WHERE user_id = player LIMIT most_cards) held) END,
        s.server_seed, s.next_seed, s.client_seed, s.era,
        s.era <> (SELECT seed_era_of(token, xmin, first_neon_timeline) FROM seed_era WHERE only_row),
        k.request_hash, k.response_body
    FROM wallets w
    LEFT JOIN roll_seeds s ON s.user_id = player
    LEFT JOIN idempotency_keys k ON k.user_id = player AND k.key = request_key AND k.endpoint = 'POST:/chests/{id}/open'
    WHERE w.user_id = player;
END $$;

-- ## The write

-- Each of these has a struct of the same name and fields in adapters/postgres/commit_rows.go.
-- Instances send them by position, so a released type never changes. An empty text stands for null.
--
-- The last three fields of wallet_row are set if the player was recalled from the instance's memory, and
-- not loaded. The commit then checks what the load would have seen: the same row, the same era, and a new key.
CREATE TYPE wallet_row AS (
    user_id bigint, version bigint, version_after bigint, balance bigint, nonce bigint, next_daily_at timestamptz,
    guarantee_counters text, limit_uses text, standing text, owned_layout text, owned bytea, extra_copies bytea,
    moved_cards boolean, has_new_state boolean, recalled_stored_by xid, recalled_era text, recalled_key text);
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

-- The rows that a commit only adds, which is the same for many players as for one. posting_ids has an id for
-- each posting. new_moves leaves out the first copy of a card from an open, which is a NEW item.
CREATE FUNCTION add_history(
    first_wallet wallet_row, posting_ids bigint[], new_postings posting_row[], new_receipts receipt_row[], new_opens open_row[],
    new_items item_row[], new_moves move_row[], new_paid paid_row[], new_events event_row[], new_totals total_row[],
    has_other_currencies boolean)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO wallet_transactions (id, user_id, player_version, type, amount, reason, reference_id, created_at) OVERRIDING SYSTEM VALUE
    SELECT posting_ids[p.ordinality], p.user_id, p.player_version,
        CASE WHEN p.amount > 0 THEN 'CREDIT' ELSE 'DEBIT' END, abs(p.amount), p.reason, p.reference_id, p.created_at
    FROM unnest(new_postings) WITH ORDINALITY p WHERE p.currency = 'gold';

    IF has_other_currencies THEN
        INSERT INTO currency_transactions (
            id, user_id, player_version, currency, type, amount, balance_after, reason, reference_id, created_at)
        SELECT posting_ids[p.ordinality], p.user_id, p.player_version, p.currency,
            CASE WHEN p.amount > 0 THEN 'CREDIT' ELSE 'DEBIT' END, abs(p.amount), p.balance_after, p.reason, p.reference_id, p.created_at
        FROM unnest(new_postings) WITH ORDINALITY p WHERE p.currency <> 'gold';
    END IF;

    INSERT INTO idempotency_keys (user_id, key, endpoint, request_hash, response_body, created_at, is_open)
    SELECT r.user_id, r.key, 'POST:/chests/{id}/open', r.request_hash, r.response_body, r.created_at, r.is_open
    FROM unnest(new_receipts) r;

    IF cardinality(new_opens) > 0 THEN
        INSERT INTO chest_opens (
            id, user_id, player_version, chest_id, catalog_version, spent_gold, other_spent, other_credited, idempotency_key, created_at)
        SELECT o.id, o.user_id, o.player_version, o.chest_id, o.catalog_version, o.spent_gold,
            nullif(o.other_spent, '')::jsonb, nullif(o.other_credited, '')::jsonb, o.idempotency_key, o.created_at
        FROM unnest(new_opens) o;

        INSERT INTO chest_open_items (
            chest_open_id, user_id, outcome_type, rarity, card_id, drawn_card_id, converted_gold, other_converted, created_at)
        SELECT i.chest_open_id, i.user_id, i.outcome_type, i.rarity, nullif(i.card_id, ''), nullif(i.drawn_card_id, ''),
            CASE i.outcome_type WHEN 'CONVERTED' THEN i.converted_gold END, nullif(i.other_converted, '')::jsonb, i.created_at
        FROM unnest(new_items) i;

        -- The key of user_cards refuses a NEW card that the player already has.
        INSERT INTO user_cards (user_id, card_id, obtained_at)
        SELECT i.user_id, i.card_id, i.created_at FROM unnest(new_items) i WHERE i.outcome_type = 'NEW';
    END IF;

    IF cardinality(new_moves) > 0 THEN
        INSERT INTO card_moves (user_id, player_version, card_id, delta, reason, created_at)
        SELECT m.user_id, m.player_version, m.card_id, m.delta, m.reason, m.created_at FROM unnest(new_moves) m WHERE NOT m.in_open;
    END IF;

    IF cardinality(new_paid) > 0 THEN
        INSERT INTO paid_ledger (user_id, player_version, paid, debt, created_at, currency) SELECT * FROM unnest(new_paid);
    END IF;

    IF cardinality(new_events) > 0 THEN
        INSERT INTO event_outbox (id, user_id, created_at, count, events) SELECT * FROM unnest(new_events);
    END IF;

    IF cardinality(new_totals) > 0 THEN
        INSERT INTO pending_totals (user_id, player_version, totals) VALUES (first_wallet.user_id, first_wallet.version_after, new_totals);
    END IF;
END $$;

-- Commits every player's rows and gives the transaction's id, or commits none and gives the players who have
-- changed or whom another transaction holds. It never waits for a player, so one cannot hold up or deadlock the rest.
CREATE FUNCTION commit_operations(
    new_wallets wallet_row[], new_postings posting_row[], new_receipts receipt_row[], new_opens open_row[],
    new_items item_row[], new_moves move_row[], new_paid paid_row[], new_events event_row[], new_totals total_row[],
    has_other_currencies boolean, OUT stored_by xid, OUT stale bigint[])
LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    this_era text := shared_statements_era();
    user_ids bigint[];
    emptied record;
BEGIN
    SELECT array_agg(p.user_id), array_agg(p.user_id) FILTER (WHERE
        (SELECT w.version = p.version AND w.xmin = coalesce(p.recalled_stored_by, w.xmin)
            FROM wallets w WHERE w.user_id = p.user_id FOR NO KEY UPDATE SKIP LOCKED) IS NOT TRUE
        OR p.recalled_era <> '' AND (p.recalled_era <> this_era OR (SELECT true FROM idempotency_keys i
            WHERE i.user_id = p.user_id AND i.key = p.recalled_key AND i.endpoint = 'POST:/chests/{id}/open')))
    INTO user_ids, stale
    FROM unnest(new_wallets) p;
    IF stale IS NOT NULL THEN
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

    PERFORM add_history(
        new_wallets[1], ARRAY(SELECT nextval('wallet_transactions_id_seq') FROM generate_series(1, cardinality(new_postings))),
        new_postings, new_receipts, new_opens, new_items, new_moves, new_paid, new_events, new_totals, has_other_currencies);

    IF has_other_currencies THEN
        -- The sum is made before the conflict, since the check sees the row that is offered.
        INSERT INTO wallet_balances (user_id, currency, balance)
        SELECT p.user_id, p.currency,
            sum(p.amount) + coalesce((SELECT b.balance FROM wallet_balances b WHERE b.user_id = p.user_id AND b.currency = p.currency), 0)
        FROM unnest(new_postings) p WHERE p.currency <> 'gold' GROUP BY p.user_id, p.currency
        ON CONFLICT (user_id, currency) DO UPDATE SET balance = excluded.balance;
    END IF;

    IF cardinality(new_moves) > 0 THEN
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
    stored_by := pg_current_xact_id()::xid;
END $$;

-- commit_operations for one player, which gives null if it commits nothing. Citus runs it on the player's
-- worker. Each statement names the player by one value, which is the only kind that it can lock a row in.
CREATE FUNCTION commit_operation(
    player bigint, new_wallets wallet_row[], new_postings posting_row[], new_receipts receipt_row[], new_opens open_row[],
    new_items item_row[], new_moves move_row[], new_paid paid_row[], new_events event_row[], new_totals total_row[],
    has_other_currencies boolean, OUT stored_by xid)
LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
DECLARE
    p wallet_row := new_wallets[1];
    last_gold_id bigint;
    last_other_id bigint;
    last_id bigint;
    change record;
    stored record;
BEGIN
    SELECT version, xmin INTO stored FROM wallets WHERE user_id = player FOR NO KEY UPDATE SKIP LOCKED;
    IF (stored.version = p.version AND stored.xmin = coalesce(p.recalled_stored_by, stored.xmin)) IS NOT TRUE THEN
        RETURN;
    END IF;
    IF p.recalled_era <> '' THEN
        PERFORM FROM idempotency_keys WHERE user_id = player AND key = p.recalled_key AND endpoint = 'POST:/chests/{id}/open';
        IF FOUND OR p.recalled_era <> current_seed_era() THEN
            RETURN;
        END IF;
    END IF;

    -- The version is checked again, since a shard that is moving leaves the lock behind. Only a write holds it in place.
    UPDATE wallets
    SET version = p.version_after, balance = p.balance, nonce = p.nonce, next_daily_at = p.next_daily_at,
        guarantee_counters = nullif(p.guarantee_counters, ''), limit_uses = nullif(p.limit_uses, ''), standing = nullif(p.standing, ''),
        owned_layout = p.owned_layout, owned = p.owned, extra_copies = p.extra_copies, moved_cards = p.moved_cards,
        has_new_state = has_new_state OR p.has_new_state
    WHERE user_id = player AND version = p.version RETURNING xmin INTO stored_by;
    IF NOT FOUND THEN
        RETURN;
    END IF;

    -- A sequence has another range on each node, so its ids would neither rise after a move nor fit a JSON number.
    SELECT id INTO last_gold_id FROM wallet_transactions WHERE user_id = player ORDER BY player_version DESC, id DESC LIMIT 1;
    SELECT id INTO last_other_id FROM currency_transactions WHERE user_id = player ORDER BY player_version DESC, id DESC LIMIT 1;
    last_id := greatest(last_gold_id, last_other_id, 0);

    PERFORM add_history(
        p, ARRAY(SELECT generate_series(last_id + 1, last_id + cardinality(new_postings))),
        new_postings, new_receipts, new_opens, new_items, new_moves, new_paid, new_events, new_totals, has_other_currencies);

    FOR change IN SELECT currency, sum(amount)::bigint AS amount FROM unnest(new_postings) WHERE currency <> 'gold' GROUP BY currency LOOP
        UPDATE wallet_balances SET balance = balance + change.amount WHERE user_id = player AND currency = change.currency;
        IF NOT FOUND THEN
            INSERT INTO wallet_balances (user_id, currency, balance) VALUES (player, change.currency, change.amount);
        END IF;
    END LOOP;

    FOR change IN
        SELECT card_id, sum(delta)::bigint AS delta, min(created_at) AS created_at FROM unnest(new_moves)
        GROUP BY card_id HAVING sum(delta) <> 0
    LOOP
        DELETE FROM user_cards WHERE user_id = player AND card_id = change.card_id AND copies + change.delta = 0;
        CONTINUE WHEN FOUND;
        UPDATE user_cards SET copies = copies + change.delta WHERE user_id = player AND card_id = change.card_id;
        CONTINUE WHEN FOUND;
        INSERT INTO user_cards (user_id, card_id, obtained_at, copies) VALUES (player, change.card_id, change.created_at, change.delta);
    END LOOP;
END $$;
