--
-- PostgreSQL database dump
--


-- Dumped from database version 15.20 (Debian 15.20-0+deb12u1)
-- Dumped by pg_dump version 15.20 (Debian 15.20-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: event_row; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.event_row AS (
	id uuid,
	user_id bigint,
	created_at timestamp with time zone,
	count bigint,
	events text
);


--
-- Name: item_row; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.item_row AS (
	chest_open_id uuid,
	user_id bigint,
	created_at timestamp with time zone,
	converted_gold bigint,
	outcome_type text,
	rarity text,
	card_id text,
	drawn_card_id text,
	other_converted text
);


--
-- Name: loaded_row; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.loaded_row AS (
	place bigint,
	version bigint,
	stored_by xid,
	balance bigint,
	nonce bigint,
	next_daily_at timestamp with time zone,
	suspended boolean,
	guarantee_counters text,
	limit_uses text,
	standing text,
	moved_cards boolean,
	other_balances json,
	owned bytea,
	extra_copies bytea,
	cards json,
	server_seed bytea,
	next_seed bytea,
	client_seed text,
	seeds_era text,
	exposed boolean,
	request_hash text,
	response_body text
);


--
-- Name: move_row; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.move_row AS (
	user_id bigint,
	player_version bigint,
	created_at timestamp with time zone,
	delta bigint,
	card_id text,
	reason text,
	in_open boolean
);


--
-- Name: open_row; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.open_row AS (
	id uuid,
	user_id bigint,
	player_version bigint,
	spent_gold bigint,
	created_at timestamp with time zone,
	chest_id text,
	catalog_version text,
	idempotency_key text,
	other_spent text,
	other_credited text
);


--
-- Name: paid_row; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.paid_row AS (
	user_id bigint,
	player_version bigint,
	paid bigint,
	debt bigint,
	created_at timestamp with time zone,
	currency text
);


--
-- Name: posting_row; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.posting_row AS (
	user_id bigint,
	player_version bigint,
	amount bigint,
	balance_after bigint,
	created_at timestamp with time zone,
	reference_id uuid,
	currency text,
	reason text
);


--
-- Name: receipt_row; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.receipt_row AS (
	user_id bigint,
	created_at timestamp with time zone,
	key text,
	request_hash text,
	response_body text,
	is_open boolean
);


--
-- Name: total_row; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.total_row AS (
	day date,
	kind text,
	catalog_version text,
	chest_id text,
	name text,
	currency text,
	amount bigint
);


--
-- Name: wallet_row; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.wallet_row AS (
	user_id bigint,
	version bigint,
	version_after bigint,
	balance bigint,
	nonce bigint,
	next_daily_at timestamp with time zone,
	guarantee_counters text,
	limit_uses text,
	standing text,
	owned_layout text,
	owned bytea,
	extra_copies bytea,
	moved_cards boolean,
	has_new_state boolean,
	recalled_stored_by xid,
	recalled_era text,
	recalled_key text
);


--
-- Name: add_history(public.wallet_row, bigint[], public.posting_row[], public.receipt_row[], public.open_row[], public.item_row[], public.move_row[], public.paid_row[], public.event_row[], public.total_row[], boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.add_history(first_wallet public.wallet_row, posting_ids bigint[], new_postings public.posting_row[], new_receipts public.receipt_row[], new_opens public.open_row[], new_items public.item_row[], new_moves public.move_row[], new_paid public.paid_row[], new_events public.event_row[], new_totals public.total_row[], has_other_currencies boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: commit_operation(bigint, public.wallet_row[], public.posting_row[], public.receipt_row[], public.open_row[], public.item_row[], public.move_row[], public.paid_row[], public.event_row[], public.total_row[], boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.commit_operation(player bigint, new_wallets public.wallet_row[], new_postings public.posting_row[], new_receipts public.receipt_row[], new_opens public.open_row[], new_items public.item_row[], new_moves public.move_row[], new_paid public.paid_row[], new_events public.event_row[], new_totals public.total_row[], has_other_currencies boolean, OUT stored_by xid) RETURNS xid
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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


--
-- Name: commit_operations(public.wallet_row[], public.posting_row[], public.receipt_row[], public.open_row[], public.item_row[], public.move_row[], public.paid_row[], public.event_row[], public.total_row[], boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.commit_operations(new_wallets public.wallet_row[], new_postings public.posting_row[], new_receipts public.receipt_row[], new_opens public.open_row[], new_items public.item_row[], new_moves public.move_row[], new_paid public.paid_row[], new_events public.event_row[], new_totals public.total_row[], has_other_currencies boolean, OUT stored_by xid, OUT stale bigint[]) RETURNS record
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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


--
-- Name: current_seed_era(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.current_seed_era() RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT seed_era_of(token, xmin, first_neon_timeline) FROM seed_era WHERE only_row);
END $$;


--
-- Name: load_players(bigint[], text[], text[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.load_players(user_ids bigint[], layouts text[], keys text[]) RETURNS TABLE(place bigint, version bigint, balance bigint, nonce bigint, next_daily_at timestamp with time zone, suspended boolean, guarantee_counters text, owned bytea, card_ids text[], server_seed bytea, next_seed bytea, client_seed text, exposed boolean, request_hash text, response_body text)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    this_era text := current_seed_era();
BEGIN
    -- LIMIT keeps each lookup a lookup, whatever the statistics say.
    RETURN QUERY
    SELECT p.place, w.version, w.balance, w.nonce, w.next_daily_at, w.suspended, w.guarantee_counters,
        CASE WHEN w.owned_layout = p.layout THEN w.owned END,
        CASE WHEN w.owned_layout <> p.layout
            THEN ARRAY(SELECT c.card_id COLLATE "default" FROM user_cards c WHERE c.user_id = p.id) END,
        s.server_seed, s.next_seed, s.client_seed, s.era <> this_era, k.request_hash, k.response_body
    FROM ROWS FROM (unnest(user_ids), unnest(layouts), unnest(keys)) WITH ORDINALITY p(id, layout, key, place)
    CROSS JOIN LATERAL (SELECT * FROM wallets WHERE user_id = p.id LIMIT 1) w
    LEFT JOIN LATERAL (SELECT * FROM roll_seeds WHERE user_id = p.id LIMIT 1) s ON true
    LEFT JOIN LATERAL (
        SELECT * FROM idempotency_keys i
        WHERE i.user_id = p.id AND i.key = p.key AND i.endpoint = 'POST:/chests/{id}/open' LIMIT 1) k ON true;
END $$;


--
-- Name: read_cards(bigint, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.read_cards(player bigint, most integer) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT json_object_agg(card_id, copies) FROM (SELECT * FROM user_cards WHERE user_id = player LIMIT most) held);
END $$;


--
-- Name: read_other_balances(bigint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.read_other_balances(player bigint) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT json_object_agg(currency, balance) FROM wallet_balances WHERE user_id = player);
END $$;


--
-- Name: read_player(bigint, text, text, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.read_player(player bigint, layout text, request_key text, most_cards integer) RETURNS SETOF public.loaded_row
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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


--
-- Name: read_players(bigint[], text[], text[], integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.read_players(user_ids bigint[], layouts text[], keys text[], most_cards integer) RETURNS SETOF public.loaded_row
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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


--
-- Name: save_players(bigint[], bigint[], bigint[], bigint[], timestamp with time zone[], text[], text[], bytea[], timestamp with time zone[], uuid[], text[], text[], bigint[], text[], text[], text[], integer[], bigint[], text[], integer[], text[], text[], bigint[], date[], text[], text[], text[], text[], bigint[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.save_players(user_ids bigint[], versions bigint[], balances bigint[], nonces bigint[], next_dailies timestamp with time zone[], counters text[], layouts text[], owneds bytea[], times timestamp with time zone[], open_ids uuid[], chest_ids text[], catalog_versions text[], costs bigint[], keys text[], hashes text[], bodies text[], entry_player integer[], entry_amount bigint[], entry_reason text[], item_player integer[], item_card text[], item_rarity text[], item_gold bigint[], tally_day date[], tally_kind text[], tally_version text[], tally_chest text[], tally_name text[], tally_amount bigint[]) RETURNS bigint[]
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    stale bigint[];
    free_shard integer := 0;
    cause text;
BEGIN
    SELECT array_agg(p.id) INTO stale
    FROM ROWS FROM (unnest(user_ids), unnest(versions)) p(id, version)
    WHERE (SELECT w.version FROM wallets w WHERE w.user_id = p.id FOR NO KEY UPDATE SKIP LOCKED) IS DISTINCT FROM p.version;
    IF stale IS NOT NULL THEN
        RETURN stale;
    END IF;

    cause := coalesce(
        (SELECT format('the catalog %s has keys that it does not know', version_with_new_keys)
            FROM catalog_state WHERE only_row AND version_with_new_keys IS NOT NULL),
        (SELECT format('player %s has had currencies, copies, limits or cards that it does not know', user_id)
            FROM wallets WHERE user_id = ANY (user_ids) AND has_new_state LIMIT 1),
        -- It drops the keys that it does not know, and so gives such a catalog another version.
        (SELECT format('it opened a chest of the catalog %s, which was never published', named)
            FROM unnest(catalog_versions) named
            WHERE named <> '' AND (SELECT true FROM catalog_versions v WHERE v.version = named) IS NULL LIMIT 1));
    IF cause IS NOT NULL THEN
        -- That release answers 55000 with a 503. After P0001 it tries each player alone, which spares the others.
        RAISE USING MESSAGE = format('this instance is of release 1.0.0 and must be upgraded: %s', cause),
            ERRCODE = CASE cardinality(user_ids) WHEN 1 THEN '55000' ELSE 'P0001' END;
    END IF;

    UPDATE wallets SET (version, balance, nonce, next_daily_at, guarantee_counters, owned_layout, owned) = (
        SELECT version + 1, balances[i], nonces[i], next_dailies[i], nullif(counters[i], ''), layouts[i], owneds[i]
        FROM array_position(user_ids, user_id) i)
    WHERE user_id = ANY (user_ids);

    INSERT INTO wallet_transactions (user_id, player_version, type, amount, reason, reference_id, created_at)
    SELECT user_ids[i], versions[i] + 1, CASE WHEN amount > 0 THEN 'CREDIT' ELSE 'DEBIT' END, abs(amount), reason, open_ids[i], times[i]
    FROM ROWS FROM (unnest(entry_player), unnest(entry_amount), unnest(entry_reason)) e(i, amount, reason);

    WITH opens AS (
        SELECT * FROM ROWS FROM (unnest(open_ids), unnest(user_ids), unnest(versions), unnest(chest_ids), unnest(catalog_versions),
            unnest(costs), unnest(keys), unnest(hashes), unnest(bodies), unnest(times))
            o(id, user_id, version, chest_id, catalog_version, cost, key, hash, body, at)
        WHERE id IS NOT NULL
    ), receipts AS (
        INSERT INTO idempotency_keys (user_id, key, endpoint, request_hash, response_body, created_at)
        SELECT user_id, key, 'POST:/chests/{id}/open', hash, body, at FROM opens
    )
    INSERT INTO chest_opens (id, user_id, player_version, chest_id, catalog_version, spent_gold, idempotency_key, created_at)
    SELECT id, user_id, version + 1, chest_id, catalog_version, cost, key, at FROM opens;

    WITH items AS (
        INSERT INTO chest_open_items (chest_open_id, user_id, card_id, rarity, outcome_type, converted_gold, created_at)
        SELECT open_ids[i], user_ids[i], nullif(card, ''), rarity,
            CASE card WHEN '' THEN 'CONVERTED' ELSE 'NEW' END, CASE card WHEN '' THEN gold END, times[i]
        FROM ROWS FROM (unnest(item_player), unnest(item_card), unnest(item_rarity), unnest(item_gold)) s(i, card, rarity, gold)
        RETURNING user_id, card_id, created_at
    )
    INSERT INTO user_cards (user_id, card_id, obtained_at)
    SELECT user_id, card_id, created_at FROM items WHERE card_id IS NOT NULL;

    WHILE NOT pg_try_advisory_xact_lock(1650554220, free_shard) LOOP
        free_shard := free_shard + 1;
    END LOOP;
    INSERT INTO economy_totals AS total (shard, day, kind, catalog_version, chest_id, name, amount)
    SELECT free_shard, * FROM ROWS FROM (unnest(tally_day), unnest(tally_kind), unnest(tally_version),
        unnest(tally_chest), unnest(tally_name), unnest(tally_amount))
    ON CONFLICT ON CONSTRAINT economy_totals_pkey DO UPDATE SET amount = total.amount + excluded.amount;
    RETURN NULL;
END $$;


--
-- Name: seed_era_cluster(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.seed_era_cluster() RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (pg_control_system()).system_identifier;
EXCEPTION WHEN OTHERS THEN
    RETURN NULL;
END $$;


--
-- Name: seed_era_of(uuid, xid, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.seed_era_of(token uuid, stored_by xid, first_neon_timeline text) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    -- A standby refuses the WAL functions too, and must not pass for a new era.
    IF pg_is_in_recovery() THEN
        RAISE read_only_sql_transaction USING MESSAGE = 'the database is a standby';
    END IF;
    RETURN left(encode(sha256(convert_to(concat_ws('/', token, stored_by, seed_era_cluster(), seed_era_timeline(),
        nullif(current_setting('neon.timeline_id', true), first_neon_timeline)), 'UTF8')), 'hex'), 16);
END $$;


--
-- Name: seed_era_timeline(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.seed_era_timeline() RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN left(pg_walfile_name(pg_current_wal_lsn()), 8);
EXCEPTION WHEN OTHERS THEN
    RETURN NULL;
END $$;


--
-- Name: shared_statements_era(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.shared_statements_era() RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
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


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: admin_changes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.admin_changes (
    id bigint NOT NULL,
    action text NOT NULL,
    user_id bigint,
    detail text NOT NULL,
    note text NOT NULL,
    idempotency_key text COLLATE pg_catalog."C",
    request_hash text,
    response_body text,
    created_at timestamp with time zone NOT NULL,
    actor text,
    actor_id bigint
);


--
-- Name: admin_changes_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.admin_changes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.admin_changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: admin_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.admin_keys (
    id bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone,
    ended_at timestamp with time zone,
    name text NOT NULL,
    scopes text[] NOT NULL,
    created_by text NOT NULL,
    secret_hash bytea NOT NULL
);


--
-- Name: admin_keys_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.admin_keys ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.admin_keys_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: card_moves; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.card_moves (
    user_id bigint NOT NULL,
    player_version bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    delta integer NOT NULL,
    card_id text NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL,
    CONSTRAINT card_moves_delta_check CHECK ((delta <> 0))
);


--
-- Name: cards; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cards (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    rarity text NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: catalog_state; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.catalog_state (
    only_row boolean DEFAULT true NOT NULL,
    current_version text,
    file_version text,
    version_with_new_keys text,
    CONSTRAINT catalog_state_only_row_check CHECK (only_row),
    CONSTRAINT release_1_0_0_cannot_replace_a_catalog_with_new_keys CHECK ((version_with_new_keys = current_version))
);


--
-- Name: catalog_versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.catalog_versions (
    version text NOT NULL,
    number bigint NOT NULL,
    content text NOT NULL,
    published_at timestamp with time zone NOT NULL,
    retired_at timestamp with time zone
);


--
-- Name: chest_open_items; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chest_open_items (
    id bigint NOT NULL,
    chest_open_id uuid NOT NULL,
    user_id bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    converted_gold bigint,
    card_id text COLLATE pg_catalog."C",
    rarity text NOT NULL,
    outcome_type text NOT NULL,
    drawn_card_id text COLLATE pg_catalog."C",
    other_converted jsonb,
    CONSTRAINT chest_open_items_check CHECK ((((outcome_type = ANY (ARRAY['NEW'::text, 'COPY'::text])) AND (card_id IS NOT NULL) AND (num_nonnulls(converted_gold, other_converted, drawn_card_id) = 0)) OR ((outcome_type = 'CONVERTED'::text) AND (card_id IS NULL) AND (converted_gold IS NOT NULL)))),
    CONSTRAINT chest_open_items_converted_gold_check CHECK ((converted_gold >= 0))
);


--
-- Name: chest_open_items_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.chest_open_items ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.chest_open_items_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: chest_opens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chest_opens (
    id uuid NOT NULL,
    user_id bigint NOT NULL,
    player_version bigint NOT NULL,
    spent_gold bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    chest_id text NOT NULL COLLATE pg_catalog."C",
    catalog_version text NOT NULL,
    idempotency_key text COLLATE pg_catalog."C",
    other_spent jsonb,
    other_credited jsonb,
    CONSTRAINT chest_opens_spent_gold_check CHECK ((spent_gold >= 0))
);


--
-- Name: chests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chests (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    cost_gold bigint NOT NULL,
    cards_per_open integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    other_cost jsonb
);


--
-- Name: currency_transactions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.currency_transactions (
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    player_version bigint NOT NULL,
    amount bigint NOT NULL,
    balance_after bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    reference_id uuid,
    currency text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    reason text NOT NULL,
    CONSTRAINT currency_transactions_amount_check CHECK ((amount > 0)),
    CONSTRAINT currency_transactions_balance_after_check CHECK ((balance_after >= 0)),
    CONSTRAINT currency_transactions_type_check CHECK ((type = ANY (ARRAY['CREDIT'::text, 'DEBIT'::text])))
);


--
-- Name: distribution; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.distribution (
    only_row boolean DEFAULT true NOT NULL,
    dropped_keys text[],
    per_player boolean DEFAULT false NOT NULL,
    CONSTRAINT distribution_only_row_check CHECK (only_row)
);


--
-- Name: economy_totals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.economy_totals (
    day date NOT NULL,
    shard integer NOT NULL,
    amount numeric NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    catalog_version text NOT NULL COLLATE pg_catalog."C",
    chest_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    currency text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='20');


--
-- Name: event_drops; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.event_drops (
    only_row boolean DEFAULT true NOT NULL,
    dropped bigint DEFAULT 0 NOT NULL,
    CONSTRAINT event_drops_only_row_check CHECK (only_row)
);


--
-- Name: event_outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.event_outbox (
    id uuid NOT NULL,
    user_id bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    claimed_until timestamp with time zone,
    count integer NOT NULL,
    events text NOT NULL
);
ALTER TABLE ONLY public.event_outbox ALTER COLUMN events SET STORAGE EXTERNAL;


--
-- Name: idempotency_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.idempotency_keys (
    user_id bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    endpoint text NOT NULL COLLATE pg_catalog."C",
    request_hash text NOT NULL,
    response_body text NOT NULL,
    is_open boolean DEFAULT true NOT NULL
);


--
-- Name: identities; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.identities (
    user_id bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    issuer text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL
);


--
-- Name: jobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.jobs (
    name text NOT NULL,
    period timestamp with time zone
);


--
-- Name: logins; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.logins (
    id bytea NOT NULL,
    user_id bigint NOT NULL,
    kind text NOT NULL,
    stamp bigint NOT NULL,
    tag_key bytea NOT NULL,
    current_hash bytea NOT NULL,
    previous_hash bytea,
    salt bytea,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: mail; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mail (
    id bigint NOT NULL,
    last_user_id bigint,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    withdrawn_at timestamp with time zone,
    recipients integer NOT NULL,
    title text NOT NULL,
    text text NOT NULL,
    gives jsonb NOT NULL
);


--
-- Name: mail_claims; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mail_claims (
    user_id bigint NOT NULL,
    mail_id bigint NOT NULL,
    claimed_at timestamp with time zone NOT NULL,
    answer text NOT NULL
);


--
-- Name: mail_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.mail ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.mail_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: mail_recipients; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mail_recipients (
    user_id bigint NOT NULL,
    mail_id bigint NOT NULL
);


--
-- Name: misfortune_cards; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.misfortune_cards (
    id bigint NOT NULL,
    fingerprint text NOT NULL,
    names jsonb NOT NULL,
    image text NOT NULL,
    badluck double precision NOT NULL,
    CONSTRAINT misfortune_cards_badluck_check CHECK (((badluck >= (1)::double precision) AND (badluck <= (100)::double precision)))
);


--
-- Name: misfortune_games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.misfortune_games (
    id bigint NOT NULL,
    number bigint NOT NULL,
    user_id bigint,
    status text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    CONSTRAINT misfortune_games_status_check CHECK ((status = ANY (ARRAY['ongoing'::text, 'won'::text, 'lost'::text])))
);


--
-- Name: misfortune_games_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.misfortune_games ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.misfortune_games_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: misfortune_initial_cards; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.misfortune_initial_cards (
    game_id bigint NOT NULL,
    card_id bigint NOT NULL,
    user_id bigint
);


--
-- Name: misfortune_pictures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.misfortune_pictures (
    path text NOT NULL,
    data bytea NOT NULL
);


--
-- Name: misfortune_rounds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.misfortune_rounds (
    game_id bigint NOT NULL,
    card_id bigint NOT NULL,
    user_id bigint,
    started_at timestamp with time zone,
    number smallint NOT NULL,
    "position" smallint DEFAULT 0 NOT NULL,
    result text,
    CONSTRAINT misfortune_rounds_check CHECK (((started_at IS NULL) = (result IS NULL))),
    CONSTRAINT misfortune_rounds_number_check CHECK ((number > 0)),
    CONSTRAINT misfortune_rounds_result_check CHECK ((result = ANY (ARRAY['open'::text, 'correct'::text, 'wrong'::text, 'late'::text, 'timeout'::text])))
);


--
-- Name: paid_ledger; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.paid_ledger (
    user_id bigint NOT NULL,
    player_version bigint NOT NULL,
    paid bigint NOT NULL,
    debt bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    currency text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: pending_totals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pending_totals (
    user_id bigint NOT NULL,
    player_version bigint NOT NULL,
    totals public.total_row[] NOT NULL
)
WITH (toast_tuple_target='8160');


--
-- Name: purchases; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.purchases (
    id uuid NOT NULL,
    number bigint NOT NULL,
    version bigint NOT NULL,
    user_id bigint,
    created_at timestamp with time zone NOT NULL,
    purchased_at timestamp with time zone,
    paid_at timestamp with time zone,
    refunded_at timestamp with time zone,
    heard_at timestamp with time zone,
    consume_at timestamp with time zone,
    quantity integer NOT NULL,
    sandbox boolean NOT NULL,
    state text NOT NULL,
    problem text NOT NULL,
    store text NOT NULL,
    transaction_id text NOT NULL COLLATE pg_catalog."C",
    order_id text COLLATE pg_catalog."C",
    product_id text NOT NULL,
    offer_id text NOT NULL,
    catalog_version text NOT NULL,
    bought jsonb NOT NULL,
    given jsonb NOT NULL,
    CONSTRAINT purchases_check CHECK (((paid_at IS NULL) OR (user_id IS NOT NULL)))
);


--
-- Name: purchases_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.purchases ALTER COLUMN number ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.purchases_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: revealed_seeds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.revealed_seeds (
    user_id bigint NOT NULL,
    player_version bigint NOT NULL,
    opens bigint NOT NULL,
    revealed_at timestamp with time zone NOT NULL,
    server_seed bytea NOT NULL,
    client_seed text NOT NULL,
    CONSTRAINT revealed_seeds_server_seed_check CHECK ((length(server_seed) = 32))
);


--
-- Name: roll_seeds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.roll_seeds (
    user_id bigint NOT NULL,
    server_seed bytea NOT NULL,
    next_seed bytea NOT NULL,
    client_seed text NOT NULL,
    era text NOT NULL,
    CONSTRAINT roll_seeds_next_seed_check CHECK ((length(next_seed) = 32)),
    CONSTRAINT roll_seeds_server_seed_check CHECK ((length(server_seed) = 32))
);


--
-- Name: schema_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schema_migrations (
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: secrets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.secrets (
    name text NOT NULL,
    value text NOT NULL
);


--
-- Name: seed_era; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seed_era (
    only_row boolean DEFAULT true NOT NULL,
    token uuid DEFAULT gen_random_uuid() NOT NULL,
    first_neon_timeline text DEFAULT current_setting('neon.timeline_id'::text, true),
    CONSTRAINT seed_era_only_row_check CHECK (only_row)
);


--
-- Name: smuggling_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.smuggling_events (
    id text NOT NULL,
    number bigint NOT NULL,
    document jsonb NOT NULL
);


--
-- Name: smuggling_events_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.smuggling_events ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.smuggling_events_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: smuggling_missions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.smuggling_missions (
    id text NOT NULL,
    number bigint NOT NULL,
    document jsonb NOT NULL
);


--
-- Name: smuggling_missions_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.smuggling_missions ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.smuggling_missions_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: smuggling_players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.smuggling_players (
    user_id bigint NOT NULL,
    version bigint NOT NULL,
    name text NOT NULL,
    suspended boolean DEFAULT false NOT NULL,
    money bigint NOT NULL,
    level bigint NOT NULL,
    xp bigint NOT NULL,
    reputation bigint NOT NULL,
    city_id text NOT NULL,
    cargo jsonb NOT NULL,
    taken jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT smuggling_players_cargo_check CHECK ((NOT jsonb_path_exists(cargo, '$.*?(@ <= 0)'::jsonpath))),
    CONSTRAINT smuggling_players_level_check CHECK ((level >= 1)),
    CONSTRAINT smuggling_players_money_check CHECK ((money >= 0)),
    CONSTRAINT smuggling_players_xp_check CHECK ((xp >= 0))
);


--
-- Name: smuggling_receipts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.smuggling_receipts (
    user_id bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    request_hash text NOT NULL,
    response_body text NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: smuggling_runs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.smuggling_runs (
    id text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    user_id bigint NOT NULL,
    mission jsonb NOT NULL,
    chance double precision NOT NULL,
    fine bigint NOT NULL,
    succeeds boolean NOT NULL,
    started_at timestamp with time zone NOT NULL,
    completes_at timestamp with time zone NOT NULL,
    outcome text,
    money bigint DEFAULT 0 NOT NULL,
    settled_at timestamp with time zone,
    CONSTRAINT smuggling_runs_check CHECK (((outcome IS NULL) = (settled_at IS NULL)))
);


--
-- Name: smuggling_runs_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.smuggling_runs ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.smuggling_runs_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: smuggling_stocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.smuggling_stocks (
    city_id text NOT NULL,
    item_id text NOT NULL,
    pressure bigint DEFAULT 0 NOT NULL,
    traded_at timestamp with time zone
);


--
-- Name: smuggling_transactions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.smuggling_transactions (
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    amount bigint NOT NULL,
    reason text NOT NULL,
    reference_id text,
    quantity bigint NOT NULL,
    balance bigint NOT NULL,
    city_id text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT smuggling_transactions_amount_check CHECK ((amount <> 0))
);


--
-- Name: smuggling_transactions_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.smuggling_transactions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.smuggling_transactions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: user_cards; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.user_cards (
    user_id bigint NOT NULL,
    obtained_at timestamp with time zone NOT NULL,
    card_id text NOT NULL COLLATE pg_catalog."C",
    copies integer DEFAULT 1 NOT NULL,
    CONSTRAINT user_cards_copies_check CHECK (((copies >= 1) AND (copies <= 255)))
);


--
-- Name: user_profiles; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.user_profiles (
    user_id bigint NOT NULL,
    nickname text NOT NULL,
    nickname_key text NOT NULL COLLATE pg_catalog."C",
    is_collection_public boolean NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: users; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.users (
    id bigint NOT NULL,
    email text,
    email_key text COLLATE pg_catalog."C",
    password_hash text,
    stamp bigint NOT NULL,
    stamped_at timestamp with time zone,
    reset_hash bytea,
    reset_expires_at timestamp with time zone,
    banned_at timestamp with time zone,
    deleted_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT users_check CHECK ((num_nulls(email, email_key, password_hash) = ANY (ARRAY[0, 3])))
);


--
-- Name: users_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.users ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.users_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: wallet_balances; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.wallet_balances (
    user_id bigint NOT NULL,
    balance bigint NOT NULL,
    currency text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT wallet_balances_balance_check CHECK ((balance >= 0)),
    CONSTRAINT wallet_balances_currency_check CHECK ((currency <> 'gold'::text))
)
WITH (fillfactor='70');


--
-- Name: wallet_transactions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.wallet_transactions (
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    amount bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    reference_id uuid,
    type text NOT NULL,
    reason text NOT NULL,
    player_version bigint NOT NULL,
    CONSTRAINT wallet_transactions_amount_check CHECK ((amount > 0)),
    CONSTRAINT wallet_transactions_type_check CHECK ((type = ANY (ARRAY['CREDIT'::text, 'DEBIT'::text])))
);


--
-- Name: wallet_transactions_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.wallet_transactions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.wallet_transactions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: wallets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.wallets (
    user_id bigint NOT NULL,
    balance bigint DEFAULT 0 NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    nonce bigint DEFAULT 0 NOT NULL,
    next_daily_at timestamp with time zone,
    suspended boolean DEFAULT false NOT NULL,
    guarantee_counters text,
    owned_layout text DEFAULT ''::text NOT NULL,
    owned bytea DEFAULT '\x'::bytea NOT NULL,
    extra_copies bytea DEFAULT '\x'::bytea NOT NULL,
    limit_uses text,
    moved_cards boolean DEFAULT false NOT NULL,
    has_new_state boolean DEFAULT false NOT NULL,
    standing text,
    CONSTRAINT wallets_balance_check CHECK ((balance >= 0))
)
WITH (fillfactor='70');


--
-- Data for Name: admin_changes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.admin_changes (id, action, user_id, detail, note, idempotency_key, request_hash, response_body, created_at, actor, actor_id) FROM stdin;
1	PUBLISH_CATALOG	\N	315ba1c4d2e2f05d	the catalog file, at start	\N	\N	\N	2030-01-15 12:00:00+00	\N	\N
2	GOLD	1	5000	a purchase	key-0	e19045d0033bf200bf1f83e141c1946a	{"balance":6000,"balances":{"gold":6000},"paid":{},"debts":{}}	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
3	PUBLISH_CATALOG	\N	7cba61b6caac25f8		\N	\N	\N	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
4	PASSWORD_RESET	3			\N	\N	\N	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
5	BAN	3		cheating	\N	\N	\N	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
6	PUBLISH_CATALOG	\N	e931de70edfba66a		\N	\N	\N	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
7	CREATE_KEY	\N	#1 Web shop		\N	\N	\N	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
8	CREATE_KEY	\N	#2 Night desk		\N	\N	\N	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
9	MARK_TESTER	1			\N	\N	\N	2030-01-15 12:00:00+00	Web shop	1
10	END_KEY	\N	#2 Night desk		\N	\N	\N	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
11	GRANT	1	{"currencies":{"dust":10,"gems":25},"cards":{"keepsake":1}}		key-19	022d796ea0b4a68b5e345f14a3233e3c	{"spent":{},"received":{"dust":10,"gems":25},"balances":{"dust":10,"gems":25,"gold":4600},"cards":{"keepsake":1},"moves":[{"card_id":"keepsake","delta":1}]}	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
12	PURCHASE	1	b52350a3-976d-5409-90e7-010b5527125b		\N	\N	\N	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
13	PURCHASE	1	cd5124fc-61c7-53c7-943d-11283bd3ee6b		\N	\N	\N	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
14	PURCHASE	4	f0509838-4c1b-5f93-be68-916f6bd3070f		\N	\N	\N	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
15	REFUND	4	f0509838-4c1b-5f93-be68-916f6bd3070f		\N	\N	\N	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
16	SEND_MAIL	1	{"gives":{"currencies":{"dust":3,"gold":10},"cards":{"keepsake":1}},"id":1,"recipients":1}		key-24	b808f4dc6b769dc18609f822a5efaf0b	{"id":1}	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
17	SEND_MAIL	\N	{"gives":{"currencies":{"dust":3,"gold":10},"cards":{"keepsake":1}},"id":2,"recipients":0}		key-25	c794e58cb09f48e2724a31b65033713e	{"id":2}	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
18	SEND_MAIL	\N	{"gives":{"currencies":{"dust":3,"gold":10},"cards":{"keepsake":1}},"id":3,"recipients":0}		key-26	c794e58cb09f48e2724a31b65033713e	{"id":3}	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
19	WITHDRAW_MAIL	\N	3		\N	\N	\N	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
20	CANCEL_ORDER	\N	voided		voided	void	null	2030-01-15 12:00:00+00	ADMIN_TOKEN	\N
\.


--
-- Data for Name: admin_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.admin_keys (id, created_at, expires_at, ended_at, name, scopes, created_by, secret_hash) FROM stdin;
1	2030-01-15 12:00:00+00	2031-01-15 12:00:00+00	\N	Web shop	{players:read,purchases}	ADMIN_TOKEN	\\x9dee75e640341f809cd2bdb03053f8e9cb5f64d249c00cde6fc0355459dfb85d
2	2030-01-15 12:00:00+00	2031-01-15 12:00:00+00	2030-01-15 12:00:00+00	Night desk	{players:read,purchases}	ADMIN_TOKEN	\\x38e9c37557cafe19af20946efb7a7ce01b9d8772adadf2ab3c0c5b5907bebc35
\.


--
-- Data for Name: card_moves; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.card_moves (user_id, player_version, created_at, delta, card_id, reason) FROM stdin;
1	21	2030-01-15 12:00:00+00	1	keepsake	ADMIN_GRANT
1	23	2030-01-15 12:00:00+00	1	keepsake	CARD_CRAFT
1	24	2030-01-15 12:00:00+00	-1	keepsake	CARD_SALE
1	42	2030-01-15 12:00:00+00	1	keepsake	MAIL_CLAIM
\.


--
-- Data for Name: cards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cards (id, name, rarity, created_at) FROM stdin;
ember-fox	Ember Fox	COMMON	2030-01-15 12:00:00+00
acorn-squire	Acorn Squire	COMMON	2030-01-15 12:00:00+00
moss-toad	Moss Toad	COMMON	2030-01-15 12:00:00+00
lantern-moth	Lantern Moth	COMMON	2030-01-15 12:00:00+00
bramble-hare	Bramble Hare	COMMON	2030-01-15 12:00:00+00
truffle-pig	Truffle Pig	COMMON	2030-01-15 12:00:00+00
sleepy-dormouse	Sleepy Dormouse	COMMON	2030-01-15 12:00:00+00
pinecone-sentry	Pinecone Sentry	COMMON	2030-01-15 12:00:00+00
rain-snail	Rain Snail	COMMON	2030-01-15 12:00:00+00
owl-archivist	Owl Archivist	RARE	2030-01-15 12:00:00+00
badger-locksmith	Badger Locksmith	RARE	2030-01-15 12:00:00+00
mushroom-choir	Mushroom Choir	RARE	2030-01-15 12:00:00+00
wolf-of-the-fog	Wolf of the Fog	RARE	2030-01-15 12:00:00+00
walking-oak	The Walking Oak	LEGENDARY	2030-01-15 12:00:00+00
stag-of-first-light	Stag of First Light	LEGENDARY	2030-01-15 12:00:00+00
dock-cat	Dock Cat	COMMON	2030-01-15 12:00:00+00
thieving-gull	Thieving Gull	COMMON	2030-01-15 12:00:00+00
hermit-landlord	Hermit Landlord	COMMON	2030-01-15 12:00:00+00
rope-boy	Rope Boy	COMMON	2030-01-15 12:00:00+00
sardine-parade	Sardine Parade	COMMON	2030-01-15 12:00:00+00
rusty-anchor	Rusty Anchor	COMMON	2030-01-15 12:00:00+00
bottle-post	Bottle Post	COMMON	2030-01-15 12:00:00+00
net-mender	Net Mender	COMMON	2030-01-15 12:00:00+00
tide-pool-crab	Tide Pool Crab	COMMON	2030-01-15 12:00:00+00
lighthouse-keeper	Lighthouse Keeper	RARE	2030-01-15 12:00:00+00
octopus-juggler	Octopus Juggler	RARE	2030-01-15 12:00:00+00
pearl-diver	Pearl Diver	RARE	2030-01-15 12:00:00+00
storm-pilot	Storm Pilot	RARE	2030-01-15 12:00:00+00
island-whale	The Island Whale	LEGENDARY	2030-01-15 12:00:00+00
queen-of-low-tide	Queen of Low Tide	LEGENDARY	2030-01-15 12:00:00+00
tin-mouse	Tin Mouse	COMMON	2030-01-15 12:00:00+00
lost-screw	Lost Screw	COMMON	2030-01-15 12:00:00+00
oil-can-imp	Oil Can Imp	COMMON	2030-01-15 12:00:00+00
wind-up-duck	Wind-up Duck	COMMON	2030-01-15 12:00:00+00
soot-sweeper	Soot Sweeper	COMMON	2030-01-15 12:00:00+00
copper-beetle	Copper Beetle	COMMON	2030-01-15 12:00:00+00
paper-glider	Paper Glider	COMMON	2030-01-15 12:00:00+00
kettle-golem	Kettle Golem	COMMON	2030-01-15 12:00:00+00
spare-key	Spare Key	COMMON	2030-01-15 12:00:00+00
clockwork-heron	Clockwork Heron	RARE	2030-01-15 12:00:00+00
glass-blower	Glass Blower	RARE	2030-01-15 12:00:00+00
magnet-thief	Magnet Thief	RARE	2030-01-15 12:00:00+00
puppet-without-strings	Puppet Without Strings	RARE	2030-01-15 12:00:00+00
thirteenth-hour	The Thirteenth Hour	LEGENDARY	2030-01-15 12:00:00+00
brass-dragon	Brass Dragon	LEGENDARY	2030-01-15 12:00:00+00
pocket-comet	Pocket Comet	COMMON	2030-01-15 12:00:00+00
cloud-sheep	Cloud Sheep	COMMON	2030-01-15 12:00:00+00
roof-astronomer	Roof Astronomer	COMMON	2030-01-15 12:00:00+00
paper-moon	Paper Moon	COMMON	2030-01-15 12:00:00+00
dusk-bat	Dusk Bat	COMMON	2030-01-15 12:00:00+00
stray-kite	Stray Kite	COMMON	2030-01-15 12:00:00+00
firefly-jar	Firefly Jar	COMMON	2030-01-15 12:00:00+00
weather-vane	Weather Vane	COMMON	2030-01-15 12:00:00+00
falling-wish	Falling Wish	COMMON	2030-01-15 12:00:00+00
aurora-weaver	Aurora Weaver	RARE	2030-01-15 12:00:00+00
moon-ferryman	Moon Ferryman	RARE	2030-01-15 12:00:00+00
eclipse-twins	Eclipse Twins	RARE	2030-01-15 12:00:00+00
star-cartographer	Star Cartographer	RARE	2030-01-15 12:00:00+00
great-bear-awake	The Great Bear Awake	LEGENDARY	2030-01-15 12:00:00+00
keeper-of-the-dawn	Keeper of the Dawn	LEGENDARY	2030-01-15 12:00:00+00
pennant	Pennant	COMMON	2030-01-15 12:00:00+00
herald	Herald	RARE	2030-01-15 12:00:00+00
marshal	Marshal	RARE	2030-01-15 12:00:00+00
keepsake	Keepsake	COMMON	2030-01-15 12:00:00+00
\.


--
-- Data for Name: catalog_state; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.catalog_state (only_row, current_version, file_version, version_with_new_keys) FROM stdin;
t	e931de70edfba66a	315ba1c4d2e2f05d	e931de70edfba66a
\.


--
-- Data for Name: catalog_versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.catalog_versions (version, number, content, published_at, retired_at) FROM stdin;
315ba1c4d2e2f05d	1	{"gold_initial":1000,"daily_gold":100,"rarities":[{"id":"COMMON","conversion_gold":20},{"id":"RARE","conversion_gold":20},{"id":"LEGENDARY","conversion_gold":20}],"cards":[{"id":"ember-fox","name":"Ember Fox","rarity":"COMMON","set":"forest"},{"id":"acorn-squire","name":"Acorn Squire","rarity":"COMMON","set":"forest"},{"id":"moss-toad","name":"Moss Toad","rarity":"COMMON","set":"forest"},{"id":"lantern-moth","name":"Lantern Moth","rarity":"COMMON","set":"forest"},{"id":"bramble-hare","name":"Bramble Hare","rarity":"COMMON","set":"forest"},{"id":"truffle-pig","name":"Truffle Pig","rarity":"COMMON","set":"forest"},{"id":"sleepy-dormouse","name":"Sleepy Dormouse","rarity":"COMMON","set":"forest"},{"id":"pinecone-sentry","name":"Pinecone Sentry","rarity":"COMMON","set":"forest"},{"id":"rain-snail","name":"Rain Snail","rarity":"COMMON","set":"forest"},{"id":"owl-archivist","name":"Owl Archivist","rarity":"RARE","set":"forest"},{"id":"badger-locksmith","name":"Badger Locksmith","rarity":"RARE","set":"forest"},{"id":"mushroom-choir","name":"Mushroom Choir","rarity":"RARE","set":"forest"},{"id":"wolf-of-the-fog","name":"Wolf of the Fog","rarity":"RARE","set":"forest"},{"id":"walking-oak","name":"The Walking Oak","rarity":"LEGENDARY","set":"forest"},{"id":"stag-of-first-light","name":"Stag of First Light","rarity":"LEGENDARY","set":"forest"},{"id":"dock-cat","name":"Dock Cat","rarity":"COMMON","set":"harbour"},{"id":"thieving-gull","name":"Thieving Gull","rarity":"COMMON","set":"harbour"},{"id":"hermit-landlord","name":"Hermit Landlord","rarity":"COMMON","set":"harbour"},{"id":"rope-boy","name":"Rope Boy","rarity":"COMMON","set":"harbour"},{"id":"sardine-parade","name":"Sardine Parade","rarity":"COMMON","set":"harbour"},{"id":"rusty-anchor","name":"Rusty Anchor","rarity":"COMMON","set":"harbour"},{"id":"bottle-post","name":"Bottle Post","rarity":"COMMON","set":"harbour"},{"id":"net-mender","name":"Net Mender","rarity":"COMMON","set":"harbour"},{"id":"tide-pool-crab","name":"Tide Pool Crab","rarity":"COMMON","set":"harbour"},{"id":"lighthouse-keeper","name":"Lighthouse Keeper","rarity":"RARE","set":"harbour"},{"id":"octopus-juggler","name":"Octopus Juggler","rarity":"RARE","set":"harbour"},{"id":"pearl-diver","name":"Pearl Diver","rarity":"RARE","set":"harbour"},{"id":"storm-pilot","name":"Storm Pilot","rarity":"RARE","set":"harbour"},{"id":"island-whale","name":"The Island Whale","rarity":"LEGENDARY","set":"harbour"},{"id":"queen-of-low-tide","name":"Queen of Low Tide","rarity":"LEGENDARY","set":"harbour"},{"id":"tin-mouse","name":"Tin Mouse","rarity":"COMMON","set":"workshop"},{"id":"lost-screw","name":"Lost Screw","rarity":"COMMON","set":"workshop"},{"id":"oil-can-imp","name":"Oil Can Imp","rarity":"COMMON","set":"workshop"},{"id":"wind-up-duck","name":"Wind-up Duck","rarity":"COMMON","set":"workshop"},{"id":"soot-sweeper","name":"Soot Sweeper","rarity":"COMMON","set":"workshop"},{"id":"copper-beetle","name":"Copper Beetle","rarity":"COMMON","set":"workshop"},{"id":"paper-glider","name":"Paper Glider","rarity":"COMMON","set":"workshop"},{"id":"kettle-golem","name":"Kettle Golem","rarity":"COMMON","set":"workshop"},{"id":"spare-key","name":"Spare Key","rarity":"COMMON","set":"workshop"},{"id":"clockwork-heron","name":"Clockwork Heron","rarity":"RARE","set":"workshop"},{"id":"glass-blower","name":"Glass Blower","rarity":"RARE","set":"workshop"},{"id":"magnet-thief","name":"Magnet Thief","rarity":"RARE","set":"workshop"},{"id":"puppet-without-strings","name":"Puppet Without Strings","rarity":"RARE","set":"workshop"},{"id":"thirteenth-hour","name":"The Thirteenth Hour","rarity":"LEGENDARY","set":"workshop"},{"id":"brass-dragon","name":"Brass Dragon","rarity":"LEGENDARY","set":"workshop"},{"id":"pocket-comet","name":"Pocket Comet","rarity":"COMMON","set":"night-sky"},{"id":"cloud-sheep","name":"Cloud Sheep","rarity":"COMMON","set":"night-sky"},{"id":"roof-astronomer","name":"Roof Astronomer","rarity":"COMMON","set":"night-sky"},{"id":"paper-moon","name":"Paper Moon","rarity":"COMMON","set":"night-sky"},{"id":"dusk-bat","name":"Dusk Bat","rarity":"COMMON","set":"night-sky"},{"id":"stray-kite","name":"Stray Kite","rarity":"COMMON","set":"night-sky"},{"id":"firefly-jar","name":"Firefly Jar","rarity":"COMMON","set":"night-sky"},{"id":"weather-vane","name":"Weather Vane","rarity":"COMMON","set":"night-sky"},{"id":"falling-wish","name":"Falling Wish","rarity":"COMMON","set":"night-sky"},{"id":"aurora-weaver","name":"Aurora Weaver","rarity":"RARE","set":"night-sky"},{"id":"moon-ferryman","name":"Moon Ferryman","rarity":"RARE","set":"night-sky"},{"id":"eclipse-twins","name":"Eclipse Twins","rarity":"RARE","set":"night-sky"},{"id":"star-cartographer","name":"Star Cartographer","rarity":"RARE","set":"night-sky"},{"id":"great-bear-awake","name":"The Great Bear Awake","rarity":"LEGENDARY","set":"night-sky"},{"id":"keeper-of-the-dawn","name":"Keeper of the Dawn","rarity":"LEGENDARY","set":"night-sky"}],"chests":[{"id":"base","name":"Base chest","cost_gold":100,"cards_per_open":3,"weights":{"COMMON":70,"LEGENDARY":5,"RARE":25}},{"id":"premium","name":"Premium chest","cost_gold":250,"cards_per_open":5,"weights":{"COMMON":55,"LEGENDARY":10,"RARE":35},"guarantees":[{"rarity":"RARE","within":1},{"rarity":"LEGENDARY","within":4}]},{"id":"stargazer","name":"Stargazer's chest","cost_gold":150,"cards_per_open":3,"weights":{"COMMON":62,"LEGENDARY":8,"RARE":30},"sets":["night-sky"]}]}	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00
7cba61b6caac25f8	2	{"gold_initial":1000,"daily_gold":100,"rarities":[{"id":"COMMON","conversion_gold":20},{"id":"RARE","conversion_gold":20},{"id":"LEGENDARY","conversion_gold":20}],"cards":[{"id":"ember-fox","name":"Ember Fox","rarity":"COMMON","set":"forest"},{"id":"acorn-squire","name":"Acorn Squire","rarity":"COMMON","set":"forest"},{"id":"moss-toad","name":"Moss Toad","rarity":"COMMON","set":"forest"},{"id":"lantern-moth","name":"Lantern Moth","rarity":"COMMON","set":"forest"},{"id":"bramble-hare","name":"Bramble Hare","rarity":"COMMON","set":"forest"},{"id":"truffle-pig","name":"Truffle Pig","rarity":"COMMON","set":"forest"},{"id":"sleepy-dormouse","name":"Sleepy Dormouse","rarity":"COMMON","set":"forest"},{"id":"pinecone-sentry","name":"Pinecone Sentry","rarity":"COMMON","set":"forest"},{"id":"rain-snail","name":"Rain Snail","rarity":"COMMON","set":"forest"},{"id":"owl-archivist","name":"Owl Archivist","rarity":"RARE","set":"forest"},{"id":"badger-locksmith","name":"Badger Locksmith","rarity":"RARE","set":"forest"},{"id":"mushroom-choir","name":"Mushroom Choir","rarity":"RARE","set":"forest"},{"id":"wolf-of-the-fog","name":"Wolf of the Fog","rarity":"RARE","set":"forest"},{"id":"walking-oak","name":"The Walking Oak","rarity":"LEGENDARY","set":"forest"},{"id":"stag-of-first-light","name":"Stag of First Light","rarity":"LEGENDARY","set":"forest"},{"id":"dock-cat","name":"Dock Cat","rarity":"COMMON","set":"harbour"},{"id":"thieving-gull","name":"Thieving Gull","rarity":"COMMON","set":"harbour"},{"id":"hermit-landlord","name":"Hermit Landlord","rarity":"COMMON","set":"harbour"},{"id":"rope-boy","name":"Rope Boy","rarity":"COMMON","set":"harbour"},{"id":"sardine-parade","name":"Sardine Parade","rarity":"COMMON","set":"harbour"},{"id":"rusty-anchor","name":"Rusty Anchor","rarity":"COMMON","set":"harbour"},{"id":"bottle-post","name":"Bottle Post","rarity":"COMMON","set":"harbour"},{"id":"net-mender","name":"Net Mender","rarity":"COMMON","set":"harbour"},{"id":"tide-pool-crab","name":"Tide Pool Crab","rarity":"COMMON","set":"harbour"},{"id":"lighthouse-keeper","name":"Lighthouse Keeper","rarity":"RARE","set":"harbour"},{"id":"octopus-juggler","name":"Octopus Juggler","rarity":"RARE","set":"harbour"},{"id":"pearl-diver","name":"Pearl Diver","rarity":"RARE","set":"harbour"},{"id":"storm-pilot","name":"Storm Pilot","rarity":"RARE","set":"harbour"},{"id":"island-whale","name":"The Island Whale","rarity":"LEGENDARY","set":"harbour"},{"id":"queen-of-low-tide","name":"Queen of Low Tide","rarity":"LEGENDARY","set":"harbour"},{"id":"tin-mouse","name":"Tin Mouse","rarity":"COMMON","set":"workshop"},{"id":"lost-screw","name":"Lost Screw","rarity":"COMMON","set":"workshop"},{"id":"oil-can-imp","name":"Oil Can Imp","rarity":"COMMON","set":"workshop"},{"id":"wind-up-duck","name":"Wind-up Duck","rarity":"COMMON","set":"workshop"},{"id":"soot-sweeper","name":"Soot Sweeper","rarity":"COMMON","set":"workshop"},{"id":"copper-beetle","name":"Copper Beetle","rarity":"COMMON","set":"workshop"},{"id":"paper-glider","name":"Paper Glider","rarity":"COMMON","set":"workshop"},{"id":"kettle-golem","name":"Kettle Golem","rarity":"COMMON","set":"workshop"},{"id":"spare-key","name":"Spare Key","rarity":"COMMON","set":"workshop"},{"id":"clockwork-heron","name":"Clockwork Heron","rarity":"RARE","set":"workshop"},{"id":"glass-blower","name":"Glass Blower","rarity":"RARE","set":"workshop"},{"id":"magnet-thief","name":"Magnet Thief","rarity":"RARE","set":"workshop"},{"id":"puppet-without-strings","name":"Puppet Without Strings","rarity":"RARE","set":"workshop"},{"id":"thirteenth-hour","name":"The Thirteenth Hour","rarity":"LEGENDARY","set":"workshop"},{"id":"brass-dragon","name":"Brass Dragon","rarity":"LEGENDARY","set":"workshop"},{"id":"pocket-comet","name":"Pocket Comet","rarity":"COMMON","set":"night-sky"},{"id":"cloud-sheep","name":"Cloud Sheep","rarity":"COMMON","set":"night-sky"},{"id":"roof-astronomer","name":"Roof Astronomer","rarity":"COMMON","set":"night-sky"},{"id":"paper-moon","name":"Paper Moon","rarity":"COMMON","set":"night-sky"},{"id":"dusk-bat","name":"Dusk Bat","rarity":"COMMON","set":"night-sky"},{"id":"stray-kite","name":"Stray Kite","rarity":"COMMON","set":"night-sky"},{"id":"firefly-jar","name":"Firefly Jar","rarity":"COMMON","set":"night-sky"},{"id":"weather-vane","name":"Weather Vane","rarity":"COMMON","set":"night-sky"},{"id":"falling-wish","name":"Falling Wish","rarity":"COMMON","set":"night-sky"},{"id":"aurora-weaver","name":"Aurora Weaver","rarity":"RARE","set":"night-sky"},{"id":"moon-ferryman","name":"Moon Ferryman","rarity":"RARE","set":"night-sky"},{"id":"eclipse-twins","name":"Eclipse Twins","rarity":"RARE","set":"night-sky"},{"id":"star-cartographer","name":"Star Cartographer","rarity":"RARE","set":"night-sky"},{"id":"great-bear-awake","name":"The Great Bear Awake","rarity":"LEGENDARY","set":"night-sky"},{"id":"keeper-of-the-dawn","name":"Keeper of the Dawn","rarity":"LEGENDARY","set":"night-sky"}],"chests":[{"id":"base","name":"Base chest","cost_gold":100,"cards_per_open":3,"weights":{"COMMON":70,"LEGENDARY":5,"RARE":25},"guarantees":[{"rarity":"LEGENDARY","within":50}]},{"id":"premium","name":"Premium chest","cost_gold":250,"cards_per_open":5,"weights":{"COMMON":55,"LEGENDARY":10,"RARE":35},"guarantees":[{"rarity":"RARE","within":1},{"rarity":"LEGENDARY","within":4}]},{"id":"stargazer","name":"Stargazer's chest","cost_gold":150,"cards_per_open":3,"weights":{"COMMON":62,"LEGENDARY":8,"RARE":30},"sets":["night-sky"]}]}	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00
e931de70edfba66a	3	{"gold_initial":1000,"daily_gold":100,"rarities":[{"id":"COMMON","conversion_gold":20,"max_copies":2,"conversion":{"dust":1},"craft_cost":{"dust":40},"sell_for":{"dust":5}},{"id":"RARE","conversion_gold":20,"max_copies":2,"conversion":{"dust":1},"craft_cost":{"dust":40},"sell_for":{"dust":5}},{"id":"LEGENDARY","conversion_gold":20,"max_copies":2,"conversion":{"dust":1},"craft_cost":{"dust":40},"sell_for":{"dust":5}}],"cards":[{"id":"ember-fox","name":"Ember Fox","rarity":"COMMON","set":"forest"},{"id":"acorn-squire","name":"Acorn Squire","rarity":"COMMON","set":"forest"},{"id":"moss-toad","name":"Moss Toad","rarity":"COMMON","set":"forest"},{"id":"lantern-moth","name":"Lantern Moth","rarity":"COMMON","set":"forest"},{"id":"bramble-hare","name":"Bramble Hare","rarity":"COMMON","set":"forest"},{"id":"truffle-pig","name":"Truffle Pig","rarity":"COMMON","set":"forest"},{"id":"sleepy-dormouse","name":"Sleepy Dormouse","rarity":"COMMON","set":"forest"},{"id":"pinecone-sentry","name":"Pinecone Sentry","rarity":"COMMON","set":"forest"},{"id":"rain-snail","name":"Rain Snail","rarity":"COMMON","set":"forest"},{"id":"owl-archivist","name":"Owl Archivist","rarity":"RARE","set":"forest"},{"id":"badger-locksmith","name":"Badger Locksmith","rarity":"RARE","set":"forest"},{"id":"mushroom-choir","name":"Mushroom Choir","rarity":"RARE","set":"forest"},{"id":"wolf-of-the-fog","name":"Wolf of the Fog","rarity":"RARE","set":"forest"},{"id":"walking-oak","name":"The Walking Oak","rarity":"LEGENDARY","set":"forest"},{"id":"stag-of-first-light","name":"Stag of First Light","rarity":"LEGENDARY","set":"forest"},{"id":"dock-cat","name":"Dock Cat","rarity":"COMMON","set":"harbour"},{"id":"thieving-gull","name":"Thieving Gull","rarity":"COMMON","set":"harbour"},{"id":"hermit-landlord","name":"Hermit Landlord","rarity":"COMMON","set":"harbour"},{"id":"rope-boy","name":"Rope Boy","rarity":"COMMON","set":"harbour"},{"id":"sardine-parade","name":"Sardine Parade","rarity":"COMMON","set":"harbour"},{"id":"rusty-anchor","name":"Rusty Anchor","rarity":"COMMON","set":"harbour"},{"id":"bottle-post","name":"Bottle Post","rarity":"COMMON","set":"harbour"},{"id":"net-mender","name":"Net Mender","rarity":"COMMON","set":"harbour"},{"id":"tide-pool-crab","name":"Tide Pool Crab","rarity":"COMMON","set":"harbour"},{"id":"lighthouse-keeper","name":"Lighthouse Keeper","rarity":"RARE","set":"harbour"},{"id":"octopus-juggler","name":"Octopus Juggler","rarity":"RARE","set":"harbour"},{"id":"pearl-diver","name":"Pearl Diver","rarity":"RARE","set":"harbour"},{"id":"storm-pilot","name":"Storm Pilot","rarity":"RARE","set":"harbour"},{"id":"island-whale","name":"The Island Whale","rarity":"LEGENDARY","set":"harbour"},{"id":"queen-of-low-tide","name":"Queen of Low Tide","rarity":"LEGENDARY","set":"harbour"},{"id":"tin-mouse","name":"Tin Mouse","rarity":"COMMON","set":"workshop"},{"id":"lost-screw","name":"Lost Screw","rarity":"COMMON","set":"workshop"},{"id":"oil-can-imp","name":"Oil Can Imp","rarity":"COMMON","set":"workshop"},{"id":"wind-up-duck","name":"Wind-up Duck","rarity":"COMMON","set":"workshop"},{"id":"soot-sweeper","name":"Soot Sweeper","rarity":"COMMON","set":"workshop"},{"id":"copper-beetle","name":"Copper Beetle","rarity":"COMMON","set":"workshop"},{"id":"paper-glider","name":"Paper Glider","rarity":"COMMON","set":"workshop"},{"id":"kettle-golem","name":"Kettle Golem","rarity":"COMMON","set":"workshop"},{"id":"spare-key","name":"Spare Key","rarity":"COMMON","set":"workshop"},{"id":"clockwork-heron","name":"Clockwork Heron","rarity":"RARE","set":"workshop"},{"id":"glass-blower","name":"Glass Blower","rarity":"RARE","set":"workshop"},{"id":"magnet-thief","name":"Magnet Thief","rarity":"RARE","set":"workshop"},{"id":"puppet-without-strings","name":"Puppet Without Strings","rarity":"RARE","set":"workshop"},{"id":"thirteenth-hour","name":"The Thirteenth Hour","rarity":"LEGENDARY","set":"workshop"},{"id":"brass-dragon","name":"Brass Dragon","rarity":"LEGENDARY","set":"workshop"},{"id":"pocket-comet","name":"Pocket Comet","rarity":"COMMON","set":"night-sky"},{"id":"cloud-sheep","name":"Cloud Sheep","rarity":"COMMON","set":"night-sky"},{"id":"roof-astronomer","name":"Roof Astronomer","rarity":"COMMON","set":"night-sky"},{"id":"paper-moon","name":"Paper Moon","rarity":"COMMON","set":"night-sky"},{"id":"dusk-bat","name":"Dusk Bat","rarity":"COMMON","set":"night-sky"},{"id":"stray-kite","name":"Stray Kite","rarity":"COMMON","set":"night-sky"},{"id":"firefly-jar","name":"Firefly Jar","rarity":"COMMON","set":"night-sky"},{"id":"weather-vane","name":"Weather Vane","rarity":"COMMON","set":"night-sky"},{"id":"falling-wish","name":"Falling Wish","rarity":"COMMON","set":"night-sky"},{"id":"aurora-weaver","name":"Aurora Weaver","rarity":"RARE","set":"night-sky"},{"id":"moon-ferryman","name":"Moon Ferryman","rarity":"RARE","set":"night-sky"},{"id":"eclipse-twins","name":"Eclipse Twins","rarity":"RARE","set":"night-sky"},{"id":"star-cartographer","name":"Star Cartographer","rarity":"RARE","set":"night-sky"},{"id":"great-bear-awake","name":"The Great Bear Awake","rarity":"LEGENDARY","set":"night-sky"},{"id":"keeper-of-the-dawn","name":"Keeper of the Dawn","rarity":"LEGENDARY","set":"night-sky"},{"id":"pennant","name":"Pennant","rarity":"COMMON","set":"parade"},{"id":"herald","name":"Herald","rarity":"RARE","set":"parade"},{"id":"marshal","name":"Marshal","rarity":"RARE","set":"guests"},{"id":"keepsake","name":"Keepsake","rarity":"COMMON","set":"gifts"}],"chests":[{"id":"base","name":"Base chest","cost_gold":100,"cards_per_open":3,"weights":{"COMMON":70,"LEGENDARY":5,"RARE":25},"guarantees":[{"rarity":"LEGENDARY","within":50}]},{"id":"premium","name":"Premium chest","cost_gold":250,"cards_per_open":5,"weights":{"COMMON":55,"LEGENDARY":10,"RARE":35},"guarantees":[{"rarity":"RARE","within":1},{"rarity":"LEGENDARY","within":4}]},{"id":"stargazer","name":"Stargazer's chest","cost_gold":150,"cards_per_open":3,"weights":{"COMMON":62,"LEGENDARY":8,"RARE":30},"sets":["night-sky"]},{"id":"banner","name":"Banner","cost_gold":0,"cards_per_open":1,"weights":{"COMMON":90,"RARE":10},"sets":["parade"],"guarantees":[{"rarity":"RARE","within":8,"ramp":[{"from":4,"step":10}]}],"cost":{"gems":10},"bonus":{"dust":1},"limit":{"count":100,"per":"day"},"duplicates":"allowed","featured":[{"rarity":"RARE","cards":["marshal"],"chance":50,"sure_after":1}],"counter_group":"banners"}],"currencies":[{"id":"gems","name":"Gems"},{"id":"dust","name":"Dust","cap":10000}],"offers":[{"id":"pouch","name":"Pouch","cost":{"gold":300},"gives":{"currencies":{"dust":50}},"limit":{"count":1,"per":"ever"}},{"id":"gems","name":"Gems","gives":{"currencies":{"gems":100}},"products":{"apple":"gems_100","google":"gems_100","studio":"gems_100"}}],"restrictions":[{"under_age":18,"paid_per_month":{"gems":300}}]}	2030-01-15 12:00:00+00	\N
\.


--
-- Data for Name: chest_open_items; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chest_open_items (id, chest_open_id, user_id, created_at, converted_gold, card_id, rarity, outcome_type, drawn_card_id, other_converted) FROM stdin;
1	01a2caa6-97f3-7005-aeac-17fb8655d909	1	2030-01-15 12:00:00+00	\N	thirteenth-hour	LEGENDARY	NEW	\N	\N
2	01a2caa6-97f3-7005-aeac-17fb8655d909	1	2030-01-15 12:00:00+00	\N	oil-can-imp	COMMON	NEW	\N	\N
3	01a2caa6-97f3-7005-aeac-17fb8655d909	1	2030-01-15 12:00:00+00	\N	firefly-jar	COMMON	NEW	\N	\N
4	01a2caa6-97fb-7a4c-87b8-8e13532fb90d	1	2030-01-15 12:00:00+00	\N	weather-vane	COMMON	NEW	\N	\N
5	01a2caa6-97fb-7a4c-87b8-8e13532fb90d	1	2030-01-15 12:00:00+00	\N	tide-pool-crab	COMMON	NEW	\N	\N
6	01a2caa6-97fb-7a4c-87b8-8e13532fb90d	1	2030-01-15 12:00:00+00	\N	falling-wish	COMMON	NEW	\N	\N
7	01a2caa6-97fd-748a-ae98-d379342c3dff	1	2030-01-15 12:00:00+00	\N	rusty-anchor	COMMON	NEW	\N	\N
8	01a2caa6-97fd-748a-ae98-d379342c3dff	1	2030-01-15 12:00:00+00	\N	rain-snail	COMMON	NEW	\N	\N
9	01a2caa6-97fd-748a-ae98-d379342c3dff	1	2030-01-15 12:00:00+00	\N	wolf-of-the-fog	RARE	NEW	\N	\N
10	01a2caa6-97ff-7278-bb93-d08d06eae73d	1	2030-01-15 12:00:00+00	\N	island-whale	LEGENDARY	NEW	\N	\N
11	01a2caa6-97ff-7278-bb93-d08d06eae73d	1	2030-01-15 12:00:00+00	\N	stray-kite	COMMON	NEW	\N	\N
12	01a2caa6-97ff-7278-bb93-d08d06eae73d	1	2030-01-15 12:00:00+00	\N	ember-fox	COMMON	NEW	\N	\N
13	01a2caa6-9804-74ed-aec8-978bd5853879	1	2030-01-15 12:00:00+00	\N	pinecone-sentry	COMMON	NEW	\N	\N
14	01a2caa6-9804-74ed-aec8-978bd5853879	1	2030-01-15 12:00:00+00	\N	aurora-weaver	RARE	NEW	\N	\N
15	01a2caa6-9804-74ed-aec8-978bd5853879	1	2030-01-15 12:00:00+00	\N	kettle-golem	COMMON	NEW	\N	\N
16	01a2caa6-9806-733e-a796-71a1375abc24	1	2030-01-15 12:00:00+00	\N	spare-key	COMMON	NEW	\N	\N
17	01a2caa6-9806-733e-a796-71a1375abc24	1	2030-01-15 12:00:00+00	\N	acorn-squire	COMMON	NEW	\N	\N
18	01a2caa6-9806-733e-a796-71a1375abc24	1	2030-01-15 12:00:00+00	\N	rope-boy	COMMON	NEW	\N	\N
19	01a2caa6-9808-7e94-9596-1f211e1e9152	1	2030-01-15 12:00:00+00	\N	star-cartographer	RARE	NEW	\N	\N
20	01a2caa6-9808-7e94-9596-1f211e1e9152	1	2030-01-15 12:00:00+00	\N	bramble-hare	COMMON	NEW	\N	\N
21	01a2caa6-9808-7e94-9596-1f211e1e9152	1	2030-01-15 12:00:00+00	\N	mushroom-choir	RARE	NEW	\N	\N
22	01a2caa6-9809-7ecc-bba3-e4812b101518	1	2030-01-15 12:00:00+00	\N	paper-glider	COMMON	NEW	\N	\N
23	01a2caa6-9809-7ecc-bba3-e4812b101518	1	2030-01-15 12:00:00+00	\N	soot-sweeper	COMMON	NEW	\N	\N
24	01a2caa6-9809-7ecc-bba3-e4812b101518	1	2030-01-15 12:00:00+00	\N	dock-cat	COMMON	NEW	\N	\N
25	01a2caa6-980e-7daf-8a62-325bcc666325	1	2030-01-15 12:00:00+00	\N	sardine-parade	COMMON	NEW	\N	\N
26	01a2caa6-980e-7daf-8a62-325bcc666325	1	2030-01-15 12:00:00+00	\N	queen-of-low-tide	LEGENDARY	NEW	\N	\N
27	01a2caa6-980e-7daf-8a62-325bcc666325	1	2030-01-15 12:00:00+00	\N	owl-archivist	RARE	NEW	\N	\N
28	01a2caa6-9813-7113-8633-f0c7ac3c6292	1	2030-01-15 12:00:00+00	\N	net-mender	COMMON	NEW	\N	\N
29	01a2caa6-9813-7113-8633-f0c7ac3c6292	1	2030-01-15 12:00:00+00	\N	glass-blower	RARE	NEW	\N	\N
30	01a2caa6-9813-7113-8633-f0c7ac3c6292	1	2030-01-15 12:00:00+00	\N	tin-mouse	COMMON	NEW	\N	\N
31	01a2caa6-981f-7d53-b735-a97d49d7cab5	1	2030-01-15 12:00:00+00	\N	pearl-diver	RARE	NEW	\N	\N
32	01a2caa6-981f-7d53-b735-a97d49d7cab5	1	2030-01-15 12:00:00+00	\N	lantern-moth	COMMON	NEW	\N	\N
33	01a2caa6-981f-7d53-b735-a97d49d7cab5	1	2030-01-15 12:00:00+00	\N	hermit-landlord	COMMON	NEW	\N	\N
34	01a2caa6-9822-77f6-b112-a1bfd8ef5a0f	1	2030-01-15 12:00:00+00	\N	thieving-gull	COMMON	NEW	\N	\N
35	01a2caa6-9822-77f6-b112-a1bfd8ef5a0f	1	2030-01-15 12:00:00+00	\N	eclipse-twins	RARE	NEW	\N	\N
36	01a2caa6-9822-77f6-b112-a1bfd8ef5a0f	1	2030-01-15 12:00:00+00	\N	magnet-thief	RARE	NEW	\N	\N
37	01a2caa6-9829-7695-b40d-5773eeac2c51	1	2030-01-15 12:00:00+00	\N	moon-ferryman	RARE	NEW	\N	\N
38	01a2caa6-9829-7695-b40d-5773eeac2c51	1	2030-01-15 12:00:00+00	\N	pocket-comet	COMMON	NEW	\N	\N
39	01a2caa6-9829-7695-b40d-5773eeac2c51	1	2030-01-15 12:00:00+00	\N	moss-toad	COMMON	NEW	\N	\N
40	01a2caa6-9830-7c82-9345-3fb65650a738	1	2030-01-15 12:00:00+00	\N	lighthouse-keeper	RARE	NEW	\N	\N
41	01a2caa6-9830-7c82-9345-3fb65650a738	1	2030-01-15 12:00:00+00	\N	puppet-without-strings	RARE	NEW	\N	\N
42	01a2caa6-9830-7c82-9345-3fb65650a738	1	2030-01-15 12:00:00+00	\N	paper-moon	COMMON	NEW	\N	\N
43	01a2caa6-9870-7084-8605-c9bef56d6b3f	1	2030-01-15 12:00:00+00	\N	bottle-post	COMMON	NEW	\N	\N
44	01a2caa6-9870-7084-8605-c9bef56d6b3f	1	2030-01-15 12:00:00+00	\N	cloud-sheep	COMMON	NEW	\N	\N
45	01a2caa6-9870-7084-8605-c9bef56d6b3f	1	2030-01-15 12:00:00+00	\N	dusk-bat	COMMON	NEW	\N	\N
46	01a2caa6-99f6-74e3-8e6d-ef65b024ce88	2	2030-01-15 12:00:00+00	\N	net-mender	COMMON	NEW	\N	\N
47	01a2caa6-99f6-74e3-8e6d-ef65b024ce88	2	2030-01-15 12:00:00+00	\N	tin-mouse	COMMON	NEW	\N	\N
48	01a2caa6-99f6-74e3-8e6d-ef65b024ce88	2	2030-01-15 12:00:00+00	\N	pearl-diver	RARE	NEW	\N	\N
49	01a2caa6-9c54-7f07-a2d7-5dca3fbd37f0	1	2030-01-15 12:00:00+00	\N	pennant	COMMON	NEW	\N	\N
50	01a2caa6-9c55-7024-bf9a-728fd2d816ac	1	2030-01-15 12:00:00+00	\N	pennant	COMMON	COPY	\N	\N
51	01a2caa6-9c55-7040-ac63-e681d97cc340	1	2030-01-15 12:00:00+00	20	\N	COMMON	CONVERTED	pennant	{"dust": 1}
52	01a2caa6-9c55-7066-82c4-088f58a55df0	1	2030-01-15 12:00:00+00	20	\N	COMMON	CONVERTED	pennant	{"dust": 1}
53	01a2caa6-9c55-7083-8fb5-3e5cf46f6d01	1	2030-01-15 12:00:00+00	20	\N	COMMON	CONVERTED	pennant	{"dust": 1}
54	01a2caa6-9c55-70a5-8dc3-e312eac7d888	1	2030-01-15 12:00:00+00	20	\N	COMMON	CONVERTED	pennant	{"dust": 1}
55	01a2caa6-9c55-70be-b26c-367b0ddb7f27	1	2030-01-15 12:00:00+00	\N	marshal	RARE	NEW	\N	\N
56	01a2caa6-9c55-70ea-a4db-a85a2beae845	1	2030-01-15 12:00:00+00	\N	marshal	RARE	COPY	\N	\N
57	01a2caa6-9c55-712b-99b1-7243b71b9e82	1	2030-01-15 12:00:00+00	20	\N	COMMON	CONVERTED	pennant	{"dust": 1}
58	01a2caa6-9c55-714a-91db-9ea5dc25c778	1	2030-01-15 12:00:00+00	20	\N	COMMON	CONVERTED	pennant	{"dust": 1}
59	01a2caa6-9c8e-7b47-8b0e-5b1f90d9f54e	4	2030-01-15 12:00:00+00	\N	pennant	COMMON	NEW	\N	\N
60	01a2caa6-9c8e-7bd0-9d90-02fecf76e02b	4	2030-01-15 12:00:00+00	\N	pennant	COMMON	COPY	\N	\N
61	01a2caa6-9c8e-7bf9-a80a-58205597028d	4	2030-01-15 12:00:00+00	20	\N	COMMON	CONVERTED	pennant	{"dust": 1}
62	01a2caa6-9c8e-7c32-8ffc-69ccdab47257	4	2030-01-15 12:00:00+00	20	\N	COMMON	CONVERTED	pennant	{"dust": 1}
63	01a2caa6-9c8e-7c6a-8334-9d641a13b020	4	2030-01-15 12:00:00+00	\N	marshal	RARE	NEW	\N	\N
64	01a2caa6-9c8e-7c8b-8efb-6a159fc6d2a0	4	2030-01-15 12:00:00+00	20	\N	COMMON	CONVERTED	pennant	{"dust": 1}
65	01a2caa6-9c8e-7cab-abb5-d98085a68be1	4	2030-01-15 12:00:00+00	20	\N	COMMON	CONVERTED	pennant	{"dust": 1}
66	01a2caa6-9c8e-7cc5-85c1-7125b576f31b	4	2030-01-15 12:00:00+00	20	\N	COMMON	CONVERTED	pennant	{"dust": 1}
67	01a2caa6-9c8e-7ce0-9829-7e64c6709777	4	2030-01-15 12:00:00+00	20	\N	COMMON	CONVERTED	pennant	{"dust": 1}
68	01a2caa6-9c8e-7d10-9d4d-913e171cf491	4	2030-01-15 12:00:00+00	20	\N	COMMON	CONVERTED	pennant	{"dust": 1}
69	01a2caa6-a336-7c26-bda3-0c030aeeae2b	1	2030-01-15 12:00:00+00	20	\N	COMMON	CONVERTED	pennant	{"dust": 1}
\.


--
-- Data for Name: chest_opens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chest_opens (id, user_id, player_version, spent_gold, created_at, chest_id, catalog_version, idempotency_key, other_spent, other_credited) FROM stdin;
01a2caa6-97f3-7005-aeac-17fb8655d909	1	4	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-1	\N	\N
01a2caa6-97fb-7a4c-87b8-8e13532fb90d	1	5	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-2	\N	\N
01a2caa6-97fd-748a-ae98-d379342c3dff	1	6	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-3	\N	\N
01a2caa6-97ff-7278-bb93-d08d06eae73d	1	7	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-4	\N	\N
01a2caa6-9804-74ed-aec8-978bd5853879	1	8	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-5	\N	\N
01a2caa6-9806-733e-a796-71a1375abc24	1	9	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-6	\N	\N
01a2caa6-9808-7e94-9596-1f211e1e9152	1	10	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-7	\N	\N
01a2caa6-9809-7ecc-bba3-e4812b101518	1	11	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-8	\N	\N
01a2caa6-980e-7daf-8a62-325bcc666325	1	12	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-9	\N	\N
01a2caa6-9813-7113-8633-f0c7ac3c6292	1	13	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-10	\N	\N
01a2caa6-981f-7d53-b735-a97d49d7cab5	1	14	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-11	\N	\N
01a2caa6-9822-77f6-b112-a1bfd8ef5a0f	1	15	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-12	\N	\N
01a2caa6-9829-7695-b40d-5773eeac2c51	1	16	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-13	\N	\N
01a2caa6-9830-7c82-9345-3fb65650a738	1	17	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-14	\N	\N
01a2caa6-9870-7084-8605-c9bef56d6b3f	1	19	100	2030-01-15 12:00:00+00	base	7cba61b6caac25f8	key-15	\N	\N
01a2caa6-99f6-74e3-8e6d-ef65b024ce88	2	2	100	2030-01-15 12:00:00+00	base	7cba61b6caac25f8	\N	\N	\N
01a2caa6-9c54-7f07-a2d7-5dca3fbd37f0	1	32	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c54-7f07-a2d7-5dca3fbd37f0	{"gems": 10}	{"dust": 1}
01a2caa6-9c55-7024-bf9a-728fd2d816ac	1	33	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c55-7024-bf9a-728fd2d816ac	{"gems": 10}	{"dust": 1}
01a2caa6-9c55-7040-ac63-e681d97cc340	1	34	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c55-7040-ac63-e681d97cc340	{"gems": 10}	{"dust": 2}
01a2caa6-9c55-7066-82c4-088f58a55df0	1	35	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c55-7066-82c4-088f58a55df0	{"gems": 10}	{"dust": 2}
01a2caa6-9c55-7083-8fb5-3e5cf46f6d01	1	36	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c55-7083-8fb5-3e5cf46f6d01	{"gems": 10}	{"dust": 2}
01a2caa6-9c55-70a5-8dc3-e312eac7d888	1	37	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c55-70a5-8dc3-e312eac7d888	{"gems": 10}	{"dust": 2}
01a2caa6-9c55-70be-b26c-367b0ddb7f27	1	38	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c55-70be-b26c-367b0ddb7f27	{"gems": 10}	{"dust": 1}
01a2caa6-9c55-70ea-a4db-a85a2beae845	1	39	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c55-70ea-a4db-a85a2beae845	{"gems": 10}	{"dust": 1}
01a2caa6-9c55-712b-99b1-7243b71b9e82	1	40	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c55-712b-99b1-7243b71b9e82	{"gems": 10}	{"dust": 2}
01a2caa6-9c55-714a-91db-9ea5dc25c778	1	41	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c55-714a-91db-9ea5dc25c778	{"gems": 10}	{"dust": 2}
01a2caa6-9c8e-7b47-8b0e-5b1f90d9f54e	4	3	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c8e-7b47-8b0e-5b1f90d9f54e	{"gems": 10}	{"dust": 1}
01a2caa6-9c8e-7bd0-9d90-02fecf76e02b	4	4	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c8e-7bd0-9d90-02fecf76e02b	{"gems": 10}	{"dust": 1}
01a2caa6-9c8e-7bf9-a80a-58205597028d	4	5	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c8e-7bf9-a80a-58205597028d	{"gems": 10}	{"dust": 2}
01a2caa6-9c8e-7c32-8ffc-69ccdab47257	4	6	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c8e-7c32-8ffc-69ccdab47257	{"gems": 10}	{"dust": 2}
01a2caa6-9c8e-7c6a-8334-9d641a13b020	4	7	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c8e-7c6a-8334-9d641a13b020	{"gems": 10}	{"dust": 1}
01a2caa6-9c8e-7c8b-8efb-6a159fc6d2a0	4	8	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c8e-7c8b-8efb-6a159fc6d2a0	{"gems": 10}	{"dust": 2}
01a2caa6-9c8e-7cab-abb5-d98085a68be1	4	9	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c8e-7cab-abb5-d98085a68be1	{"gems": 10}	{"dust": 2}
01a2caa6-9c8e-7cc5-85c1-7125b576f31b	4	10	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c8e-7cc5-85c1-7125b576f31b	{"gems": 10}	{"dust": 2}
01a2caa6-9c8e-7ce0-9829-7e64c6709777	4	11	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c8e-7ce0-9829-7e64c6709777	{"gems": 10}	{"dust": 2}
01a2caa6-9c8e-7d10-9d4d-913e171cf491	4	12	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	\t01a2caa6-9c8e-7d10-9d4d-913e171cf491	{"gems": 10}	{"dust": 2}
01a2caa6-a336-7c26-bda3-0c030aeeae2b	1	45	0	2030-01-15 12:00:00+00	banner	e931de70edfba66a	key-27	{"gems": 10}	{"dust": 2}
\.


--
-- Data for Name: chests; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chests (id, name, cost_gold, cards_per_open, created_at, other_cost) FROM stdin;
base	Base chest	100	3	2030-01-15 12:00:00+00	\N
premium	Premium chest	250	5	2030-01-15 12:00:00+00	\N
stargazer	Stargazer's chest	150	3	2030-01-15 12:00:00+00	\N
banner	Banner	0	1	2030-01-15 12:00:00+00	{"gems": 10}
\.


--
-- Data for Name: currency_transactions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.currency_transactions (id, user_id, player_version, amount, balance_after, created_at, reference_id, currency, type, reason) FROM stdin;
25	1	21	10	10	2030-01-15 12:00:00+00	\N	dust	CREDIT	ADMIN_GRANT
26	1	21	25	25	2030-01-15 12:00:00+00	\N	gems	CREDIT	ADMIN_GRANT
28	1	22	50	60	2030-01-15 12:00:00+00	\N	dust	CREDIT	OFFER_BUY
29	1	23	40	20	2030-01-15 12:00:00+00	\N	dust	DEBIT	CARD_CRAFT
30	1	24	5	25	2030-01-15 12:00:00+00	\N	dust	CREDIT	CARD_SALE
31	1	26	100	125	2030-01-15 12:00:00+00	\N	gems	CREDIT	STORE_PURCHASE
32	1	27	100	225	2030-01-15 12:00:00+00	\N	gems	CREDIT	STORE_PURCHASE
33	1	28	100	325	2030-01-15 12:00:00+00	\N	gems	CREDIT	STORE_PURCHASE
34	1	30	100	425	2030-01-15 12:00:00+00	\N	gems	CREDIT	STORE_PURCHASE
35	1	31	100	325	2030-01-15 12:00:00+00	\N	gems	DEBIT	STORE_REFUND
36	1	32	10	315	2030-01-15 12:00:00+00	01a2caa6-9c54-7f07-a2d7-5dca3fbd37f0	gems	DEBIT	CHEST_OPEN
37	1	32	1	26	2030-01-15 12:00:00+00	01a2caa6-9c54-7f07-a2d7-5dca3fbd37f0	dust	CREDIT	CHEST_BONUS
38	1	33	10	305	2030-01-15 12:00:00+00	01a2caa6-9c55-7024-bf9a-728fd2d816ac	gems	DEBIT	CHEST_OPEN
39	1	33	1	27	2030-01-15 12:00:00+00	01a2caa6-9c55-7024-bf9a-728fd2d816ac	dust	CREDIT	CHEST_BONUS
40	1	34	10	295	2030-01-15 12:00:00+00	01a2caa6-9c55-7040-ac63-e681d97cc340	gems	DEBIT	CHEST_OPEN
42	1	34	1	28	2030-01-15 12:00:00+00	01a2caa6-9c55-7040-ac63-e681d97cc340	dust	CREDIT	DUPLICATE_CONVERT
43	1	34	1	29	2030-01-15 12:00:00+00	01a2caa6-9c55-7040-ac63-e681d97cc340	dust	CREDIT	CHEST_BONUS
44	1	35	10	285	2030-01-15 12:00:00+00	01a2caa6-9c55-7066-82c4-088f58a55df0	gems	DEBIT	CHEST_OPEN
46	1	35	1	30	2030-01-15 12:00:00+00	01a2caa6-9c55-7066-82c4-088f58a55df0	dust	CREDIT	DUPLICATE_CONVERT
47	1	35	1	31	2030-01-15 12:00:00+00	01a2caa6-9c55-7066-82c4-088f58a55df0	dust	CREDIT	CHEST_BONUS
48	1	36	10	275	2030-01-15 12:00:00+00	01a2caa6-9c55-7083-8fb5-3e5cf46f6d01	gems	DEBIT	CHEST_OPEN
50	1	36	1	32	2030-01-15 12:00:00+00	01a2caa6-9c55-7083-8fb5-3e5cf46f6d01	dust	CREDIT	DUPLICATE_CONVERT
51	1	36	1	33	2030-01-15 12:00:00+00	01a2caa6-9c55-7083-8fb5-3e5cf46f6d01	dust	CREDIT	CHEST_BONUS
52	1	37	10	265	2030-01-15 12:00:00+00	01a2caa6-9c55-70a5-8dc3-e312eac7d888	gems	DEBIT	CHEST_OPEN
54	1	37	1	34	2030-01-15 12:00:00+00	01a2caa6-9c55-70a5-8dc3-e312eac7d888	dust	CREDIT	DUPLICATE_CONVERT
55	1	37	1	35	2030-01-15 12:00:00+00	01a2caa6-9c55-70a5-8dc3-e312eac7d888	dust	CREDIT	CHEST_BONUS
56	1	38	10	255	2030-01-15 12:00:00+00	01a2caa6-9c55-70be-b26c-367b0ddb7f27	gems	DEBIT	CHEST_OPEN
57	1	38	1	36	2030-01-15 12:00:00+00	01a2caa6-9c55-70be-b26c-367b0ddb7f27	dust	CREDIT	CHEST_BONUS
58	1	39	10	245	2030-01-15 12:00:00+00	01a2caa6-9c55-70ea-a4db-a85a2beae845	gems	DEBIT	CHEST_OPEN
59	1	39	1	37	2030-01-15 12:00:00+00	01a2caa6-9c55-70ea-a4db-a85a2beae845	dust	CREDIT	CHEST_BONUS
60	1	40	10	235	2030-01-15 12:00:00+00	01a2caa6-9c55-712b-99b1-7243b71b9e82	gems	DEBIT	CHEST_OPEN
62	1	40	1	38	2030-01-15 12:00:00+00	01a2caa6-9c55-712b-99b1-7243b71b9e82	dust	CREDIT	DUPLICATE_CONVERT
63	1	40	1	39	2030-01-15 12:00:00+00	01a2caa6-9c55-712b-99b1-7243b71b9e82	dust	CREDIT	CHEST_BONUS
64	1	41	10	225	2030-01-15 12:00:00+00	01a2caa6-9c55-714a-91db-9ea5dc25c778	gems	DEBIT	CHEST_OPEN
66	1	41	1	40	2030-01-15 12:00:00+00	01a2caa6-9c55-714a-91db-9ea5dc25c778	dust	CREDIT	DUPLICATE_CONVERT
67	1	41	1	41	2030-01-15 12:00:00+00	01a2caa6-9c55-714a-91db-9ea5dc25c778	dust	CREDIT	CHEST_BONUS
68	4	2	100	100	2030-01-15 12:00:00+00	\N	gems	CREDIT	STORE_PURCHASE
69	4	3	10	90	2030-01-15 12:00:00+00	01a2caa6-9c8e-7b47-8b0e-5b1f90d9f54e	gems	DEBIT	CHEST_OPEN
70	4	3	1	1	2030-01-15 12:00:00+00	01a2caa6-9c8e-7b47-8b0e-5b1f90d9f54e	dust	CREDIT	CHEST_BONUS
71	4	4	10	80	2030-01-15 12:00:00+00	01a2caa6-9c8e-7bd0-9d90-02fecf76e02b	gems	DEBIT	CHEST_OPEN
72	4	4	1	2	2030-01-15 12:00:00+00	01a2caa6-9c8e-7bd0-9d90-02fecf76e02b	dust	CREDIT	CHEST_BONUS
73	4	5	10	70	2030-01-15 12:00:00+00	01a2caa6-9c8e-7bf9-a80a-58205597028d	gems	DEBIT	CHEST_OPEN
75	4	5	1	3	2030-01-15 12:00:00+00	01a2caa6-9c8e-7bf9-a80a-58205597028d	dust	CREDIT	DUPLICATE_CONVERT
76	4	5	1	4	2030-01-15 12:00:00+00	01a2caa6-9c8e-7bf9-a80a-58205597028d	dust	CREDIT	CHEST_BONUS
77	4	6	10	60	2030-01-15 12:00:00+00	01a2caa6-9c8e-7c32-8ffc-69ccdab47257	gems	DEBIT	CHEST_OPEN
79	4	6	1	5	2030-01-15 12:00:00+00	01a2caa6-9c8e-7c32-8ffc-69ccdab47257	dust	CREDIT	DUPLICATE_CONVERT
80	4	6	1	6	2030-01-15 12:00:00+00	01a2caa6-9c8e-7c32-8ffc-69ccdab47257	dust	CREDIT	CHEST_BONUS
81	4	7	10	50	2030-01-15 12:00:00+00	01a2caa6-9c8e-7c6a-8334-9d641a13b020	gems	DEBIT	CHEST_OPEN
82	4	7	1	7	2030-01-15 12:00:00+00	01a2caa6-9c8e-7c6a-8334-9d641a13b020	dust	CREDIT	CHEST_BONUS
83	4	8	10	40	2030-01-15 12:00:00+00	01a2caa6-9c8e-7c8b-8efb-6a159fc6d2a0	gems	DEBIT	CHEST_OPEN
85	4	8	1	8	2030-01-15 12:00:00+00	01a2caa6-9c8e-7c8b-8efb-6a159fc6d2a0	dust	CREDIT	DUPLICATE_CONVERT
86	4	8	1	9	2030-01-15 12:00:00+00	01a2caa6-9c8e-7c8b-8efb-6a159fc6d2a0	dust	CREDIT	CHEST_BONUS
87	4	9	10	30	2030-01-15 12:00:00+00	01a2caa6-9c8e-7cab-abb5-d98085a68be1	gems	DEBIT	CHEST_OPEN
89	4	9	1	10	2030-01-15 12:00:00+00	01a2caa6-9c8e-7cab-abb5-d98085a68be1	dust	CREDIT	DUPLICATE_CONVERT
90	4	9	1	11	2030-01-15 12:00:00+00	01a2caa6-9c8e-7cab-abb5-d98085a68be1	dust	CREDIT	CHEST_BONUS
91	4	10	10	20	2030-01-15 12:00:00+00	01a2caa6-9c8e-7cc5-85c1-7125b576f31b	gems	DEBIT	CHEST_OPEN
93	4	10	1	12	2030-01-15 12:00:00+00	01a2caa6-9c8e-7cc5-85c1-7125b576f31b	dust	CREDIT	DUPLICATE_CONVERT
94	4	10	1	13	2030-01-15 12:00:00+00	01a2caa6-9c8e-7cc5-85c1-7125b576f31b	dust	CREDIT	CHEST_BONUS
95	4	11	10	10	2030-01-15 12:00:00+00	01a2caa6-9c8e-7ce0-9829-7e64c6709777	gems	DEBIT	CHEST_OPEN
97	4	11	1	14	2030-01-15 12:00:00+00	01a2caa6-9c8e-7ce0-9829-7e64c6709777	dust	CREDIT	DUPLICATE_CONVERT
98	4	11	1	15	2030-01-15 12:00:00+00	01a2caa6-9c8e-7ce0-9829-7e64c6709777	dust	CREDIT	CHEST_BONUS
99	4	12	10	0	2030-01-15 12:00:00+00	01a2caa6-9c8e-7d10-9d4d-913e171cf491	gems	DEBIT	CHEST_OPEN
101	4	12	1	16	2030-01-15 12:00:00+00	01a2caa6-9c8e-7d10-9d4d-913e171cf491	dust	CREDIT	DUPLICATE_CONVERT
102	4	12	1	17	2030-01-15 12:00:00+00	01a2caa6-9c8e-7d10-9d4d-913e171cf491	dust	CREDIT	CHEST_BONUS
103	1	42	3	44	2030-01-15 12:00:00+00	\N	dust	CREDIT	MAIL_CLAIM
105	1	43	3	47	2030-01-15 12:00:00+00	\N	dust	CREDIT	MAIL_CLAIM
107	1	43	1	48	2030-01-15 12:00:00+00	\N	dust	CREDIT	DUPLICATE_CONVERT
109	1	45	10	215	2030-01-15 12:00:00+00	01a2caa6-a336-7c26-bda3-0c030aeeae2b	gems	DEBIT	CHEST_OPEN
111	1	45	1	49	2030-01-15 12:00:00+00	01a2caa6-a336-7c26-bda3-0c030aeeae2b	dust	CREDIT	DUPLICATE_CONVERT
112	1	45	1	50	2030-01-15 12:00:00+00	01a2caa6-a336-7c26-bda3-0c030aeeae2b	dust	CREDIT	CHEST_BONUS
\.


--
-- Data for Name: distribution; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.distribution (only_row, dropped_keys, per_player) FROM stdin;
t	\N	f
\.


--
-- Data for Name: economy_totals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.economy_totals (day, shard, amount, kind, catalog_version, chest_id, name, currency) FROM stdin;
2030-01-15	-1	-300	debits			OFFER_BUY	gold
2030-01-15	-1	12	free_slots	315ba1c4d2e2f05d	base	RARE	
2030-01-15	-1	25	currency			ADMIN_GRANT	gems
2030-01-15	-1	3	free_slots	315ba1c4d2e2f05d	base	LEGENDARY	
2030-01-15	-1	-1600	gold			CHEST_OPEN	
2030-01-15	-1	20	opens	e931de70edfba66a	banner		
2030-01-15	-1	14	currency			DUPLICATE_CONVERT	dust
2030-01-15	-1	5	currency			CARD_SALE	dust
2030-01-15	-1	3	free_slots	e931de70edfba66a	banner	RARE	
2030-01-15	-1	360000000	expected_slots	e931de70edfba66a	banner	RARE	
2030-01-15	-1	500	currency			STORE_PURCHASE	gems
2030-01-15	-1	6	currency			MAIL_CLAIM	dust
2030-01-15	-1	2	opens	7cba61b6caac25f8	base		
2030-01-15	-1	-300	gold			OFFER_BUY	
2030-01-15	-1	5000	gold			ADMIN_GRANT	
2030-01-15	-1	20	currency			CHEST_BONUS	dust
2030-01-15	-1	27	free_slots	315ba1c4d2e2f05d	base	COMMON	
2030-01-15	-1	5	free_slots	7cba61b6caac25f8	base	COMMON	
2030-01-15	-1	14	opens	315ba1c4d2e2f05d	base		
2030-01-15	-1	1	free_slots	7cba61b6caac25f8	base	RARE	
2030-01-15	-1	-100	currency			STORE_REFUND	gems
2030-01-15	-1	100	gold			DAILY_REWARD	
2030-01-15	-1	6000	gold			REGISTER_BONUS	
2030-01-15	-1	1640000000	expected_slots	e931de70edfba66a	banner	COMMON	
2030-01-15	-1	-100	debits			STORE_REFUND	gems
2030-01-15	-1	-40	currency			CARD_CRAFT	dust
2030-01-15	-1	20	gold			MAIL_CLAIM	
2030-01-15	-1	280	gold			DUPLICATE_CONVERT	
2030-01-15	-1	50	currency			OFFER_BUY	dust
2030-01-15	-1	17	free_slots	e931de70edfba66a	banner	COMMON	
2030-01-15	-1	-200	currency			CHEST_OPEN	gems
2030-01-15	-1	10	currency			ADMIN_GRANT	dust
\.


--
-- Data for Name: event_drops; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.event_drops (only_row, dropped) FROM stdin;
t	30
\.


--
-- Data for Name: event_outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.event_outbox (id, user_id, created_at, claimed_until, count, events) FROM stdin;
01a2caa6-9c55-7022-ae49-769a94454c99	1	2030-01-15 12:00:00+00	2020-01-01 00:00:00+00	10	[{"id":"01a2caa6-9c55-7022-ae49-769a94454c99","type":"chest.opened","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c54-7f07-a2d7-5dca3fbd37f0","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":1},"balances":{"dust":26,"gems":315,"gold":4300}}},{"id":"01a2caa6-9c55-703e-8e8b-8b791504b5e3","type":"chest.opened","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c55-7024-bf9a-728fd2d816ac","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"COPY","rarity":"COMMON","card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":1},"balances":{"dust":27,"gems":305,"gold":4300}}},{"id":"01a2caa6-9c55-7064-8998-950bd946fd54","type":"chest.opened","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c55-7040-ac63-e681d97cc340","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","drawn_card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":5},"balances":{"dust":29,"gems":295,"gold":4320}}},{"id":"01a2caa6-9c55-7082-aa27-d04719278a48","type":"chest.opened","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c55-7066-82c4-088f58a55df0","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","drawn_card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":31,"gems":285,"gold":4340}}},{"id":"01a2caa6-9c55-709f-b992-61e007454f19","type":"chest.opened","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c55-7083-8fb5-3e5cf46f6d01","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","drawn_card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":33,"gems":275,"gold":4360}}},{"id":"01a2caa6-9c55-70bd-84b8-d3c7abe58ccd","type":"chest.opened","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c55-70a5-8dc3-e312eac7d888","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","drawn_card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":35,"gems":265,"gold":4380}}},{"id":"01a2caa6-9c55-70e9-a048-631bbedf6620","type":"chest.opened","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c55-70be-b26c-367b0ddb7f27","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"NEW","rarity":"RARE","card_id":"marshal","featured":true}],"spent":{"gems":10},"received":{"dust":1},"paid_spent":{"gems":10},"balances":{"dust":36,"gems":255,"gold":4380}}},{"id":"01a2caa6-9c55-712a-b316-0047e0a85934","type":"chest.opened","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c55-70ea-a4db-a85a2beae845","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"COPY","rarity":"RARE","card_id":"marshal","featured":true}],"spent":{"gems":10},"received":{"dust":1},"paid_spent":{"gems":10},"balances":{"dust":37,"gems":245,"gold":4380}}},{"id":"01a2caa6-9c55-7147-a518-45dc567ba87b","type":"chest.opened","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c55-712b-99b1-7243b71b9e82","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","drawn_card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":39,"gems":235,"gold":4400}}},{"id":"01a2caa6-9c55-716b-8434-81609c8d4b56","type":"chest.opened","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c55-714a-91db-9ea5dc25c778","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","drawn_card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":41,"gems":225,"gold":4420}}}]
01a2caa6-9c8e-7bcd-94cd-fdcd56762a09	4	2030-01-15 12:00:00+00	2020-01-01 00:00:00+00	10	[{"id":"01a2caa6-9c8e-7bcd-94cd-fdcd56762a09","type":"chest.opened","user_id":4,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c8e-7b47-8b0e-5b1f90d9f54e","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":1},"paid_spent":{"gems":10},"balances":{"dust":1,"gems":90,"gold":1000}}},{"id":"01a2caa6-9c8e-7bf7-8b8e-8f508c1656ff","type":"chest.opened","user_id":4,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c8e-7bd0-9d90-02fecf76e02b","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"COPY","rarity":"COMMON","card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":1},"paid_spent":{"gems":10},"balances":{"dust":2,"gems":80,"gold":1000}}},{"id":"01a2caa6-9c8e-7c30-9427-6823554eac16","type":"chest.opened","user_id":4,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c8e-7bf9-a80a-58205597028d","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","drawn_card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":4,"gems":70,"gold":1020}}},{"id":"01a2caa6-9c8e-7c68-9a7e-592e6f2edb44","type":"chest.opened","user_id":4,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c8e-7c32-8ffc-69ccdab47257","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","drawn_card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":6,"gems":60,"gold":1040}}},{"id":"01a2caa6-9c8e-7c88-a668-e0e1c3487a06","type":"chest.opened","user_id":4,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c8e-7c6a-8334-9d641a13b020","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"NEW","rarity":"RARE","card_id":"marshal","featured":true}],"spent":{"gems":10},"received":{"dust":1},"paid_spent":{"gems":10},"balances":{"dust":7,"gems":50,"gold":1040}}},{"id":"01a2caa6-9c8e-7caa-b2e6-c5e4c2be7a1e","type":"chest.opened","user_id":4,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c8e-7c8b-8efb-6a159fc6d2a0","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","drawn_card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":9,"gems":40,"gold":1060}}},{"id":"01a2caa6-9c8e-7cc4-b27d-781dbf0524ea","type":"chest.opened","user_id":4,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c8e-7cab-abb5-d98085a68be1","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","drawn_card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":11,"gems":30,"gold":1080}}},{"id":"01a2caa6-9c8e-7cdf-b74b-5da966ca7117","type":"chest.opened","user_id":4,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c8e-7cc5-85c1-7125b576f31b","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","drawn_card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":13,"gems":20,"gold":1100}}},{"id":"01a2caa6-9c8e-7d0c-8ded-997366c1aabb","type":"chest.opened","user_id":4,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c8e-7ce0-9829-7e64c6709777","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","drawn_card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":15,"gems":10,"gold":1120}}},{"id":"01a2caa6-9c8e-7d4f-8a6b-d43ffa9e332c","type":"chest.opened","user_id":4,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-9c8e-7d10-9d4d-913e171cf491","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","drawn_card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":17,"gems":0,"gold":1140}}}]
01a2caa6-9cd7-7b87-97e8-a71e28265cc4	1	2030-01-15 12:00:00+00	2020-01-01 00:00:00+00	1	[{"id":"01a2caa6-9cd7-7b87-97e8-a71e28265cc4","type":"mail.claimed","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"balances":{"dust":48,"gems":225,"gold":4460},"mail_id":2,"moves":[],"received":{"dust":4,"gold":30},"spent":{}}}]
01a2caa6-9ca1-7bcf-b3a8-3e063d5d0e66	4	2030-01-15 12:00:00+00	2020-01-01 00:00:00+00	1	[{"id":"01a2caa6-9ca1-7bcf-b3a8-3e063d5d0e66","type":"purchase.refunded","user_id":4,"created_at":"2030-01-15T12:00:00Z","data":{"balances":{"dust":17,"gems":0,"gold":1140},"debts":{"gems":100},"moves":[],"offer_id":"gems","product_id":"gems_100","purchase_id":"f0509838-4c1b-5f93-be68-916f6bd3070f","quantity":1,"received":{},"reference":"order-3","sandbox":false,"spent":{},"store":"studio"}}]
01a2caa6-9bcc-7062-9d9d-84ae4d87385c	1	2030-01-15 12:00:00+00	2020-01-01 00:00:00+00	1	[{"id":"01a2caa6-9bcc-7062-9d9d-84ae4d87385c","type":"purchase.paid","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"balances":{"dust":25,"gems":125,"gold":4300},"debts":{},"moves":[],"offer_id":"gems","product_id":"gems_100","purchase_id":"df22dad1-c084-5a59-9d79-41ab8686e9b3","quantity":1,"received":{"gems":100},"reference":"GPA.0000-0000-0000-00001","sandbox":false,"spent":{},"store":"google"}}]
01a2caa6-9bfc-7d71-9e01-41aebd422a61	1	2030-01-15 12:00:00+00	2020-01-01 00:00:00+00	1	[{"id":"01a2caa6-9bfc-7d71-9e01-41aebd422a61","type":"purchase.paid","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"balances":{"dust":25,"gems":225,"gold":4300},"debts":{},"moves":[],"offer_id":"gems","product_id":"gems_100","purchase_id":"10130c79-abd4-5b33-9494-a8a68a4605dd","quantity":1,"received":{"gems":100},"reference":"2000000001","sandbox":false,"spent":{},"store":"apple"}}]
01a2caa6-9c10-791f-958f-bead18e9ee10	1	2030-01-15 12:00:00+00	2020-01-01 00:00:00+00	1	[{"id":"01a2caa6-9c10-791f-958f-bead18e9ee10","type":"purchase.paid","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"balances":{"dust":25,"gems":325,"gold":4300},"debts":{},"moves":[],"offer_id":"gems","product_id":"gems_100","purchase_id":"b52350a3-976d-5409-90e7-010b5527125b","quantity":1,"received":{"gems":100},"reference":"order-1","sandbox":false,"spent":{},"store":"studio"}}]
01a2caa6-9c38-76d9-a7ff-77cfa20f12a2	1	2030-01-15 12:00:00+00	2020-01-01 00:00:00+00	1	[{"id":"01a2caa6-9c38-76d9-a7ff-77cfa20f12a2","type":"purchase.paid","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"balances":{"dust":25,"gems":425,"gold":4300},"debts":{},"moves":[],"offer_id":"gems","product_id":"gems_100","purchase_id":"22ecd472-bb6d-5ce3-9ed3-ec35c294e894","quantity":1,"received":{"gems":100},"reference":"2000000002","sandbox":false,"spent":{},"store":"apple"}}]
01a2caa6-9c4c-711d-a2f2-5a2964f56bd3	1	2030-01-15 12:00:00+00	2020-01-01 00:00:00+00	1	[{"id":"01a2caa6-9c4c-711d-a2f2-5a2964f56bd3","type":"purchase.refunded","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"balances":{"dust":25,"gems":325,"gold":4300},"debts":{},"moves":[],"offer_id":"gems","paid_spent":{"gems":100},"product_id":"gems_100","purchase_id":"22ecd472-bb6d-5ce3-9ed3-ec35c294e894","quantity":1,"received":{},"reference":"2000000002","sandbox":false,"spent":{"gems":100},"store":"apple"}}]
01a2caa6-9c79-7944-8724-5ab8e2374464	4	2030-01-15 12:00:00+00	2020-01-01 00:00:00+00	1	[{"id":"01a2caa6-9c79-7944-8724-5ab8e2374464","type":"purchase.paid","user_id":4,"created_at":"2030-01-15T12:00:00Z","data":{"balances":{"dust":0,"gems":100,"gold":1000},"debts":{},"moves":[],"offer_id":"gems","product_id":"gems_100","purchase_id":"f0509838-4c1b-5f93-be68-916f6bd3070f","quantity":1,"received":{"gems":100},"reference":"order-3","sandbox":false,"spent":{},"store":"studio"}}]
01a2caa6-9cbb-7e43-9bae-171b1c432f1a	1	2030-01-15 12:00:00+00	2020-01-01 00:00:00+00	1	[{"id":"01a2caa6-9cbb-7e43-9bae-171b1c432f1a","type":"mail.claimed","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"balances":{"dust":44,"gems":225,"gold":4430},"mail_id":1,"moves":[{"card_id":"keepsake","delta":1}],"received":{"dust":3,"gold":10},"spent":{}}}]
01a2caa6-a336-7cb6-ace7-b795bea54f90	1	2030-01-15 12:00:00+00	2020-01-01 00:00:00+00	1	[{"id":"01a2caa6-a336-7cb6-ace7-b795bea54f90","type":"chest.opened","user_id":1,"created_at":"2030-01-15T12:00:00Z","data":{"open_id":"01a2caa6-a336-7c26-bda3-0c030aeeae2b","chest_id":"banner","catalog_version":"e931de70edfba66a","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","drawn_card_id":"pennant"}],"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":50,"gems":215,"gold":4480}}}]
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (user_id, created_at, key, endpoint, request_hash, response_body, is_open) FROM stdin;
1	2030-01-15 12:00:00+00	key-1	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01a2caa6-97f3-7005-aeac-17fb8655d909","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":6000,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"LEGENDARY","card_id":"thirteenth-hour","name":"The Thirteenth Hour","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"oil-can-imp","name":"Oil Can Imp","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"firefly-jar","name":"Firefly Jar","converted_gold":null}],"roll":{"commitment":"1c1dcf3539c8b954d0eae2e30975ee09efcedf87bcc415ef6a92da8a9f93b02f","client_seed":"server-29c28cda","nonce":0,"catalog_version":"315ba1c4d2e2f05d"},"spent":{"gold":100},"received":{},"balances":{"gold":6000}}	t
1	2030-01-15 12:00:00+00	key-2	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01a2caa6-97fb-7a4c-87b8-8e13532fb90d","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5900,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"weather-vane","name":"Weather Vane","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"tide-pool-crab","name":"Tide Pool Crab","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"falling-wish","name":"Falling Wish","converted_gold":null}],"roll":{"commitment":"1c1dcf3539c8b954d0eae2e30975ee09efcedf87bcc415ef6a92da8a9f93b02f","client_seed":"server-29c28cda","nonce":1,"catalog_version":"315ba1c4d2e2f05d"},"spent":{"gold":100},"received":{},"balances":{"gold":5900}}	t
1	2030-01-15 12:00:00+00	key-3	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01a2caa6-97fd-748a-ae98-d379342c3dff","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5800,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"rusty-anchor","name":"Rusty Anchor","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"rain-snail","name":"Rain Snail","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"wolf-of-the-fog","name":"Wolf of the Fog","converted_gold":null}],"roll":{"commitment":"1c1dcf3539c8b954d0eae2e30975ee09efcedf87bcc415ef6a92da8a9f93b02f","client_seed":"server-29c28cda","nonce":2,"catalog_version":"315ba1c4d2e2f05d"},"spent":{"gold":100},"received":{},"balances":{"gold":5800}}	t
1	2030-01-15 12:00:00+00	key-4	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01a2caa6-97ff-7278-bb93-d08d06eae73d","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5700,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"LEGENDARY","card_id":"island-whale","name":"The Island Whale","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"stray-kite","name":"Stray Kite","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"ember-fox","name":"Ember Fox","converted_gold":null}],"roll":{"commitment":"1c1dcf3539c8b954d0eae2e30975ee09efcedf87bcc415ef6a92da8a9f93b02f","client_seed":"server-29c28cda","nonce":3,"catalog_version":"315ba1c4d2e2f05d"},"spent":{"gold":100},"received":{},"balances":{"gold":5700}}	t
1	2030-01-15 12:00:00+00	key-5	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01a2caa6-9804-74ed-aec8-978bd5853879","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5600,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"pinecone-sentry","name":"Pinecone Sentry","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"aurora-weaver","name":"Aurora Weaver","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"kettle-golem","name":"Kettle Golem","converted_gold":null}],"roll":{"commitment":"1c1dcf3539c8b954d0eae2e30975ee09efcedf87bcc415ef6a92da8a9f93b02f","client_seed":"server-29c28cda","nonce":4,"catalog_version":"315ba1c4d2e2f05d"},"spent":{"gold":100},"received":{},"balances":{"gold":5600}}	t
1	2030-01-15 12:00:00+00	key-6	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01a2caa6-9806-733e-a796-71a1375abc24","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5500,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"spare-key","name":"Spare Key","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"acorn-squire","name":"Acorn Squire","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"rope-boy","name":"Rope Boy","converted_gold":null}],"roll":{"commitment":"1c1dcf3539c8b954d0eae2e30975ee09efcedf87bcc415ef6a92da8a9f93b02f","client_seed":"server-29c28cda","nonce":5,"catalog_version":"315ba1c4d2e2f05d"},"spent":{"gold":100},"received":{},"balances":{"gold":5500}}	t
1	2030-01-15 12:00:00+00	key-7	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01a2caa6-9808-7e94-9596-1f211e1e9152","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5400,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"RARE","card_id":"star-cartographer","name":"Star Cartographer","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"bramble-hare","name":"Bramble Hare","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"mushroom-choir","name":"Mushroom Choir","converted_gold":null}],"roll":{"commitment":"1c1dcf3539c8b954d0eae2e30975ee09efcedf87bcc415ef6a92da8a9f93b02f","client_seed":"server-29c28cda","nonce":6,"catalog_version":"315ba1c4d2e2f05d"},"spent":{"gold":100},"received":{},"balances":{"gold":5400}}	t
1	2030-01-15 12:00:00+00	key-8	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01a2caa6-9809-7ecc-bba3-e4812b101518","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5300,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"paper-glider","name":"Paper Glider","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"soot-sweeper","name":"Soot Sweeper","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"dock-cat","name":"Dock Cat","converted_gold":null}],"roll":{"commitment":"1c1dcf3539c8b954d0eae2e30975ee09efcedf87bcc415ef6a92da8a9f93b02f","client_seed":"server-29c28cda","nonce":7,"catalog_version":"315ba1c4d2e2f05d"},"spent":{"gold":100},"received":{},"balances":{"gold":5300}}	t
1	2030-01-15 12:00:00+00	key-9	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01a2caa6-980e-7daf-8a62-325bcc666325","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5200,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"sardine-parade","name":"Sardine Parade","converted_gold":null},{"outcome_type":"NEW","rarity":"LEGENDARY","card_id":"queen-of-low-tide","name":"Queen of Low Tide","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"owl-archivist","name":"Owl Archivist","converted_gold":null}],"roll":{"commitment":"1c1dcf3539c8b954d0eae2e30975ee09efcedf87bcc415ef6a92da8a9f93b02f","client_seed":"server-29c28cda","nonce":8,"catalog_version":"315ba1c4d2e2f05d"},"spent":{"gold":100},"received":{},"balances":{"gold":5200}}	t
1	2030-01-15 12:00:00+00	key-10	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01a2caa6-9813-7113-8633-f0c7ac3c6292","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5100,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"net-mender","name":"Net Mender","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"glass-blower","name":"Glass Blower","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"tin-mouse","name":"Tin Mouse","converted_gold":null}],"roll":{"commitment":"1c1dcf3539c8b954d0eae2e30975ee09efcedf87bcc415ef6a92da8a9f93b02f","client_seed":"server-29c28cda","nonce":9,"catalog_version":"315ba1c4d2e2f05d"},"spent":{"gold":100},"received":{},"balances":{"gold":5100}}	t
1	2030-01-15 12:00:00+00	key-11	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01a2caa6-981f-7d53-b735-a97d49d7cab5","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5000,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"RARE","card_id":"pearl-diver","name":"Pearl Diver","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"lantern-moth","name":"Lantern Moth","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"hermit-landlord","name":"Hermit Landlord","converted_gold":null}],"roll":{"commitment":"1c1dcf3539c8b954d0eae2e30975ee09efcedf87bcc415ef6a92da8a9f93b02f","client_seed":"server-29c28cda","nonce":10,"catalog_version":"315ba1c4d2e2f05d"},"spent":{"gold":100},"received":{},"balances":{"gold":5000}}	t
1	2030-01-15 12:00:00+00	key-12	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01a2caa6-9822-77f6-b112-a1bfd8ef5a0f","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":4900,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"thieving-gull","name":"Thieving Gull","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"eclipse-twins","name":"Eclipse Twins","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"magnet-thief","name":"Magnet Thief","converted_gold":null}],"roll":{"commitment":"1c1dcf3539c8b954d0eae2e30975ee09efcedf87bcc415ef6a92da8a9f93b02f","client_seed":"server-29c28cda","nonce":11,"catalog_version":"315ba1c4d2e2f05d"},"spent":{"gold":100},"received":{},"balances":{"gold":4900}}	t
1	2030-01-15 12:00:00+00	key-13	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01a2caa6-9829-7695-b40d-5773eeac2c51","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":4800,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"RARE","card_id":"moon-ferryman","name":"Moon Ferryman","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"pocket-comet","name":"Pocket Comet","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"moss-toad","name":"Moss Toad","converted_gold":null}],"roll":{"commitment":"1c1dcf3539c8b954d0eae2e30975ee09efcedf87bcc415ef6a92da8a9f93b02f","client_seed":"server-29c28cda","nonce":12,"catalog_version":"315ba1c4d2e2f05d"},"spent":{"gold":100},"received":{},"balances":{"gold":4800}}	t
1	2030-01-15 12:00:00+00	key-14	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01a2caa6-9830-7c82-9345-3fb65650a738","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":4700,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"RARE","card_id":"lighthouse-keeper","name":"Lighthouse Keeper","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"puppet-without-strings","name":"Puppet Without Strings","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"paper-moon","name":"Paper Moon","converted_gold":null}],"roll":{"commitment":"1c1dcf3539c8b954d0eae2e30975ee09efcedf87bcc415ef6a92da8a9f93b02f","client_seed":"server-29c28cda","nonce":13,"catalog_version":"315ba1c4d2e2f05d"},"spent":{"gold":100},"received":{},"balances":{"gold":4700}}	t
1	2030-01-15 12:00:00+00	key-15	POST:/chests/{id}/open	86255ed555e7cacc8d9221c629f3a0a4	{"open_id":"01a2caa6-9870-7084-8605-c9bef56d6b3f","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":4600,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"bottle-post","name":"Bottle Post","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"cloud-sheep","name":"Cloud Sheep","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"dusk-bat","name":"Dusk Bat","converted_gold":null}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":0,"catalog_version":"7cba61b6caac25f8"},"spent":{"gold":100},"received":{},"balances":{"gold":4600}}	t
1	2030-01-15 12:00:00+00	key-20	POST:/chests/{id}/open	7fbe9f32c9557e3c31f7b3c2a21bff97	{"spent":{"gold":300},"received":{"dust":50},"balances":{"dust":60,"gems":25,"gold":4300},"cards":{},"moves":[]}	f
1	2030-01-15 12:00:00+00	key-21	POST:/chests/{id}/open	5db0630b82c9869c57eb17f6e6d00cd2	{"card_id":"keepsake","copies":2,"spent":{"dust":40},"received":{},"balances":{"dust":20,"gems":25,"gold":4300}}	f
1	2030-01-15 12:00:00+00	key-22	POST:/chests/{id}/open	ca673d48da46a876983ae31e77d2f7c2	{"card_id":"keepsake","copies":1,"spent":{},"received":{"dust":5},"balances":{"dust":25,"gems":25,"gold":4300}}	f
1	2030-01-15 12:00:00+00	\t01a2caa6-9c54-7f07-a2d7-5dca3fbd37f0	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c54-7f07-a2d7-5dca3fbd37f0","chest_id":"banner","spent_gold":0,"converted_gold":0,"balance":4300,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"pennant","name":"Pennant","converted_gold":null}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":1,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":1},"balances":{"dust":26,"gems":315,"gold":4300}}	t
1	2030-01-15 12:00:00+00	\t01a2caa6-9c55-7024-bf9a-728fd2d816ac	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c55-7024-bf9a-728fd2d816ac","chest_id":"banner","spent_gold":0,"converted_gold":0,"balance":4300,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"COPY","rarity":"COMMON","card_id":"pennant","name":"Pennant","converted_gold":null}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":2,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":1},"balances":{"dust":27,"gems":305,"gold":4300}}	t
1	2030-01-15 12:00:00+00	\t01a2caa6-9c55-7040-ac63-e681d97cc340	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c55-7040-ac63-e681d97cc340","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":4320,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":3,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":5},"balances":{"dust":29,"gems":295,"gold":4320}}	t
1	2030-01-15 12:00:00+00	\t01a2caa6-9c55-7066-82c4-088f58a55df0	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c55-7066-82c4-088f58a55df0","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":4340,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":4,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":31,"gems":285,"gold":4340}}	t
1	2030-01-15 12:00:00+00	\t01a2caa6-9c55-7083-8fb5-3e5cf46f6d01	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c55-7083-8fb5-3e5cf46f6d01","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":4360,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":5,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":33,"gems":275,"gold":4360}}	t
1	2030-01-15 12:00:00+00	\t01a2caa6-9c55-70a5-8dc3-e312eac7d888	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c55-70a5-8dc3-e312eac7d888","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":4380,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":6,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":35,"gems":265,"gold":4380}}	t
1	2030-01-15 12:00:00+00	\t01a2caa6-9c55-70be-b26c-367b0ddb7f27	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c55-70be-b26c-367b0ddb7f27","chest_id":"banner","spent_gold":0,"converted_gold":0,"balance":4380,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"RARE","card_id":"marshal","name":"Marshal","converted_gold":null,"featured":true}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":7,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":1},"paid_spent":{"gems":10},"balances":{"dust":36,"gems":255,"gold":4380}}	t
1	2030-01-15 12:00:00+00	\t01a2caa6-9c55-70ea-a4db-a85a2beae845	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c55-70ea-a4db-a85a2beae845","chest_id":"banner","spent_gold":0,"converted_gold":0,"balance":4380,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"COPY","rarity":"RARE","card_id":"marshal","name":"Marshal","converted_gold":null,"featured":true}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":8,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":1},"paid_spent":{"gems":10},"balances":{"dust":37,"gems":245,"gold":4380}}	t
1	2030-01-15 12:00:00+00	\t01a2caa6-9c55-712b-99b1-7243b71b9e82	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c55-712b-99b1-7243b71b9e82","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":4400,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":9,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":39,"gems":235,"gold":4400}}	t
1	2030-01-15 12:00:00+00	\t01a2caa6-9c55-714a-91db-9ea5dc25c778	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c55-714a-91db-9ea5dc25c778","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":4420,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":10,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":41,"gems":225,"gold":4420}}	t
1	2030-01-15 12:00:00+00	key-23	POST:/chests/{id}/open	e53e8ff6132aab746eaf5c76738c8724	{"opens":[{"open_id":"01a2caa6-9c54-7f07-a2d7-5dca3fbd37f0","chest_id":"banner","spent_gold":0,"converted_gold":0,"balance":4300,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"pennant","name":"Pennant","converted_gold":null}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":1,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":1},"balances":{"dust":26,"gems":315,"gold":4300}},{"open_id":"01a2caa6-9c55-7024-bf9a-728fd2d816ac","chest_id":"banner","spent_gold":0,"converted_gold":0,"balance":4300,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"COPY","rarity":"COMMON","card_id":"pennant","name":"Pennant","converted_gold":null}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":2,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":1},"balances":{"dust":27,"gems":305,"gold":4300}},{"open_id":"01a2caa6-9c55-7040-ac63-e681d97cc340","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":4320,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":3,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":5},"balances":{"dust":29,"gems":295,"gold":4320}},{"open_id":"01a2caa6-9c55-7066-82c4-088f58a55df0","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":4340,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":4,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":31,"gems":285,"gold":4340}},{"open_id":"01a2caa6-9c55-7083-8fb5-3e5cf46f6d01","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":4360,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":5,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":33,"gems":275,"gold":4360}},{"open_id":"01a2caa6-9c55-70a5-8dc3-e312eac7d888","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":4380,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":6,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":35,"gems":265,"gold":4380}},{"open_id":"01a2caa6-9c55-70be-b26c-367b0ddb7f27","chest_id":"banner","spent_gold":0,"converted_gold":0,"balance":4380,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"RARE","card_id":"marshal","name":"Marshal","converted_gold":null,"featured":true}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":7,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":1},"paid_spent":{"gems":10},"balances":{"dust":36,"gems":255,"gold":4380}},{"open_id":"01a2caa6-9c55-70ea-a4db-a85a2beae845","chest_id":"banner","spent_gold":0,"converted_gold":0,"balance":4380,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"COPY","rarity":"RARE","card_id":"marshal","name":"Marshal","converted_gold":null,"featured":true}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":8,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":1},"paid_spent":{"gems":10},"balances":{"dust":37,"gems":245,"gold":4380}},{"open_id":"01a2caa6-9c55-712b-99b1-7243b71b9e82","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":4400,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":9,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":39,"gems":235,"gold":4400}},{"open_id":"01a2caa6-9c55-714a-91db-9ea5dc25c778","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":4420,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":10,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":41,"gems":225,"gold":4420}}],"balances":{"dust":41,"gems":225,"gold":4420}}	f
4	2030-01-15 12:00:00+00	\t01a2caa6-9c8e-7b47-8b0e-5b1f90d9f54e	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c8e-7b47-8b0e-5b1f90d9f54e","chest_id":"banner","spent_gold":0,"converted_gold":0,"balance":1000,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"pennant","name":"Pennant","converted_gold":null}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":0,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":1},"paid_spent":{"gems":10},"balances":{"dust":1,"gems":90,"gold":1000}}	t
4	2030-01-15 12:00:00+00	\t01a2caa6-9c8e-7bd0-9d90-02fecf76e02b	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c8e-7bd0-9d90-02fecf76e02b","chest_id":"banner","spent_gold":0,"converted_gold":0,"balance":1000,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"COPY","rarity":"COMMON","card_id":"pennant","name":"Pennant","converted_gold":null}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":1,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":1},"paid_spent":{"gems":10},"balances":{"dust":2,"gems":80,"gold":1000}}	t
4	2030-01-15 12:00:00+00	\t01a2caa6-9c8e-7bf9-a80a-58205597028d	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c8e-7bf9-a80a-58205597028d","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":1020,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":2,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":4,"gems":70,"gold":1020}}	t
4	2030-01-15 12:00:00+00	\t01a2caa6-9c8e-7c32-8ffc-69ccdab47257	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c8e-7c32-8ffc-69ccdab47257","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":1040,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":3,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":6,"gems":60,"gold":1040}}	t
4	2030-01-15 12:00:00+00	\t01a2caa6-9c8e-7c6a-8334-9d641a13b020	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c8e-7c6a-8334-9d641a13b020","chest_id":"banner","spent_gold":0,"converted_gold":0,"balance":1040,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"RARE","card_id":"marshal","name":"Marshal","converted_gold":null,"featured":true}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":4,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":1},"paid_spent":{"gems":10},"balances":{"dust":7,"gems":50,"gold":1040}}	t
4	2030-01-15 12:00:00+00	\t01a2caa6-9c8e-7c8b-8efb-6a159fc6d2a0	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c8e-7c8b-8efb-6a159fc6d2a0","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":1060,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":5,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":9,"gems":40,"gold":1060}}	t
4	2030-01-15 12:00:00+00	\t01a2caa6-9c8e-7cab-abb5-d98085a68be1	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c8e-7cab-abb5-d98085a68be1","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":1080,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":6,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":11,"gems":30,"gold":1080}}	t
4	2030-01-15 12:00:00+00	\t01a2caa6-9c8e-7cc5-85c1-7125b576f31b	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c8e-7cc5-85c1-7125b576f31b","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":1100,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":7,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":13,"gems":20,"gold":1100}}	t
4	2030-01-15 12:00:00+00	\t01a2caa6-9c8e-7ce0-9829-7e64c6709777	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c8e-7ce0-9829-7e64c6709777","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":1120,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":8,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":15,"gems":10,"gold":1120}}	t
4	2030-01-15 12:00:00+00	\t01a2caa6-9c8e-7d10-9d4d-913e171cf491	POST:/chests/{id}/open	inner	{"open_id":"01a2caa6-9c8e-7d10-9d4d-913e171cf491","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":1140,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":9,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":17,"gems":0,"gold":1140}}	t
4	2030-01-15 12:00:00+00	k	POST:/chests/{id}/open	e53e8ff6132aab746eaf5c76738c8724	{"opens":[{"open_id":"01a2caa6-9c8e-7b47-8b0e-5b1f90d9f54e","chest_id":"banner","spent_gold":0,"converted_gold":0,"balance":1000,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"pennant","name":"Pennant","converted_gold":null}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":0,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":1},"paid_spent":{"gems":10},"balances":{"dust":1,"gems":90,"gold":1000}},{"open_id":"01a2caa6-9c8e-7bd0-9d90-02fecf76e02b","chest_id":"banner","spent_gold":0,"converted_gold":0,"balance":1000,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"COPY","rarity":"COMMON","card_id":"pennant","name":"Pennant","converted_gold":null}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":1,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":1},"paid_spent":{"gems":10},"balances":{"dust":2,"gems":80,"gold":1000}},{"open_id":"01a2caa6-9c8e-7bf9-a80a-58205597028d","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":1020,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":2,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":4,"gems":70,"gold":1020}},{"open_id":"01a2caa6-9c8e-7c32-8ffc-69ccdab47257","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":1040,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":3,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":6,"gems":60,"gold":1040}},{"open_id":"01a2caa6-9c8e-7c6a-8334-9d641a13b020","chest_id":"banner","spent_gold":0,"converted_gold":0,"balance":1040,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"RARE","card_id":"marshal","name":"Marshal","converted_gold":null,"featured":true}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":4,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":1},"paid_spent":{"gems":10},"balances":{"dust":7,"gems":50,"gold":1040}},{"open_id":"01a2caa6-9c8e-7c8b-8efb-6a159fc6d2a0","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":1060,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":5,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":9,"gems":40,"gold":1060}},{"open_id":"01a2caa6-9c8e-7cab-abb5-d98085a68be1","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":1080,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":6,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":11,"gems":30,"gold":1080}},{"open_id":"01a2caa6-9c8e-7cc5-85c1-7125b576f31b","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":1100,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":7,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":13,"gems":20,"gold":1100}},{"open_id":"01a2caa6-9c8e-7ce0-9829-7e64c6709777","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":1120,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":8,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":15,"gems":10,"gold":1120}},{"open_id":"01a2caa6-9c8e-7d10-9d4d-913e171cf491","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":1140,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"a52ec6ac6abbc64b6023e0e508a4c27a0be012b2e9a460ff5768c8c151f3d96d","client_seed":"server-f8f6e519","nonce":9,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":17,"gems":0,"gold":1140}}],"balances":{"dust":17,"gems":0,"gold":1140}}	f
1	2030-01-15 12:00:00+00	voided	POST:/chests/{id}/open	void	null	f
1	2030-01-15 12:00:00+00	key-27	POST:/chests/{id}/open	ba5c1e7cb5c3d0699eda89d6f58deafc	{"open_id":"01a2caa6-a336-7c26-bda3-0c030aeeae2b","chest_id":"banner","spent_gold":0,"converted_gold":20,"balance":4480,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"CONVERTED","rarity":"COMMON","card_id":null,"name":null,"converted_gold":20,"drawn_card_id":"pennant","converted":{"dust":1}}],"roll":{"commitment":"798233badc8f0fc1b4b68617078619a9eeea6751ca4ca36f062f782d25b374e3","client_seed":"mine","nonce":11,"catalog_version":"e931de70edfba66a","rules":2},"spent":{"gems":10},"received":{"dust":2,"gold":20},"paid_spent":{"gems":10},"balances":{"dust":50,"gems":215,"gold":4480}}	t
\.


--
-- Data for Name: identities; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.identities (user_id, created_at, issuer, subject, provider) FROM stdin;
4	2030-01-15 12:00:00+00	device	bbd163d8e50c150f8d8dfa883bbf87566d74f2188e6105bbebd0b0a77bc3e270	device
6	2030-01-15 12:00:00+00	studio:steam	76561190000000001	studio:steam
5	2030-01-15 12:00:00+00	https://issuer.example	outsider	acme
\.


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.jobs (name, period) FROM stdin;
smuggling.tick	2030-01-15 12:00:00+00
smuggling.local-event	2030-01-15 12:00:00+00
smuggling.global-event	2030-01-15 12:00:00+00
smuggling.leaderboards	2030-01-15 12:00:00+00
misfortune.demos	2030-01-15 12:00:00+00
\.


--
-- Data for Name: logins; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.logins (id, user_id, kind, stamp, tag_key, current_hash, previous_hash, salt, created_at, expires_at) FROM stdin;
\\xeac5307ef26ad17fe2f9b48f80257b3f082a040e5a38690a73bc287bc77288bf	1	refresh	3189971596447491958	\\x2bcf975cd9a1e356aa3244f5d4d873a2	\\x083983838ead40a43020e9496a3414c44e37efe1e180db79f1369622637737d9	\\x15852b5ed539c7435ce27681397b827f078d8860d2b901c2b411bcd0b83c9ddb	\\x0965c7c698d7d60e88f910d9cb473271	2030-01-15 12:00:00+00	2030-02-14 12:00:00+00
\\x051aa15740cbe110ad2d55c46f8ad3254ada626b1af21e43abd776bd109bb9c2	1	cookie	3189971596447491958	\\x5027802cea2656e833fb093bcf362fd1	\\x75e139df2f9f44a9a568f7dffd05de60f38e1075ecd6b9335f7876d60d28ea49	\N	\N	2030-01-15 12:00:00+00	2030-02-14 12:00:00+00
\\x98165321726e44121ee70324ef81aee940463f099b3d6a234c3f47fa5727e2c4	4	refresh	1093662368275914159	\\x2e2de7c3e2dddf806a0523b212ed6e86	\\x0b56be3e768eb11448dfc545ef7586091db2b219229a504d4de3dd91b9d5933c	\N	\N	2030-01-15 12:00:00+00	2030-02-14 12:00:00+00
\\x00931178898eb6a9145e98d0a7eff60438c15431a759f950070e423d36c401df	5	refresh	4200471429195989630	\\xd6c49b600228cfa589e9eeb0370248e2	\\xce11054aae4f827af0a175289d60535c248d247017820b2552c7d7d415c2f651	\N	\N	2030-01-15 12:00:00+00	2030-02-14 12:00:00+00
\\x498a4188ba791630c264706d2caf40d8ad3b5c27c083137ba5dbd97b6b699d4e	6	refresh	2731868302901799491	\\xe46eb078c661dfffc15516d33da93387	\\xf3b40aca339cfcb396311acdb87bff6f5340cbbbb28a48659e05f6cc41b1f364	\N	\N	2030-01-15 12:00:00+00	2030-02-14 12:00:00+00
\\x73fd0c6a2b61d39add017b43545d5189cd6daa63b17cfb3bba82973393934620	4	refresh	1093662368275914159	\\x059d9e156b6af6b4cc176685dcef29fb	\\x1b5dee6477beb5190330682dbdfe79601cfa95e0aff0b40460c01235191f5592	\N	\N	2030-01-15 12:00:00+00	2030-02-14 12:00:00+00
\.


--
-- Data for Name: mail; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mail (id, last_user_id, created_at, expires_at, withdrawn_at, recipients, title, text, gives) FROM stdin;
1	\N	2030-01-15 12:00:00+00	2031-01-15 12:00:00+00	\N	1	A gift	With thanks.	{"cards": {"keepsake": 1}, "currencies": {"dust": 3, "gold": 10}}
2	6	2030-01-15 12:00:00+00	2031-01-15 12:00:00+00	\N	0	A gift	With thanks.	{"cards": {"keepsake": 1}, "currencies": {"dust": 3, "gold": 10}}
3	6	2030-01-15 12:00:00+00	2031-01-15 12:00:00+00	2030-01-15 12:00:00+00	0	A gift	With thanks.	{"cards": {"keepsake": 1}, "currencies": {"dust": 3, "gold": 10}}
\.


--
-- Data for Name: mail_claims; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mail_claims (user_id, mail_id, claimed_at, answer) FROM stdin;
1	1	2030-01-15 12:00:00+00	{"spent":{},"received":{"dust":3,"gold":10},"balances":{"dust":44,"gems":225,"gold":4430},"cards":{"keepsake":2},"moves":[{"card_id":"keepsake","delta":1}]}
1	2	2030-01-15 12:00:00+00	{"spent":{},"received":{"dust":4,"gold":30},"balances":{"dust":48,"gems":225,"gold":4460},"cards":{"keepsake":2},"moves":[]}
\.


--
-- Data for Name: mail_recipients; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mail_recipients (user_id, mail_id) FROM stdin;
1	1
\.


--
-- Data for Name: misfortune_cards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.misfortune_cards (id, fingerprint, names, image, badluck) FROM stdin;
3674671611700575	034faa74e8b5046701fbd7299b11e526bda67ba3b22cf0bfe60fe8bef675f8f5	{"en": "The museum you came for is shut on your only day", "it": "Il museo per cui sei venuto è chiuso nel tuo unico giorno"}	cards/f5ee71180cde15cfb64c722a4e7f014e.svg	35.5
1948346352412533	03675efe3b5a8f46de800770fedeb2c19bed3980c0f971429b8e0aeac6d15ace	{"en": "You wipe every photo of the trip by mistake", "it": "Cancelli per sbaglio tutte le foto del viaggio"}	cards/729881e262803fcf9efa1b913f1ab3b1.svg	76
3785500475513477	041aa4ac1f7f27d019965fa3f1f1a03a3d723587493ac7ae3af544f9036be3b5	{"en": "You come home to a 2,000 euro roaming bill", "it": "Al ritorno trovi 2.000 euro di roaming in bolletta"}	cards/4ef13ebe1e350a63791b6fd6dc02e3bc.svg	80.5
7606296023576516	09514c2fb9b27fe7e51d3e671090d32f3c95972aecee0715aabd43c486ed2cb9	{"en": "You order by pointing, and get a plate of snails", "it": "Ordini indicando a caso e ti arriva un piatto di lumache"}	cards/36615406c4c097e7a9b4ec5999e7b777.svg	23.5
7179150168517070	0b844a172d4ba48e580f76102ff65d3e09be9fe2fd62f013115d5fa3d7405e57	{"en": "You get a flat tyre in the desert, with no spare", "it": "Buchi una gomma nel deserto, senza ruota di scorta"}	cards/57d8e67b2e948961bf206e13a6c576a5.svg	74.5
1487831493074056	0cda5c95187d6a4b92c4f3c5810d872361f1106014cfcef4712142dc7801db68	{"en": "The hotel shower only runs ice cold", "it": "La doccia dell’albergo va solo gelata"}	cards/c2604c4a9919a25b744e1a9e34bdcdef.svg	32.5
4025913881291850	0f240a9d6bbc51becec5d9e5c3e48f278075e6ca7ac56acb606cd37a90bfbf03	{"en": "Your plug fits no socket in the country", "it": "La tua spina non entra in nessuna presa del paese"}	cards/dae787768c454b5953bae80f3b551e88.svg	17.5
6882200953413489	12962f19333595a52020bbde305e9f18e16896daf29fd50125015938b27a8f63	{"en": "Your tent floods at three in the morning", "it": "La tenda ti si allaga alle tre di notte"}	cards/ddf04bf338093f920e1327ba2b1511d0.svg	65.5
7638960220978687	12cea8f19daddae618a701ea84cccec49f0ca1bdcda07cdece6d4b83b010b852	{"en": "You sit on a cactus while posing for a photo", "it": "Ti siedi su un cactus mentre posi per una foto"}	cards/dae74a89eeaf3d85c9ae2579ef68171e.svg	56.5
8826979115607911	13a7de8829aa8de1030419c6bb8baf7ed9a0a19eec3cf6863c3003a76d599087	{"en": "Your “sea view” is a brick wall", "it": "La tua «vista mare» è un muro di mattoni"}	cards/5f22adc37d2d23bba0c14759ed66a547.svg	26.5
2454564813173365	154087ae851bd2805c1c333b05262b4c2f06b651bb8d8b7e55a26585f269b7ae	{"en": "One bad mussel keeps you in the bathroom all week", "it": "Una cozza andata a male ti tiene in bagno tutta la settimana"}	cards/2ccf253c3a27bfd683fea2b97c4d1034.svg	83.5
8482449776804468	23cc669452149dfb96fb61c6eedf5483f592f2b7495fb42065092be21228f259	{"en": "Your souvenir snow globe cracks on the way home", "it": "La palla di neve ricordo si rompe tornando a casa"}	cards/f5ac11713802f649cc45f2c8ad86a5fe.svg	14.5
5973919098225820	2fee19884417f0e92dfca72e125e343766db876169d7097a1d35e61f1bf76ba6	{"en": "You left a tap running at home for the whole month", "it": "Hai lasciato un rubinetto aperto a casa per tutto il mese"}	cards/ed7b89f14bf9a2ace8e195d915dfd9d5.svg	97.5
5345086818311823	463fff952448db6d0305e77e3cc57f1ee3191857d559760d257740f38141dc0e	{"en": "Your flip-flop snaps on scorching sand", "it": "L’infradito si rompe sulla sabbia rovente"}	cards/17b832c2468be0d6585faca19dc49216.svg	11.5
2790140139675846	4863908cf261a1f22066f268b7f81875f9acd8e33bb35e12394a9d99849eec9f	{"en": "Your postcard gets home a week after you do", "it": "La tua cartolina arriva una settimana dopo di te"}	cards/c590e15be5db1831e1ff6070945aaa3d.svg	1
4956335188995427	4a3ecd1a6f5997d08d00664cd3c69ea4987d6fc6450b00f2e3e87921c5512935	{"en": "You sit on your sunglasses", "it": "Ti siedi sui tuoi occhiali da sole"}	cards/0b48baece30e4b0e3bf2d3a938d5fda0.svg	20.5
7069537271009381	5188902e4a4e560437b588637a168b9bff818767d59c9669872aa49d1d212729	{"en": "Your boat trip ends with a year on a desert island", "it": "La gita in barca finisce con un anno su un’isola deserta"}	cards/818c2335e21ce4cdca5b861edc0beaac.svg	100
8930040510544423	58128d1b55e048a8180f51b43fe98850af0dd2218fc51cf09ed5818405eef5b6	{"en": "You tan with your sunglasses on, like a panda", "it": "Ti abbronzi con gli occhiali addosso, come un panda"}	cards/f96a96d84691592dea0620e84469974a.svg	28
8860930555876166	58663c74b594e918daf1422ce050758e45a251b2faf215c753229a88cf4ce855	{"en": "Your wedding ring slips off in the sea, on your honeymoon", "it": "Perdi la fede in mare durante il viaggio di nozze"}	cards/220cb24b2f13d6a95a9cc0c8ad6e04ba.svg	86.5
1948565917556816	5b544d5db738a04cb3d3a5ed3c1e99470f80da4a5edc898393512e44ca1d1b1e	{"en": "At check-in you learn that your passport has expired", "it": "Al check-in scopri che il passaporto è scaduto"}	cards/18719855b6e3440e36b1fb9f7776c560.svg	88
6141897827438692	5ce37af4e407febb680022143c873907f8f84282616afaf7b6bd7fef181a2e9b	{"en": "You get the middle seat between two wrestlers", "it": "Ti tocca il posto centrale tra due lottatori"}	cards/ebee251828c75d251fc01b82f6d0be02.svg	29.5
7242390509153753	614ae9ab9af23fb5bba425d0978bc237bd641db316a42ced4b3f272d5b5d6d67	{"en": "You forget the handbrake and your car rolls into a lake", "it": "Scordi il freno a mano e l’auto finisce nel lago"}	cards/bf826c8b307e40f4e23690f0b253fb7a.svg	95
8953691743858370	65f7cfd0e7fef8ee3deafc4ea64ef2a4692b5d937c271cf6c13417eb115f5e21	{"en": "Your new boots give you blisters on day one", "it": "Gli scarponi nuovi ti fanno le vesciche il primo giorno"}	cards/b4efe0ed4081e0ef303c551fa0ea05ff.svg	43
6899810321133955	672d47b61a54e40487feb292d230d00520ce248c3bd5682f13df79b2f2212b2e	{"en": "A jellyfish stings you on your first swim", "it": "Una medusa ti punge al primo bagno"}	cards/fd89afe9635f6c830bfdca41e62c9310.svg	58
1121714214959793	698ca89b171c8e771cd9f6d819e6156960e7e949759fa42a36ea9884c4bf2e1a	{"en": "The taxi takes the scenic route and charges triple", "it": "Il taxi fa il giro panoramico e ti chiede il triplo"}	cards/1120090516118481b6dde4bd378bbd06.svg	44.5
1503755694549286	6ae9f46585bf987a073b278c0f0cb99765429c551ea206e42bd85bd805ef854a	{"en": "You break a leg stepping off the plane", "it": "Ti rompi una gamba scendendo dall’aereo"}	cards/29616a059e61d968a350d892aa057818.svg	93
2769107922703421	6be21054f7b5c6766e44163d932726fe44d4d7f059742bc05f859ede11a934f9	{"en": "The shampoo bursts all over your suitcase", "it": "Lo shampoo esplode dentro la valigia"}	cards/fc1d19e23b109766b050a6e3e8364f70.svg	31
7051823742407834	6cfb492b4bf2b7df579a2852ddbac8806d7aff38c7b7ce8483151d56750e3ad7	{"en": "You doze off on the wrong train and wake up abroad", "it": "Ti addormenti sul treno sbagliato e ti svegli all’estero"}	cards/74f5b419ea4c77f6688b1bf585b10a46.svg	61
1658167983088827	7165e7439ea14a98363c7e78cf46064e890e7e4776a696e3ca5a7286214f7d1a	{"en": "Your boss has the next sunbed, and has brought work", "it": "Il tuo capo ha il lettino accanto e si è portato il lavoro"}	cards/9edf551ddb06a563d7c22c1c277bbe33.svg	55
8093441449617370	7a86a1861ec1b3d8c3af46845ce8373bbf429cb3f7ecf8e11e4fa289d22b75b6	{"en": "A rooster wakes you at five every morning", "it": "Un gallo ti sveglia ogni mattina alle cinque"}	cards/1916de077c99f40e15bc08d812ffbf70.svg	25
3010943285414580	7d9605f4151a206fed84449a1ed4dcbbafd6b9cf8dcec071f858462e57f389c8	{"en": "Your ice cream drops before the first lick", "it": "Il gelato ti cade prima della prima leccata"}	cards/d6b647d8770b549dcbf882ea45957924.svg	5.5
2024169476496702	823e58a8be816ec078b29d6b549bb69943c0bec864d91d54a53596669145e1d0	{"en": "It rains on every one of your fourteen days at the seaside", "it": "Piove in ognuno dei tuoi quattordici giorni al mare"}	cards/0e66f016a369e58335c065bd55cb7c9c.svg	73
5186871294726948	87b7a7bc67c9278b86799020559f567a7876da8f722e1093eec149949790a673	{"en": "Your suitcase loses a wheel in a town of cobblestones", "it": "La valigia perde una ruota in un paese di sampietrini"}	cards/a94553ccf9a3082ef197d87997327bd7.svg	34
4256559440558407	8cb97de4838b07b630b9f860984acfb1b8c9f51d55c26e648b48e96eb0de09e8	{"en": "A pigeon scores a direct hit on your white shirt", "it": "Un piccione centra in pieno la tua camicia bianca"}	cards/59d13d5f762cf6fd15004a119aca75fa.svg	22
7672188456562154	8edccf6af9b9c2198116c23fc1d06a40faf09b71beef833081bd8d1dd9be5cc0	{"en": "Towels have taken every sunbed by seven", "it": "Alle sette ogni lettino è già occupato da un asciugamano"}	cards/5c621108f2324a51946e95c0619f34cc.svg	16
6414209629795316	8f6d3597c7bbc624065ac3ef0f62b98313f71ce8f586493811accb1c8daf81b6	{"en": "You are seasick for a twelve-hour crossing", "it": "Hai il mal di mare per dodici ore di traversata"}	cards/3a2176db041474475018befbbeb3b0ad.svg	59.5
7676316428296667	922cdd1539d15f8eb8b906f642ad37c2314bbd8c60ca995b37bc18f6545199b1	{"en": "The villa you paid for in full does not exist", "it": "La villa che hai pagato per intero non esiste"}	cards/71b46fe0a40db8c797cfd2a6bfea6d48.svg	89.5
1985842603966020	9712636c7c4995b0ab7549f7804b8ee2c058c492c6e73048258120fd1ffa63c9	{"en": "A volcano strands you at the airport for three weeks", "it": "Un vulcano ti blocca in aeroporto per tre settimane"}	cards/c60b1726c057f2cf54a8613ec33c6373.svg	91
3379763658235973	9a9209a8aa1a070f8edf094d61d6d8c499ebe4976ca68f69e6193a325688f0fa	{"en": "Your phone slips off the boat and sinks", "it": "Il telefono ti scivola dalla barca e affonda"}	cards/de659699a196b109fca3a86a45993f72.svg	79
8927878754957116	a3792b92985191aa791c617dd60add6448218e83967bca593c1992a6cb0148e3	{"en": "A baby cries beside you for the whole night flight", "it": "Un neonato ti piange accanto per tutto il volo notturno"}	cards/2c233441ca74eb988cb2e03f2ea22e8f.svg	41.5
7656210008187185	a5f49695d6098c6ba614294add1be40a59e916cb1d58a44ca970572cd81fa296	{"en": "Mosquitoes bite you forty times in one night", "it": "Le zanzare ti pungono quaranta volte in una notte"}	cards/a374cd3a5954d8be2da842f9acb74783.svg	46
8302767306284418	a8a6592956085426b19e4094764d52eedc92b0e08a64782df1128a82a4c7f9ff	{"en": "The bed has bugs, and they come home with you", "it": "Il letto ha le cimici, e tornano a casa con te"}	cards/c05be9dd7a3c11a00fa5fe78ddd1c463.svg	71.5
347580123323898	ac885df2ae44282be2cf4de4cdc0f10d87a3a7cb318dc51e5855e4b747ae6f97	{"en": "A seagull steals your chips", "it": "Un gabbiano ti ruba le patatine"}	cards/389c6b1d769a7d928806ad2128843c84.svg	10
3035273289096560	b43bb678a9ce60d11f82da70bd1a7a4a7fd7323ce193e3cfe0c710e5edbe8260	{"en": "The wind blows your new hat out to sea", "it": "Il vento si porta in mare il tuo cappello nuovo"}	cards/4890f4b331290363557b23d6cac4e613.svg	13
8603516295550488	b5defcf54c8db9df447af2500dd818c9b27c5afee33cc51a773cc49f3920da14	{"en": "Your thumb is in the best photo of the trip", "it": "Nella foto più bella del viaggio c’è il tuo pollice"}	cards/4bce7187dbcfd9f147d31a744f374b49.svg	4
8084997270654135	b68b805e8ef3d9f924fbef5e19abcde6f63f98f8858bbcb5bd5e819f300762ec	{"en": "A monkey runs off with the keys of your hire car", "it": "Una scimmia scappa con le chiavi dell’auto a noleggio"}	cards/de58e4d48c4470c44a4c31fee22ce3ce.svg	70
686683956789076	b84f281cdf4f4770d071621446a510de2e61050dc439fad380baf970c15f2981	{"en": "A wave takes your swimsuit on a crowded beach", "it": "Un’onda ti sfila il costume in una spiaggia affollata"}	cards/d94bffa6657f2f3caa86810ad7c77d26.svg	52
7371813551273531	c08c227517f1dc2dd42bf3694bd73b000afe457008f3d84c698f055051f33a78	{"en": "You spend five hours in a jam with no air conditioning", "it": "Passi cinque ore in coda senza aria condizionata"}	cards/3dcde741c0d356ac829fde924416a62f.svg	53.5
282876054848490	c28b066a5f1357b41a41e20b33628b64bd76be3333053bd2c12d8e42855f5727	{"en": "You fall asleep in the sun and wake up lobster red", "it": "Ti addormenti al sole e ti svegli rosso come un’aragosta"}	cards/5ead927de2a745ad7bc799498068f01c.svg	62.5
1477969815691256	c9f5f19471c80983e053d84d05de751cca98ad3fe10c1dc0cc05355d8cc52c36	{"en": "Your room is on the ninth floor and the lift is broken", "it": "La camera è al nono piano e l’ascensore è rotto"}	cards/523a3444595bafe7d2a88a7c1b8b3245.svg	38.5
5437880258949150	cc19c8be23f56f1475ede715eaba0eb9c9267946897b1e62e6b0289062547273	{"en": "The cruise ship sails on without you", "it": "La nave da crociera riparte senza di te"}	cards/66b419e697765e1458ec38d85c44d5ce.svg	85
3332261685193889	d1a73f5da32ca76ced360d2ff590bf2b3d7f69b71c636e349110f536883c869e	{"en": "There is sand in your sandwich", "it": "Hai la sabbia nel panino"}	cards/56b9f5ca7d456fc8117d9e37cd14b851.svg	2.5
8896153668145209	d25fea4ff309110ee28f84440c54de87ead2e6b8ad8c7f7ede7587b78468802d	{"en": "There is no snow at all in your skiing week", "it": "Nella tua settimana bianca non c’è un fiocco di neve"}	cards/b0a55c1773406018d8bd9393fe182478.svg	68.5
6600618817836086	d5aff45281bd2c5c207044f488fd14e78f945645455f9a143b646be91cef2246	{"en": "After a six-hour climb, the view is fog", "it": "Dopo sei ore di salita, il panorama è nebbia"}	cards/510360154b4b1fd7eb3ea976f1b46d0e.svg	37
2814172185051942	e12d8a82f1b0ed7a5807a05112dcbd660271382b39e99378e42c9108e41b1829	{"en": "You left your toothbrush at home", "it": "Hai lasciato a casa lo spazzolino"}	cards/62b9006b9096abbd9a72cb2f979adc9e.svg	7
8669265667590500	e9ea9815d92177e6f304f23ee4f9b2fb7969cc0c7e1b0cf687fe96e3f5c4193b	{"en": "The hotel pool is empty all week", "it": "La piscina dell’albergo è vuota per tutta la settimana"}	cards/33ea9df87cbcbf9275ac67c97a5040b9.svg	47.5
8437749352467591	ea3bc35ac09faf51743e2dcf3517b5ffe7bc9af3bedabc92bc7f79f6f5fd4187	{"en": "Your suitcase holidays on another continent", "it": "La tua valigia va in vacanza in un altro continente"}	cards/072e12724939f217fdcbcf093e8ca772.svg	77.5
2887725248217436	eab97743412b77e905b074d380ca34ad165fb1eda92734e85b91ca52e3fca5cc	{"en": "The chairlift stops for four hours with you on it", "it": "La seggiovia si ferma quattro ore con te sopra"}	cards/ea64527953f5ec8cd415c1b71d190532.svg	67
5375511043186999	ead7f7ea7c95cf366d1826cd6e9c98bf8e74f82b9b219851be962a886202c37d	{"en": "A pickpocket takes your wallet with all your cards", "it": "Un borseggiatore ti sfila il portafoglio con tutte le carte"}	cards/4b0f1679efc67f7ead453006082593bf.svg	82
9813974158696	f1148c553256ecf4341cd701d34cf95ba2635dfcc18c63a3fdb98445355b784f	{"en": "A goat eats your only map, halfway along the trail", "it": "Una capra ti mangia l’unica mappa a metà sentiero"}	cards/eb508731b5a61dd6a2d55cff76ca386c.svg	40
3957381698956347	f668cdabfe0a37f20c4ff194ae8b5872de1f09b8df9d68be70e8e358f7a3438c	{"en": "A skunk sprays you and all your clothes", "it": "Una puzzola spruzza te e tutti i tuoi vestiti"}	cards/2eb68ae632b7ccb7f0a52628757dc889.svg	64
7263669799298285	f6a1ef2bff60041f3dd507441e38e3156166af99850fc31538e56a2bcd55d2b5	{"en": "Your giant inflatable flamingo bursts at launch", "it": "Il fenicottero gonfiabile gigante scoppia al varo"}	cards/0370e5a2d24b3c756466870910e396db.svg	19
1809008957488243	f764add25716feceee37ee541a4afa1bee3e274cad4694716e736264e51f20ae	{"en": "A wave flattens your prize sandcastle", "it": "Un’onda spiana il tuo castello di sabbia da concorso"}	cards/450da7d40b43d716e7b3e04b44fcff2c.svg	8.5
7141275439429373	fa82b2747c0834f3cada875f1e83651b3f896b598b50b6ba2546b1df13566fbb	{"en": "Your room is right above an all-night disco", "it": "La tua camera è proprio sopra una discoteca"}	cards/966b8524d8436b9bd43f676dffb49511.svg	50.5
7989653952705635	fcba1b56ae6de2d83b3c66316cd42fc0f7142d76702712a0849a03a3e2ecc4f1	{"en": "You lock yourself out of the room in just a towel", "it": "Resti chiuso fuori dalla camera con il solo asciugamano"}	cards/d5c67dcaa8833f510ed3d4bc36e304ad.svg	49
\.


--
-- Data for Name: misfortune_games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.misfortune_games (id, number, user_id, status, started_at) FROM stdin;
5437669449955311	1	1	lost	2030-01-15 12:00:00+00
2399245898866280	2	1	ongoing	2030-01-15 12:00:00+00
\.


--
-- Data for Name: misfortune_initial_cards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.misfortune_initial_cards (game_id, card_id, user_id) FROM stdin;
5437669449955311	5186871294726948	1
5437669449955311	9813974158696	1
5437669449955311	5375511043186999	1
2399245898866280	7656210008187185	1
2399245898866280	8669265667590500	1
2399245898866280	8084997270654135	1
\.


--
-- Data for Name: misfortune_pictures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.misfortune_pictures (path, data) FROM stdin;
cards/0370e5a2d24b3c756466870910e396db.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365616534666122207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c617465283138322031303829207363616c6528302e3520302e352922207374726f6b652d77696474683d22352e30223e0a3c7061746820643d224d302d34762d33306c31382033307a222066696c6c3d2223666666222f3e0a3c7061746820643d224d2d342d34762d32326c2d31332032327a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d323020306834306c2d38203130682d32347a222066696c6c3d2223613536393366222f3e0a3c2f673e0a3c7061746820643d224d2d3130203131327131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d3130203232203056313630482d31307a222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d343420313132712d362d32342033302d3236203230203820333620302032362031302034362d382031302032302d342033382d35302031362d3130382d347a222066696c6c3d2223663538666235222f3e0a3c656c6c697073652063783d22313036222063793d223939222072783d223232222072793d2235222066696c6c3d2223326636666237222f3e0a3c7061746820643d224d36342039367131342d333020362d35302d382d31382d32342d382d3820362d3820313622207374726f6b652d77696474683d223230222f3e0a3c7061746820643d224d36342039367131342d333020362d35302d382d31382d32342d382d3820362d3820313622207374726f6b653d222366353866623522207374726f6b652d77696474683d223134222f3e0a3c7061746820643d224d323920353668313871302031362d31322032342d362d31302d362d32347a222066696c6c3d2223666666222f3e0a3c7061746820643d224d33302036396831336c2d382031317a222066696c6c3d2223326232353430222f3e0a3c7061746820643d224d34302034306c3720374d34372034306c2d37203722207374726f6b652d77696474683d22322e32222f3e0a3c7061746820643d224d3134362038332031343920383820313535203839203135302039332031353120393920313436203936203134312039392031343220393320313337203839203134332038387a222066696c6c3d2223666666222f3e0a3c7061746820643d224d3134382037326c322d31364d3135382037346c31322d31344d3136362038346c31362d3622207374726f6b653d2223326636666237222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831373220343029207363616c6528302e353520302e35352922207374726f6b652d77696474683d22342e37223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223666666222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652834302031333829207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d2d3820306c2d31312d387631367a222066696c6c3d2223666664323464222f3e0a3c656c6c697073652063783d2232222063793d2230222072783d223132222072793d2238222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d2238222063793d222d322220723d22312e37222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283136302031333629207363616c65282d302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d2d3820306c2d31312d387631367a222066696c6c3d2223663739343338222f3e0a3c656c6c697073652063783d2232222063793d2230222072783d223132222072793d2238222066696c6c3d2223663739343338222f3e0a3c636972636c652063783d2238222063793d222d322220723d22312e37222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f7376673e0a
cards/072e12724939f217fdcbcf093e8ca772.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366646563636622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313030222063793d223130342220723d223632222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d35322037327131382d313020323820322d322031342d313420313820313420382031342032322d342032302d31322032362d31302d31362d382d33342d31362d31322d382d33347a4d3130382036307132342d382034302031322d362031302d313620382031382031302031302033302d382032322d31382032302d362d31342d342d32362d32302d322d31342d32302031302d3820322d32347a222066696c6c3d2223353862333638222f3e0a3c7061746820643d224d34302035367134362d3632203130302d323622207374726f6b652d77696474683d22322e3522207374726f6b652d6461736861727261793d22332037222f3e0a3c67207472616e73666f726d3d227472616e736c61746528383820323029207363616c6528302e3520302e352922207374726f6b652d77696474683d22352e30223e0a3c7061746820643d224d2d33342d366c2d382d313768396c31342031357a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d33382d386836327131362032203138203130203020362d31342036682d3530712d31322d322d31362d31367a222066696c6c3d2223666666222f3e0a3c7061746820643d224d2d3420326c2d31342032306831304c313420327a222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d222d3134222063793d222d322220723d2232222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d36222063793d222d332220723d2232222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2232222063793d222d332220723d2232222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223130222063793d222d332220723d2232222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223138222063793d222d332220723d2232222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d32382d32683622207374726f6b653d2223326636666237222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283136342034322920726f7461746528323029207363616c6528302e373520302e37352922207374726f6b652d77696474683d22332e37223e0a3c7061746820643d224d2d31312d3232762d396832327639222f3e0a3c7265637420783d222d33322220793d222d3232222077696474683d22363422206865696768743d223434222072783d2237222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d31392d32327634344d31392d3232763434222f3e0a3c636972636c652063783d222d33222063793d222d342220723d2236222066696c6c3d2223666664323464222f3e0a3c7265637420783d22312220793d2236222077696474683d22313122206865696768743d2238222072783d2231222066696c6c3d2223666666222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528323820393229207363616c6528302e3820302e382922207374726f6b652d77696474683d22332e35223e0a3c7061746820643d224d2d323620373056343071302d31382032362d31387432362031387633307a222066696c6c3d2223666664323464222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223613936623434222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223326232353430222f3e0a3c636972636c652063783d222d37222063793d22312220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22312220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d3620313271362d36203132203022207374726f6b652d77696474683d22322e35222f3e0a3c2f673e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528313820353229207363616c6528302e3920302e392922207374726f6b652d77696474683d22332e32223e0a3c7061746820643d224d2d372d38613720372030203120312031302036712d3320322d33203722207374726f6b653d222365383530346122207374726f6b652d77696474683d22342e35222f3e0a3c636972636c652063783d2230222063793d2231332220723d22322e38222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f7376673e0a
cards/0b48baece30e4b0e3bf2d3a938d5fda0.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366626531653622207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c61746528343020313829207363616c6528302e3520302e352922207374726f6b652d77696474683d22352e30223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223666666222f3e0a3c2f673e0a3c7061746820643d224d2d35203131364832303556313535482d357a222066696c6c3d2223663364363961222f3e0a3c67207472616e73666f726d3d227472616e736c6174652835382038342920726f74617465282d313429223e0a3c7061746820643d224d2d33362d31366c2d382d32382031342d313022207374726f6b652d77696474683d2239222f3e0a3c7061746820643d224d2d33362d31366c2d382d32382031342d313022207374726f6b653d2223653835303461222f3e0a3c7061746820643d224d2d33362d323068363471362034342d3332203434742d33322d34347a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d32382d313268343871322032382d3234203238742d32342d32387a222066696c6c3d2223326232353430222f3e0a3c7061746820643d224d2d31382d346c2d3220313022207374726f6b653d2223666666222f3e0a3c7061746820643d224d32382d3134683922207374726f6b652d77696474683d223130222f3e0a3c7061746820643d224d32382d3134683922207374726f6b653d222365383530346122207374726f6b652d77696474683d2234222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283134362039302920726f7461746528313829223e0a3c7061746820643d224d33342d31366c31302d32302d31382d313822207374726f6b652d77696474683d2239222f3e0a3c7061746820643d224d33342d31366c31302d32302d31382d313822207374726f6b653d2223653835303461222f3e0a3c7061746820643d224d2d32382d323068363471302034342d3332203434742d33322d34347a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d32302d313268343871322032382d3234203238742d32342d32387a222066696c6c3d2223326232353430222f3e0a3c7061746820643d224d3420306c2d31342d31304d3420306c31362d394d3420306c2d382031344d3420306c3134203922207374726f6b653d222366666622207374726f6b652d77696474683d2232222f3e0a3c7061746820643d224d2d32382d3134682d3722207374726f6b652d77696474683d223130222f3e0a3c7061746820643d224d2d32382d3134682d3722207374726f6b653d222365383530346122207374726f6b652d77696474683d2234222f3e0a3c2f673e0a3c7061746820643d224d3130322034385633324d39302034386c2d382d31324d3131342035306c392d313222207374726f6b653d222366373934333822207374726f6b652d77696474683d2234222f3e0a3c7061746820643d224d3932203132366c31322d3820332031327a4d313136203133346c362d38203820387a222066696c6c3d2223326232353430222f3e0a3c67207472616e73666f726d3d227472616e736c6174652833302031333629207363616c6528302e353520302e35352922207374726f6b652d77696474683d22342e37223e0a3c7061746820643d224d2d313620346c2d3820384d313620346c3820384d2d31322d366c2d382d31304d31322d366c382d3130222f3e0a3c656c6c697073652063783d2230222063793d2230222072783d223136222072793d223130222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d222d3231222063793d222d31392220723d2236222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d223231222063793d222d31392220723d2236222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d222d35222063793d222d342220723d2233222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2235222063793d222d342220723d2233222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d34222063793d222d342220723d22312e33222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2236222063793d222d342220723d22312e33222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283137322031333829223e0a3c7061746820643d224d3020384c2d31322d337131322d313420323420307a222066696c6c3d2223663538666235222f3e0a3c7061746820643d224d3020384c2d342d384d3020384c342d3822207374726f6b652d77696474683d22312e35222f3e0a3c2f673e0a3c7061746820643d224d3636203133302036382031333520373420313336203730203133392037312031343420363620313432203631203134342036322031333920353820313336203634203133357a222066696c6c3d2223663739343338222f3e0a3c2f7376673e0a
cards/0e66f016a369e58335c065bd55cb7c9c.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366646563636622207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203132347135302d3820313035203074313035203056313535482d357a222066696c6c3d2223663364363961222f3e0a3c67207472616e73666f726d3d227472616e736c61746528333820323429207363616c6528312e3220312e322922207374726f6b652d77696474683d22322e36223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223616162326330222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831363420323429207363616c6528312e3220312e322922207374726f6b652d77696474683d22322e36223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223616162326330222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831303020323029207363616c6528312e3320312e332922207374726f6b652d77696474683d22322e35223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223363336623765222f3e0a3c2f673e0a3c7061746820643d224d31362035326c2d342031314d33342036306c2d342031314d32302038346c2d342031314d34302039366c2d342031314d3134203130386c2d342031314d3136362035326c2d342031314d3138362035386c2d342031314d3137362038326c2d342031314d313630203130306c2d342031314d313836203130346c2d342031314d35362034366c2d342031314d3134382034346c2d3420313122207374726f6b653d2223326636666237222f3e0a3c656c6c697073652063783d223430222063793d22313338222072783d223234222072793d2235222066696c6c3d2223346161386530222f3e0a3c656c6c697073652063783d22313634222063793d22313338222072783d223232222072793d2235222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d313132203736763538222f3e0a3c7265637420783d2237362220793d22313038222077696474683d22323822206865696768743d223238222072783d2238222066696c6c3d2223666664323464222f3e0a3c67207472616e73666f726d3d227472616e736c6174652839302031303029207363616c6528302e373520302e37352922207374726f6b652d77696474683d22332e37223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223613936623434222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223326232353430222f3e0a3c636972636c652063783d222d37222063793d22312220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22312220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d3620313271362d36203132203022207374726f6b652d77696474683d22322e35222f3e0a3c2f673e0a3c7061746820643d224d35302038306135322033382030203020312031303420307a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d383420383071302d33342031382d333820313820342031382033387a222066696c6c3d2223666666222f3e0a3c636972636c652063783d22313330222063793d223132382220723d2239222066696c6c3d2223666666222f3e0a3c7061746820643d224d313330203131396139203920302030203120302031387a222066696c6c3d2223346161386530222f3e0a3c2f7376673e0a
cards/1120090516118481b6dde4bd378bbd06.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364666631666222207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203132384832303556313535482d357a222066696c6c3d2223363336623765222f3e0a3c7061746820643d224d3130203730712d342d35302033302d3530203234203420382032362d32302031342d31342d382031302d32362034342d32322032362038203820323622207374726f6b653d222332663666623722207374726f6b652d6461736861727261793d22332037222f3e0a3c7265637420783d2236362220793d223632222077696474683d22323822206865696768743d223134222072783d2233222066696c6c3d2223666666222f3e0a3c7061746820643d224d373320363968313422207374726f6b652d77696474683d223422207374726f6b652d6461736861727261793d22312035222f3e0a3c67207472616e73666f726d3d227472616e736c6174652838362031313229207363616c6528312e323520312e32352922207374726f6b652d77696474683d22322e35223e0a3c7061746820643d224d2d3438203132562d3271302d382031322d31306c31302d31386834306c313520313871313920312031392031327631327a222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d2d32372d31326c362d31326831337631327a4d2d322d3132762d31326831336c31302031327a222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d223432222063793d222d322220723d22332e35222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d223237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c7061746820643d224d33342031303868393222207374726f6b652d77696474683d223522207374726f6b652d6461736861727261793d22312039222f3e0a3c67207472616e73666f726d3d227472616e736c617465283133362034322920726f74617465282d323029223e0a3c7265637420783d222d31392220793d222d3131222077696474683d22333822206865696768743d223232222072783d2232222066696c6c3d2223613665306130222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831203029207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d362d376138203920302031203020302031344d2d31302d3248314d2d31302033483022207374726f6b653d222332663764353222207374726f6b652d77696474683d22322e35222f3e0a3c2f673e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283137302032342920726f7461746528313529223e0a3c7265637420783d222d31392220793d222d3131222077696474683d22333822206865696768743d223232222072783d2232222066696c6c3d2223613665306130222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831203029207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d362d376138203920302031203020302031344d2d31302d3248314d2d31302033483022207374726f6b653d222332663764353222207374726f6b652d77696474683d22322e35222f3e0a3c2f673e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283137302036362920726f74617465282d3829223e0a3c7265637420783d222d31392220793d222d3131222077696474683d22333822206865696768743d223232222072783d2232222066696c6c3d2223613665306130222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831203029207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d362d376138203920302031203020302031344d2d31302d3248314d2d31302033483022207374726f6b653d222332663764353222207374726f6b652d77696474683d22322e35222f3e0a3c2f673e0a3c2f673e0a3c2f7376673e0a
cards/17b832c2468be0d6585faca19dc49216.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365616534666122207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d352034347135302d3820313035203074313035203056313535482d357a222066696c6c3d2223663364363961222f3e0a3c7061746820643d224d3138382032344c3139332032344d3138332033354c3138372033394d3137322034304c3137322034354d3136312033354c3135372033394d3135362032344c3135312032344d3136312031334c31353720394d31373220384c31373220334d3138332031334c313837203922207374726f6b653d2223663739343338222f3e0a3c636972636c652063783d22313732222063793d2232342220723d223131222066696c6c3d2223666664323464222f3e0a3c67207472616e73666f726d3d227472616e736c6174652836322039322920726f74617465282d313229223e0a3c7061746820643d224d302d343871323420302032322033302d322031342d3520323620342033382d3137203338742d31372d3338712d332d31322d352d32362d322d33302032322d33307a222066696c6c3d2223333562646230222f3e0a3c7061746820643d224d2d3136203671302d32322031362d333620313620313420313620333622207374726f6b652d77696474683d223131222f3e0a3c7061746820643d224d2d3136203671302d32322031362d333620313620313420313620333622207374726f6b653d222365383530346122207374726f6b652d77696474683d2235222f3e0a3c636972636c652063783d2230222063793d222d33302220723d2233222066696c6c3d2223326232353430222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283132322039322920726f7461746528313429223e0a3c7061746820643d224d302d343871323420302032322033302d322031342d3520323620342033382d3137203338742d31372d3338712d332d31322d352d32362d322d33302032322d33307a222066696c6c3d2223333562646230222f3e0a3c7061746820643d224d2d31362036712d342d31362d31342d32344d3136203671362d32322032362d323622207374726f6b652d77696474683d223131222f3e0a3c7061746820643d224d2d31362036712d342d31362d31342d32344d3136203671362d32322032362d323622207374726f6b653d222365383530346122207374726f6b652d77696474683d2235222f3e0a3c636972636c652063783d2230222063793d222d33302220723d2233222066696c6c3d2223326232353430222f3e0a3c2f673e0a3c7061746820643d224d3137322037366c382d384d3137362038386c31322d324d313820313030712d362d3820302d313674302d31364d31373620313338712d362d3820302d313674302d313622207374726f6b653d2223663739343338222f3e0a3c67207472616e73666f726d3d227472616e736c6174652832302031333429223e0a3c7061746820643d224d3020384c2d31322d337131322d313420323420307a222066696c6c3d2223663538666235222f3e0a3c7061746820643d224d3020384c2d342d384d3020384c342d3822207374726f6b652d77696474683d22312e35222f3e0a3c2f673e0a3c7061746820643d224d393420313333203936203133372031303120313338203937203134312039382031343620393420313434203930203134362039312031343120383720313338203932203133377a222066696c6c3d2223663739343338222f3e0a3c67207472616e73666f726d3d227472616e736c61746528333020333629207363616c6528302e3620302e362922207374726f6b652d77696474683d22342e34223e0a3c7061746820643d224d302d34762d33306c31382033307a222066696c6c3d2223666666222f3e0a3c7061746820643d224d2d342d34762d32326c2d31332032327a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d323020306834306c2d38203130682d32347a222066696c6c3d2223613536393366222f3e0a3c2f673e0a3c2f7376673e0a
cards/18719855b6e3440e36b1fb9f7776c560.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364396633656522207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c617465283136302033302920726f74617465282d313829207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d2d33342d366c2d382d313768396c31342031357a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d33382d386836327131362032203138203130203020362d31342036682d3530712d31322d322d31362d31367a222066696c6c3d2223666666222f3e0a3c7061746820643d224d2d3420326c2d31342032306831304c313420327a222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d222d3134222063793d222d322220723d2232222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d36222063793d222d332220723d2232222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2232222063793d222d332220723d2232222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223130222063793d222d332220723d2232222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223138222063793d222d332220723d2232222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d32382d32683622207374726f6b653d2223326636666237222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652837362038302920726f74617465282d3829223e0a3c7265637420783d222d34302220793d222d3536222077696474683d22383022206865696768743d22313132222072783d2237222066696c6c3d2223386532663438222f3e0a3c636972636c652063783d2230222063793d222d31302220723d223232222066696c6c3d226e6f6e6522207374726f6b653d2223666664323464222f3e0a3c656c6c697073652063783d2230222063793d222d3130222072783d2239222072793d223232222066696c6c3d226e6f6e6522207374726f6b653d2223666664323464222f3e0a3c7061746820643d224d2d32322d31306834344d2d32322033306834344d2d313420343068323822207374726f6b653d2223666664323464222f3e0a3c7061746820643d224d34302d33304c31342d35364d34302d34324c32382d35364d34302d35364c32322d33344d34302d35364c382d343622207374726f6b653d222365336537656522207374726f6b652d77696474683d22312e32222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528313436203130362920726f74617465283829223e0a3c7265637420783d222d33302220793d222d3236222077696474683d22363022206865696768743d223536222072783d2235222066696c6c3d2223666666222f3e0a3c7265637420783d222d33302220793d222d3236222077696474683d22363022206865696768743d223134222072783d2235222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d31362d33327631304d31362d3332763130222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203929223e0a3c7061746820643d224d2d3131202d31314c31312031314d3131202d31314c2d313120313122207374726f6b653d222365383530346122207374726f6b652d77696474683d2236222f3e0a3c2f673e0a3c2f673e0a3c2f7376673e0a
cards/1916de077c99f40e15bc08d812ffbf70.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366626531653622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313630222063793d223132382220723d223330222066696c6c3d2223663739343338222f3e0a3c7061746820643d224d2d35203132384832303556313535482d357a222066696c6c3d2223353862333638222f3e0a3c7265637420783d2232302220793d22313138222077696474683d2231303022206865696768743d2239222072783d2232222066696c6c3d2223613536393366222f3e0a3c7265637420783d2232382220793d22313132222077696474683d22313022206865696768743d223432222066696c6c3d2223613536393366222f3e0a3c7265637420783d223130322220793d22313132222077696474683d22313022206865696768743d223432222066696c6c3d2223613536393366222f3e0a3c7061746820643d224d35322038345138203836203132203532713130203820313620382d382d323220382d333220322032322032322033387a222066696c6c3d2223333562646230222f3e0a3c7061746820643d224d36362031303076313868374d383020313030763138683722207374726f6b653d222366373934333822207374726f6b652d77696474683d2234222f3e0a3c7061746820643d224d3832203330712d382d313420322d313420322d31302031302d342031302d3420382031347a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d343420363671323020382033322d3420302d33382032302d333820313620322031322032362031302035342d33342035342d33302d322d33302d33387a222066696c6c3d2223666666222f3e0a3c7061746820643d224d35382037387131382d3620333020342d31342032302d33302d347a222066696c6c3d2223663739343338222f3e0a3c7061746820643d224d3130362033326c31382d362d313220313220313320352d313820327a222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d3130362034367131302031342d322031342d342d3620322d31347a222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d223937222063793d2233362220723d22322e33222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831343220323829223e0a3c7061746820643d224d342036762d31386c39203522207374726f6b653d2223386236626431222f3e0a3c656c6c697073652063783d2230222063793d2237222072783d22352e35222072793d22342e35222066696c6c3d222338623662643122207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831363820313829223e0a3c7061746820643d224d342036762d31386c39203522207374726f6b653d2223653835303461222f3e0a3c656c6c697073652063783d2230222063793d2237222072783d22352e35222072793d22342e35222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c636972636c652063783d22313636222063793d2236362220723d223138222066696c6c3d2223666666222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831363620363629223e0a3c7061746820643d224d302d313356306c352038222f3e0a3c2f673e0a3c2f7376673e0a
cards/220cb24b2f13d6a95a9cc0c8ad6e04ba.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365616534666122207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d31302033307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d3130203232203056313630482d31307a222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d2d35203133367135302d3132203130352030743130352030763230482d357a222066696c6c3d2223663364363961222f3e0a3c7061746820643d224d33362031306c2d3420333822207374726f6b652d77696474683d223132222f3e0a3c7061746820643d224d33362031306c2d3420333822207374726f6b653d222366666366613622207374726f6b652d77696474683d2236222f3e0a3c7061746820643d224d34382031306c3020343622207374726f6b652d77696474683d223132222f3e0a3c7061746820643d224d34382031306c3020343622207374726f6b653d222366666366613622207374726f6b652d77696474683d2236222f3e0a3c7061746820643d224d36302031306c3420343422207374726f6b652d77696474683d223132222f3e0a3c7061746820643d224d36302031306c3420343422207374726f6b653d222366666366613622207374726f6b652d77696474683d2236222f3e0a3c7061746820643d224d36382031306c313420323822207374726f6b652d77696474683d223132222f3e0a3c7061746820643d224d36382031306c313420323822207374726f6b653d222366666366613622207374726f6b652d77696474683d2236222f3e0a3c7265637420783d2232382220793d222d3130222077696474683d22343822206865696768743d223334222072783d223130222066696c6c3d2223666663666136222f3e0a3c7061746820643d224d363620363671313020313420323420313622207374726f6b653d222366666622207374726f6b652d77696474683d22322e3522207374726f6b652d6461736861727261793d22322037222f3e0a3c636972636c652063783d22313136222063793d2239342220723d223235222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d22313136222063793d2239342220723d223136222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d3130342035366832346c3720392d31392031312d31392d31317a222066696c6c3d2223666666222f3e0a3c7061746820643d224d3134382036326c392d364d3135302037386831304d3836203131326c2d38203622207374726f6b653d2223666666222f3e0a3c67207472616e73666f726d3d227472616e736c6174652833322031323629223e0a3c7061746820643d224d2d313620346c2d3820384d313620346c3820384d2d31322d366c2d382d31304d31322d366c382d3130222f3e0a3c656c6c697073652063783d2230222063793d2230222072783d223136222072793d223130222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d222d3231222063793d222d31392220723d2236222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d223231222063793d222d31392220723d2236222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d222d35222063793d222d342220723d2233222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2235222063793d222d342220723d2233222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d34222063793d222d342220723d22312e33222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2236222063793d222d342220723d22312e33222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c7061746820643d224d31383020313430712d31302d313620302d323874302d323422207374726f6b652d77696474683d2239222f3e0a3c7061746820643d224d31383020313430712d31302d313620302d323874302d323422207374726f6b653d2223353862333638222f3e0a3c2f7376673e0a
cards/4890f4b331290363557b23d6cac4e613.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364666631666222207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c617465283137362031313629207363616c6528302e3620302e362922207374726f6b652d77696474683d22342e34223e0a3c7061746820643d224d302d34762d33306c31382033307a222066696c6c3d2223666666222f3e0a3c7061746820643d224d2d342d34762d32326c2d31332032327a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d323020306834306c2d38203130682d32347a222066696c6c3d2223613536393366222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528343020313629207363616c6528302e3520302e352922207374726f6b652d77696474683d22352e30223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223666666222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652833342031303429207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d2d323620373056343071302d31382032362d31387432362031387633307a222066696c6c3d2223333562646230222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223643939393661222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d222d37222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d37222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d2230222063793d223131222072783d22332e35222072793d22342e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f673e0a3c7061746820643d224d2d3130203132327131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d3130203232203056313630482d31307a222066696c6c3d2223346161386530222f3e0a3c67207472616e73666f726d3d227472616e736c617465283133302035362920726f7461746528323029223e0a3c656c6c697073652063783d2230222063793d2238222072783d223438222072793d223134222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d2d32342036712d322d33342032342d3334543234203651302031362d323420367a222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d2d32342d35513020352032342d35563651302031362d323420367a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d323420326c32362d31322d34203130203820387a222066696c6c3d2223653835303461222f3e0a3c2f673e0a3c7061746820643d224d31302034346834346131302031302030203120302d31302d31304d362036326836324d31382038306835306131302031302030203120312d313020313022207374726f6b653d222332663666623722207374726f6b652d77696474683d2234222f3e0a3c67207472616e73666f726d3d227472616e736c617465283131302031333829207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d2d3820306c2d31312d387631367a222066696c6c3d2223666664323464222f3e0a3c656c6c697073652063783d2232222063793d2230222072783d223132222072793d2238222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d2238222063793d222d322220723d22312e37222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f7376673e0a
cards/29616a059e61d968a350d892aa057818.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365346634646322207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203133364832303556313535482d357a222066696c6c3d2223653365376565222f3e0a3c7265637420783d223135342220793d2238222077696474683d22343022206865696768743d223434222072783d2233222066696c6c3d2223626665366661222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831373320353129207363616c6528302e343520302e34352922207374726f6b652d77696474683d22352e35223e0a3c7061746820643d224d30203071382d323820322d353622207374726f6b652d77696474683d223132222f3e0a3c7061746820643d224d30203071382d323820322d353622207374726f6b653d222361353639336622207374726f6b652d77696474683d2236222f3e0a3c7061746820643d224d322d3538712d32322d31322d33362031302031382d382033362d31307a4d322d35387132342d31322033362031302d31382d382d33362d31307a4d322d3538712d382d32322d33302d313620313620342033302031367a4d322d35387131302d32322033322d31362d313820342d33322031367a222066696c6c3d2223353862333638222f3e0a3c636972636c652063783d222d32222063793d222d35332220723d2234222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d2237222063793d222d35332220723d2234222066696c6c3d2223366534343239222f3e0a3c2f673e0a3c7061746820643d224d3134203133365637384d31383020313336762d333422207374726f6b652d77696474683d223130222f3e0a3c7061746820643d224d3134203133365637384d31383020313336762d333422207374726f6b653d222361616232633022207374726f6b652d77696474683d2234222f3e0a3c7265637420783d2231362220793d22313034222077696474683d2231363222206865696768743d223136222072783d2234222066696c6c3d2223666666222f3e0a3c656c6c697073652063783d223338222063793d223936222072783d223230222072793d223130222066696c6c3d2223666666222f3e0a3c7265637420783d2235302220793d223834222077696474683d22343822206865696768743d223232222072783d223130222066696c6c3d2223333562646230222f3e0a3c67207472616e73666f726d3d227472616e736c61746528343220373829223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223643939393661222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d222d37222063793d22312220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22312220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d3620313271362d36203132203022207374726f6b652d77696474683d22322e35222f3e0a3c2f673e0a3c7061746820643d224d3132322d35763632222f3e0a3c7061746820643d224d39342039366c35302d3236202d322d313622207374726f6b652d77696474683d223233222f3e0a3c7061746820643d224d39342039366c35302d3236202d322d313622207374726f6b653d222366666622207374726f6b652d77696474683d223137222f3e0a3c636972636c652063783d22313430222063793d2234322220723d2236222066696c6c3d2223643939393661222f3e0a3c7061746820643d224d3130382037386c392031364d3132382036386c3820313522207374726f6b653d222361616232633022207374726f6b652d77696474683d2232222f3e0a3c7061746820643d224d3132322035386c3620323822207374726f6b652d77696474683d2239222f3e0a3c7061746820643d224d3132322035386c3620323822207374726f6b653d2223653835303461222f3e0a3c7061746820643d224d3732203130367133302d3130203130342d327631364837327a222066696c6c3d2223346161386530222f3e0a3c7265637420783d2236322220793d223138222077696474683d22333022206865696768743d223330222072783d2235222066696c6c3d2223666666222f3e0a3c7061746820643d224d37372032357631364d363920333368313622207374726f6b653d222365383530346122207374726f6b652d77696474683d2236222f3e0a3c2f7376673e0a
cards/2c233441ca74eb988cb2e03f2ea22e8f.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366646563636622207374726f6b653d226e6f6e65222f3e0a3c7265637420783d223133342220793d223136222077696474683d22353422206865696768743d223732222072783d223234222066696c6c3d2223666666222f3e0a3c7265637420783d223134312220793d223233222077696474683d22343022206865696768743d223538222072783d223138222066696c6c3d2223333934303761222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831363020353029223e0a3c7061746820643d224d342d313561313520313520302031203020313120323241313420313420302030203120342d31357a222066696c6c3d2223666664323464222f3e0a3c2f673e0a3c7061746820643d224d33362031353571302d34342034322d34347434322034347a222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d35382031313471323020333620343020307a222066696c6c3d2223666666222f3e0a3c636972636c652063783d223338222063793d2237342220723d2237222066696c6c3d2223643939393661222f3e0a3c636972636c652063783d22313138222063793d2237342220723d2237222066696c6c3d2223643939393661222f3e0a3c636972636c652063783d223738222063793d2237322220723d223430222066696c6c3d2223643939393661222f3e0a3c7061746820643d224d3738203332712d31302d313220322d313620382032203220384d35342035366c313320362d313320354d3130322035366c2d313320362031332035222f3e0a3c7061746820643d224d363020313030712d322d32362031382d32367431382032367a222066696c6c3d2223326232353430222f3e0a3c656c6c697073652063783d223738222063793d223936222072783d223130222072793d2234222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c6174652832382035342920726f746174652831313029223e0a3c7061746820643d224d302d39713720392036203132613620362030203020312d31322030712d312d3320362d31327a222066696c6c3d2223346161386530222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652832302039322920726f7461746528363029223e0a3c7061746820643d224d302d39713720392036203132613620362030203020312d31322030712d312d3320362d31327a222066696c6c3d2223346161386530222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528313332203130322920726f74617465282d363029223e0a3c7061746820643d224d302d39713720392036203132613620362030203020312d31322030712d312d3320362d31327a222066696c6c3d2223346161386530222f3e0a3c2f673e0a3c7061746820643d224d32342033306c2d382d384d34322032306c2d342d31304d3131322032346c362d313022207374726f6b653d2223653835303461222f3e0a3c2f7376673e0a
cards/2ccf253c3a27bfd683fea2b97c4d1034.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365346634646322207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203133344832303556313535482d357a222066696c6c3d2223653365376565222f3e0a3c7265637420783d2231382220793d223334222077696474683d22333422206865696768743d223536222072783d2235222066696c6c3d2223666666222f3e0a3c7265637420783d2231342220793d223238222077696474683d22343222206865696768743d223130222072783d2233222066696c6c3d2223666666222f3e0a3c7061746820643d224d3234203438683130222f3e0a3c7061746820643d224d323620393268383671302032342d32382032386c362031364834326c342d3230712d32302d362d32302d32347a222066696c6c3d2223666666222f3e0a3c7265637420783d2232322220793d223834222077696474683d22393422206865696768743d223130222072783d2235222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d3134342037366833307633346c2d372d342d3820352d382d352d3720347a222066696c6c3d2223666666222f3e0a3c7265637420783d223133362220793d223538222077696474683d22343422206865696768743d223236222072783d223132222066696c6c3d2223666666222f3e0a3c656c6c697073652063783d22313738222063793d223731222072783d2237222072793d223133222066696c6c3d2223666666222f3e0a3c656c6c697073652063783d22313738222063793d223731222072783d2232222072793d2235222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831303020343429223e0a3c7061746820643d224d2d323220387131342d33342034342d323420322032322d34342032347a222066696c6c3d2223333934303761222f3e0a3c7061746820643d224d2d323220387133342d313020343820362d32322031362d34382d367a222066696c6c3d2223333934303761222f3e0a3c656c6c697073652063783d2236222063793d2235222072783d223133222072793d2236222066696c6c3d2223663739343338222f3e0a3c2f673e0a3c7061746820643d224d313336203336712d352d3720302d313474302d31324d313530203432712d352d3720302d313474302d313222207374726f6b653d2223326637643532222f3e0a3c2f7376673e0a
cards/2eb68ae632b7ccb7f0a52628757dc889.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366646563636622207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203133304832303556313535482d357a222066696c6c3d2223353862333638222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831353620383429207363616c6528312e333520312e33352922207374726f6b652d77696474683d22322e34223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223633564643661222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831363020343829207363616c6528302e393520302e39352922207374726f6b652d77696474683d22332e31223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223666663666136222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c7061746820643d224d2d31312d326c3620332d3620334d31312d326c2d362033203620334d2d382031326c342d322034203320342d332034203222207374726f6b652d77696474683d22322e32222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831363620393229223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223633564643661222f3e0a3c2f673e0a3c7061746820643d224d313238203434712d352d3720302d313474302d31324d313930203430712d352d3720302d313422207374726f6b653d2223326637643532222f3e0a3c7061746820643d224d38382031303651363020373020353820343420363020313420393020313671323620362032302033342d382032342d342035367a222066696c6c3d2223336233373530222f3e0a3c7061746820643d224d3936203938712d342d32362d31322d34362d342d313420322d323422207374726f6b653d222366666622207374726f6b652d77696474683d2239222f3e0a3c7061746820643d224d38203131307131302d32342033322d31382033302d313620363220302031322031342032203430483930762d31324835387631324834346c2d322d3134712d323020342d33342d387a222066696c6c3d2223336233373530222f3e0a3c7061746820643d224d323620393971382d3420313620302032382d31342035342d3222207374726f6b653d222366666622207374726f6b652d77696474683d2236222f3e0a3c636972636c652063783d223338222063793d2238392220723d2235222066696c6c3d2223663538666235222f3e0a3c636972636c652063783d223236222063793d223130372220723d2233222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2238222063793d223131302220723d22332e35222066696c6c3d2223663538666235222f3e0a3c7061746820643d224d313134203130346c31342d324d313134203131346c3138203422207374726f6b653d2223326637643532222f3e0a3c2f7376673e0a
cards/33ea9df87cbcbf9275ac67c97a5040b9.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365346634646322207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d352035324832303556313535482d357a222066696c6c3d2223663364363961222f3e0a3c7061746820643d224d3330203632683134306c323620383048347a222066696c6c3d2223653365376565222f3e0a3c7061746820643d224d3330203632683134307633344833307a222066696c6c3d2223636665396565222f3e0a3c7061746820643d224d3330203936683134306c32302034364831307a222066696c6c3d2223666666222f3e0a3c7061746820643d224d35382036347633316c2d31322034364d38362036347633316c2d342034364d3131342036347633316c342034364d3134322036347633316c31322034364d3332203739683133364d3232203131386831353622207374726f6b653d222361616232633022207374726f6b652d77696474683d22312e35222f3e0a3c656c6c697073652063783d22313230222063793d22313236222072783d223230222072793d2235222066696c6c3d2223346161386530222f3e0a3c67207472616e73666f726d3d227472616e736c617465283132302031313629223e0a3c7061746820643d224d2d31322d3271313220342031362d326c382d3271322031342d3132203134542d31322d327a222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d222d37222063793d222d372220723d2236222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d2d31332d386c2d362032203620327a222066696c6c3d2223663739343338222f3e0a3c2f673e0a3c7061746820643d224d31343020393256343871302d313020382d384d31353820393256343871302d313020382d384d3134302036346831384d31343020373868313822207374726f6b652d77696474683d22372e35222f3e0a3c7061746820643d224d31343020393256343871302d313020382d384d31353820393256343871302d313020382d384d3134302036346831384d31343020373868313822207374726f6b653d222365336537656522207374726f6b652d77696474683d22312e35222f3e0a3c7265637420783d222d352220793d223632222077696474683d22373622206865696768743d2237222072783d2233222066696c6c3d2223653835303461222f3e0a3c67207472616e73666f726d3d227472616e736c61746528343820313629207363616c6528302e353620302e35362922207374726f6b652d77696474683d22342e36223e0a3c7061746820643d224d2d37203534763234682d344d37203534763234683422207374726f6b652d77696474683d223131222f3e0a3c7061746820643d224d2d37203534763234682d344d37203534763234683422207374726f6b653d222361393662343422207374726f6b652d77696474683d2235222f3e0a3c7061746820643d224d2d31322032366c2d31322032304d31322032366c313220323022207374726f6b652d77696474683d223130222f3e0a3c7061746820643d224d2d31322032366c2d31322032304d31322032366c313220323022207374726f6b653d222361393662343422207374726f6b652d77696474683d2234222f3e0a3c7265637420783d222d31342220793d223138222077696474683d22323822206865696768743d223334222072783d2238222066696c6c3d2223613936623434222f3e0a3c7265637420783d222d31342220793d223438222077696474683d22323822206865696768743d223134222072783d2232222066696c6c3d2223326636666237222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223613936623434222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d222d37222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d37222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d2230222063793d223131222072783d22332e35222072793d22342e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528373820323229207363616c6528302e3920302e392922207374726f6b652d77696474683d22332e32223e0a3c7061746820643d224d2d372d38613720372030203120312031302036712d3320322d33203722207374726f6b653d222365383530346122207374726f6b652d77696474683d22342e35222f3e0a3c636972636c652063783d2230222063793d2231332220723d22322e38222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f7376673e0a
cards/36615406c4c097e7a9b4ec5999e7b777.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364666631666222207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d352036324832303556313535482d357a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d30203836683230304d3020313132683230304d3020313338683230304d32302036347639304d36302036347639304d3130302036347639304d3134302036347639304d31383020363476393022207374726f6b653d222366386230613822207374726f6b652d77696474683d2236222f3e0a3c656c6c697073652063783d22313030222063793d22313034222072783d223638222072793d223330222066696c6c3d2223666666222f3e0a3c656c6c697073652063783d22313030222063793d22313034222072783d223532222072793d223230222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831303420373829223e0a3c7061746820643d224d2d323620386834347131322d322031302d3232682d3971302031322d38203132682d32387a222066696c6c3d2223636665303861222f3e0a3c636972636c652063783d222d33222063793d222d382220723d223136222066696c6c3d2223613536393366222f3e0a3c7061746820643d224d2d332d386134203420302031203120342035203920392030203020312d392d313022207374726f6b652d77696474683d2232222f3e0a3c7061746820643d224d32312d31346c2d332d31304d32372d31346c332d313022207374726f6b652d77696474683d2232222f3e0a3c636972636c652063783d223138222063793d222d32362220723d2233222066696c6c3d2223666666222f3e0a3c636972636c652063783d223330222063793d222d32362220723d2233222066696c6c3d2223666666222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652837342031303829207363616c65282d31203129223e0a3c7061746820643d224d2d323620386834347131322d322031302d3232682d3971302031322d38203132682d32387a222066696c6c3d2223636665303861222f3e0a3c636972636c652063783d222d33222063793d222d382220723d223136222066696c6c3d2223613536393366222f3e0a3c7061746820643d224d2d332d386134203420302031203120342035203920392030203020312d392d313022207374726f6b652d77696474683d2232222f3e0a3c7061746820643d224d32312d31346c2d332d31304d32372d31346c332d313022207374726f6b652d77696474683d2232222f3e0a3c636972636c652063783d223138222063793d222d32362220723d2233222066696c6c3d2223666666222f3e0a3c636972636c652063783d223330222063793d222d32362220723d2233222066696c6c3d2223666666222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283132382031313029223e0a3c7061746820643d224d2d323620386834347131322d322031302d3232682d3971302031322d38203132682d32387a222066696c6c3d2223636665303861222f3e0a3c636972636c652063783d222d33222063793d222d382220723d223136222066696c6c3d2223613536393366222f3e0a3c7061746820643d224d2d332d386134203420302031203120342035203920392030203020312d392d313022207374726f6b652d77696474683d2232222f3e0a3c7061746820643d224d32312d31346c2d332d31304d32372d31346c332d313022207374726f6b652d77696474683d2232222f3e0a3c636972636c652063783d223138222063793d222d32362220723d2233222066696c6c3d2223666666222f3e0a3c636972636c652063783d223330222063793d222d32362220723d2233222066696c6c3d2223666666222f3e0a3c2f673e0a3c7061746820643d224d3136203133365639364d38203736763134713820313020313620305637364d313620373676323022207374726f6b652d77696474683d2238222f3e0a3c7061746820643d224d3136203133365639364d38203736763134713820313020313620305637364d313620373676323022207374726f6b653d222365336537656522207374726f6b652d77696474683d2232222f3e0a3c7061746820643d224d3830203434712d362d3820302d313674302d31344d313034203430712d362d3820302d313622207374726f6b653d2223616162326330222f3e0a3c2f7376673e0a
cards/389c6b1d769a7d928806ad2128843c84.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366626531653622207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c61746528333420323429207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223666666222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283137322031323629207363616c6528302e353520302e35352922207374726f6b652d77696474683d22342e37223e0a3c7061746820643d224d302d34762d33306c31382033307a222066696c6c3d2223666666222f3e0a3c7061746820643d224d2d342d34762d32326c2d31332032327a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d323020306834306c2d38203130682d32347a222066696c6c3d2223613536393366222f3e0a3c2f673e0a3c7061746820643d224d2d3130203133307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d3130203232203056313630482d31307a222066696c6c3d2223346161386530222f3e0a3c67207472616e73666f726d3d227472616e736c6174652835322031313029223e0a3c67207472616e73666f726d3d227472616e736c617465282d3134202d31342920726f74617465282d313429223e0a3c7265637420783d222d342220793d222d3236222077696474683d223822206865696768743d223336222072783d2231222066696c6c3d2223666664323464222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283134202d31342920726f7461746528313429223e0a3c7265637420783d222d342220793d222d3236222077696474683d223822206865696768743d223336222072783d2231222066696c6c3d2223666664323464222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465282d35202d31342920726f74617465282d3329223e0a3c7265637420783d222d342220793d222d3236222077696474683d223822206865696768743d223336222072783d2231222066696c6c3d2223666664323464222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652835202d31342920726f74617465283629223e0a3c7265637420783d222d342220793d222d3236222077696474683d223822206865696768743d223336222072783d2231222066696c6c3d2223666664323464222f3e0a3c2f673e0a3c7061746820643d224d2d32362d313871323620313420353220306c2d37203530682d33387a222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d2230222063793d2231302220723d2238222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c7061746820643d224d313336203534712d342d33342d34302d343420342032362032302034387a222066696c6c3d2223616162326330222f3e0a3c7061746820643d224d383620353871302d32302032302d313620313020332031342031322033342d322034362031306c32342d322d3134203136712d32362031382d353820382d31342d362d31382d31342d31342d322d31342d31347a222066696c6c3d2223666666222f3e0a3c7061746820643d224d31323820363271382d34302035362d34382d342033342d33302035367a222066696c6c3d2223653365376565222f3e0a3c7061746820643d224d3136382031396c31362d352d352031387a222066696c6c3d2223326232353430222f3e0a3c67207472616e73666f726d3d227472616e736c6174652837322036322920726f7461746528313429223e0a3c7265637420783d222d342220793d222d3230222077696474683d223822206865696768743d223430222072783d2231222066696c6c3d2223666664323464222f3e0a3c2f673e0a3c7061746820643d224d38382035326c2d3234203820323420357a222066696c6c3d2223663739343338222f3e0a3c636972636c652063783d223938222063793d2235342220723d22322e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d39332034376c313020334d3134302039306c362031342d3720334d3135322038386c382031332d372034222f3e0a3c2f7376673e0a
cards/3a2176db041474475018befbbeb3b0ad.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364666631666222207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c617465283130302039362920726f74617465282d313429223e0a3c67207472616e73666f726d3d227472616e736c6174652830202d343629207363616c6528312e3120312e312922207374726f6b652d77696474683d22322e38223e0a3c7061746820643d224d2d323620373056343071302d31382032362d31387432362031387633307a222066696c6c3d2223663739343338222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223613964393766222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c7061746820643d224d2d31312d326c3620332d3620334d31312d326c2d362033203620334d2d382031326c342d322034203320342d332034203222207374726f6b652d77696474683d22322e32222f3e0a3c2f673e0a3c2f673e0a3c7061746820643d224d2d36342d31344836344d2d36342d31347631384d2d33322d31347631384d302d31347631384d33322d31347631384d36342d3134763138222f3e0a3c7061746820643d224d2d373820324838344c3630203434482d36327a222066696c6c3d2223666666222f3e0a3c636972636c652063783d222d3336222063793d2231392220723d2237222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d2230222063793d2231392220723d2237222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d223336222063793d2231392220723d2237222066696c6c3d2223626665366661222f3e0a3c2f673e0a3c7061746820643d224d2d35203131327132302033302035302031382031362d313420333020342033302031302035302d313420313020313620333020382032362d31302032342d34342031382038203236203330763431482d357a222066696c6c3d2223326636666237222f3e0a3c7061746820643d224d3133382033306134203420302031203120352034203920392030203020312d392d31302031342031342030203020312032322d384d33362035326134203420302031203120352034203920392030203020312d392d313022207374726f6b653d2223326637643532222f3e0a3c2f7376673e0a
cards/3dcde741c0d356ac829fde924416a62f.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366646563636622207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d3139302032344c3139352032344d3138352033374c3138382034304d3137322034324c3137322034374d3135392033374c3135362034304d3135342032344c3134392032344d3135392031314c31353620384d31373220364c31373220314d3138352031314c313838203822207374726f6b653d2223663739343338222f3e0a3c636972636c652063783d22313732222063793d2232342220723d223133222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d2d352036364832303556313535482d357a222066696c6c3d2223363336623765222f3e0a3c7061746820643d224d30203130346832303022207374726f6b653d222366666622207374726f6b652d6461736861727261793d223134203132222f3e0a3c67207472616e73666f726d3d227472616e736c617465283820383229207363616c6528302e363220302e36322922207374726f6b652d77696474683d22342e33223e0a3c7061746820643d224d2d3438203132562d3271302d382031322d31306c31302d31386834306c313520313871313920312031392031327631327a222066696c6c3d2223353862333638222f3e0a3c7061746820643d224d2d32372d31326c362d31326831337631327a4d2d322d3132762d31326831336c31302031327a222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d223432222063793d222d322220723d22332e35222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d223237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528373220383229207363616c6528302e363220302e36322922207374726f6b652d77696474683d22342e33223e0a3c7061746820643d224d2d3438203132562d3271302d382031322d31306c31302d31386834306c313520313871313920312031392031327631327a222066696c6c3d2223666666222f3e0a3c7061746820643d224d2d32372d31326c362d31326831337631327a4d2d322d3132762d31326831336c31302031327a222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d223432222063793d222d322220723d22332e35222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d223237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831333620383229207363616c6528302e363220302e36322922207374726f6b652d77696474683d22342e33223e0a3c7061746820643d224d2d3438203132562d3271302d382031322d31306c31302d31386834306c313520313871313920312031392031327631327a222066696c6c3d2223386236626431222f3e0a3c7061746820643d224d2d32372d31326c362d31326831337631327a4d2d322d3132762d31326831336c31302031327a222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d223432222063793d222d322220723d22332e35222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d223237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652832303020383229207363616c6528302e363220302e36322922207374726f6b652d77696474683d22342e33223e0a3c7061746820643d224d2d3438203132562d3271302d382031322d31306c31302d31386834306c313520313871313920312031392031327631327a222066696c6c3d2223663739343338222f3e0a3c7061746820643d224d2d32372d31326c362d31326831337631327a4d2d322d3132762d31326831336c31302031327a222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d223432222063793d222d322220723d22332e35222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d223237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652832362031323829207363616c6528302e373220302e37322922207374726f6b652d77696474683d22332e38223e0a3c7061746820643d224d2d3438203132562d3271302d382031322d31306c31302d31386834306c313520313871313920312031392031327631327a222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d2d32372d31326c362d31326831337631327a4d2d322d3132762d31326831336c31302031327a222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d223432222063793d222d322220723d22332e35222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d223237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283130302031323829207363616c6528302e373220302e37322922207374726f6b652d77696474683d22332e38223e0a3c7061746820643d224d2d3438203132562d3271302d382031322d31306c31302d31386834306c313520313871313920312031392031327631327a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d32372d31326c362d31326831337631327a4d2d322d3132762d31326831336c31302031327a222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d223432222063793d222d322220723d22332e35222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d223237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283137342031323829207363616c6528302e373220302e37322922207374726f6b652d77696474683d22332e38223e0a3c7061746820643d224d2d3438203132562d3271302d382031322d31306c31302d31386834306c313520313871313920312031392031327631327a222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d2d32372d31326c362d31326831337631327a4d2d322d3132762d31326831336c31302031327a222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d223432222063793d222d322220723d22332e35222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d223237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c7265637420783d2238332220793d223936222077696474683d22323822206865696768743d223130222072783d2232222066696c6c3d2223613536393366222f3e0a3c636972636c652063783d223334222063793d2232382220723d223137222066696c6c3d2223666666222f3e0a3c67207472616e73666f726d3d227472616e736c61746528333420323829223e0a3c7061746820643d224d302d313256306c382034222f3e0a3c2f673e0a3c7061746820643d224d3830203530712d352d3720302d313474302d31344d313030203530712d352d3720302d313474302d31344d313230203530712d352d3720302d313474302d313422207374726f6b653d2223653835303461222f3e0a3c2f7376673e0a
cards/450da7d40b43d716e7b3e04b44fcff2c.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366626531653622207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831373620313829207363616c6528302e3520302e352922207374726f6b652d77696474683d22352e30223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223666666222f3e0a3c2f673e0a3c7061746820643d224d2d35203132327135302d3820313035203074313035203056313535482d357a222066696c6c3d2223663364363961222f3e0a3c7061746820643d224d31303420313238563732683876376837762d3768387632326838563536683876376838762d3768387633386838563732683876376837762d3768387635367a222066696c6c3d2223653962333662222f3e0a3c7061746820643d224d31333820313238762d31346139203920302030203120313820307631347a222066696c6c3d2223366534343239222f3e0a3c7061746820643d224d313437203536563330222f3e0a3c7061746820643d224d3134372033306c323020372d323020377a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d352031353556393051313420323220373020323471333820322034302033342d31342d31342d33322d362d32322031342d313020343420313220323820353620333620313020382d31302032337a222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d33342033367134302d3236203638203220313020313020382032322d3620342d31302d342d3820342d31322d352d313020342d31332d362d313020342d31352d352d313220362d32362d347a222066696c6c3d2223666666222f3e0a3c7061746820643d224d3238203830712d3420323820323220353022207374726f6b653d2223626665366661222f3e0a3c67207472616e73666f726d3d227472616e736c617465283131362035342920726f74617465282d333029207363616c6528302e3620302e362922207374726f6b652d77696474683d22342e34223e0a3c7061746820643d224d302d39713720392036203132613620362030203020312d31322030712d312d3320362d31327a222066696c6c3d2223346161386530222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283137362031343129207363616c6528302e343520302e34352922207374726f6b652d77696474683d22352e35223e0a3c7061746820643d224d2d313620346c2d3820384d313620346c3820384d2d31322d366c2d382d31304d31322d366c382d3130222f3e0a3c656c6c697073652063783d2230222063793d2230222072783d223136222072793d223130222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d222d3231222063793d222d31392220723d2236222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d223231222063793d222d31392220723d2236222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d222d35222063793d222d342220723d2233222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2235222063793d222d342220723d2233222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d34222063793d222d342220723d22312e33222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2236222063793d222d342220723d22312e33222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283134362031343129207363616c6528302e3820302e382922207374726f6b652d77696474683d22332e35223e0a3c7061746820643d224d3020384c2d31322d337131322d313420323420307a222066696c6c3d2223663538666235222f3e0a3c7061746820643d224d3020384c2d342d384d3020384c342d3822207374726f6b652d77696474683d22312e35222f3e0a3c2f673e0a3c2f7376673e0a
cards/4b0f1679efc67f7ead453006082593bf.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365616534666122207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d362036306832324d322038306832304d382031303068313822207374726f6b653d2223363336623765222f3e0a3c7061746820643d224d343220313535762d343071302d32362033342d32367433342032367634307a222066696c6c3d2223666666222f3e0a3c7061746820643d224d3436203130366836304d3434203132326836344d34342031333868363422207374726f6b652d77696474683d2237222f3e0a3c7061746820643d224d3130342031303671323220342033342d313422207374726f6b652d77696474683d223136222f3e0a3c7061746820643d224d3130342031303671323220342033342d313422207374726f6b653d222366666622207374726f6b652d77696474683d223130222f3e0a3c67207472616e73666f726d3d227472616e736c61746528373620363229207363616c6528312e3520312e352922207374726f6b652d77696474683d22322e32223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223666663666136222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223326232353430222f3e0a3c2f673e0a3c7061746820643d224d34372035346835387631364834377a222066696c6c3d2223326232353430222f3e0a3c636972636c652063783d223635222063793d2236322220723d22352e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223839222063793d2236322220723d22352e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223637222063793d2236322220723d22322e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223931222063793d2236322220723d22322e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d363820383071313220362032302d34222f3e0a3c636972636c652063783d223736222063793d2232392220723d2235222066696c6c3d2223326232353430222f3e0a3c67207472616e73666f726d3d227472616e736c617465283135302034322920726f74617465282d323529223e0a3c7265637420783d222d31392220793d222d3131222077696474683d22333822206865696768743d223232222072783d2232222066696c6c3d2223613665306130222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831203029207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d362d376138203920302031203020302031344d2d31302d3248314d2d31302033483022207374726f6b653d222332663764353222207374726f6b652d77696474683d22322e35222f3e0a3c2f673e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283137302034382920726f7461746528323029223e0a3c7265637420783d222d31342220793d222d3130222077696474683d22323822206865696768743d223230222072783d2233222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d2d31332d33683236222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283135362036382920726f74617465282d3829223e0a3c7265637420783d222d33302220793d222d3230222077696474683d22363022206865696768743d223430222072783d2236222066696c6c3d2223613536393366222f3e0a3c7265637420783d2231322220793d222d37222077696474683d22323022206865696768743d223134222072783d2235222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d223230222063793d22302220723d22322e35222066696c6c3d222366666432346422207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c636972636c652063783d22313338222063793d2238382220723d2238222066696c6c3d2223666663666136222f3e0a3c2f7376673e0a
cards/4bce7187dbcfd9f147d31a744f374b49.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364396633656522207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d32302031352032332032302032392032312032342032352032352033312032302032382031352033312031362032352031312032312031372032307a222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d313832203131312031383520313136203139312031313720313836203132312031383720313237203138322031323420313737203132372031373820313231203137332031313720313739203131367a222066696c6c3d2223666664323464222f3e0a3c67207472616e73666f726d3d227472616e736c6174652832302031323429223e0a3c7061746820643d224d3020384c2d31322d337131322d313420323420307a222066696c6c3d2223663538666235222f3e0a3c7061746820643d224d3020384c2d342d384d3020384c342d3822207374726f6b652d77696474683d22312e35222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831383220333029223e0a3c7061746820643d224d3020384c2d31322d337131322d313420323420307a222066696c6c3d2223663538666235222f3e0a3c7061746820643d224d3020384c2d342d384d3020384c342d3822207374726f6b652d77696474683d22312e35222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283130302037342920726f74617465282d3529223e0a3c7265637420783d222d35382220793d222d3630222077696474683d2231313622206865696768743d22313232222072783d2233222066696c6c3d2223666666222f3e0a3c7265637420783d222d34382220793d222d3530222077696474683d22393622206865696768743d223836222066696c6c3d2223626665366661222f3e0a3c7265637420783d222d34362220793d223232222077696474683d22393222206865696768743d223132222066696c6c3d222335386233363822207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c617465282d32302032362920726f74617465283929223e0a3c7265637420783d222d31312220793d222d3630222077696474683d22323222206865696768743d223630222066696c6c3d2223666666222f3e0a3c7061746820643d224d2d31312d31356832324d2d31312d33306832324d2d31312d3435683232222f3e0a3c7265637420783d222d372220793d222d3638222077696474683d22313422206865696768743d2238222066696c6c3d2223666666222f3e0a3c2f673e0a3c7061746820643d224d34382d33344c322d36712d31382031342d3620333020313020313420323820346c32342d31327a222066696c6c3d2223666663666136222f3e0a3c7061746820643d224d342030712d31302031302d332031392036203720313520326c362d342d31302d32317a222066696c6c3d2223666665396530222f3e0a3c7061746820643d224d33322d31347136203820362031384d33392d313871352037203520313522207374726f6b653d222364393939366122207374726f6b652d77696474683d2232222f3e0a3c2f673e0a3c2f7376673e0a
cards/4ef13ebe1e350a63791b6fd6dc02e3bc.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366646563636622207374726f6b653d226e6f6e65222f3e0a3c7265637420783d2231342220793d223232222077696474683d22353422206865696768743d223936222072783d2239222066696c6c3d2223326232353430222f3e0a3c7265637420783d2232302220793d223332222077696474683d22343222206865696768743d223734222072783d2232222066696c6c3d2223626665366661222f3e0a3c7061746820643d224d3238203636762d344d33372036365635364d34362036365635304d353520363656343222207374726f6b653d222332663666623722207374726f6b652d77696474683d2235222f3e0a3c67207472616e73666f726d3d227472616e736c61746528343220383629207363616c6528312e3320312e332922207374726f6b652d77696474683d22322e35223e0a3c7061746820643d224d362d376138203920302031203020302031344d2d31302d3248314d2d31302033483022207374726f6b653d222365383530346122207374726f6b652d77696474683d22322e35222f3e0a3c2f673e0a3c7061746820643d224d3832203130683632763130347130203136203232203134683330763136682d3834712d333020302d33302d33307a222066696c6c3d2223666666222f3e0a3c7061746820643d224d39322032346832344d39322033366831384d39322034386832364d39322036306832304d39322037326832344d31323820323468364d31323820333668364d31323820343868364d31323820363068364d313238203732683622207374726f6b653d2223616162326330222f3e0a3c7061746820643d224d3932203834683432222f3e0a3c67207472616e73666f726d3d227472616e736c617465283130322031303429207363616c6528312e3120312e312922207374726f6b652d77696474683d22322e38223e0a3c7061746820643d224d362d376138203920302031203020302031344d2d31302d3248314d2d31302033483022207374726f6b653d222365383530346122207374726f6b652d77696474683d22322e35222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283132342031303429207363616c6528312e3120312e312922207374726f6b652d77696474683d22322e38223e0a3c7061746820643d224d362d376138203920302031203020302031344d2d31302d3248314d2d31302033483022207374726f6b653d222365383530346122207374726f6b652d77696474683d22322e35222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831373220363629223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223643939393661222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d222d37222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d37222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d2230222063793d223131222072783d22332e35222072793d22342e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c7061746820643d224d3136342033366c2d332d31304d3138302033366c342d313022207374726f6b653d2223653835303461222f3e0a3c2f7376673e0a
cards/510360154b4b1fd7eb3ea976f1b46d0e.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365346634646322207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d3134203135356c37302d37326833306c37322037327a222066696c6c3d2223363336623765222f3e0a3c7061746820643d224d38342038336833306c32322032322d31362d332d31302031302d31322d31302d313420382d342d392d313620337a222066696c6c3d2223666666222f3e0a3c7061746820643d224d313136203833563434222f3e0a3c7061746820643d224d3131362034346c323220372d323220387a222066696c6c3d2223653835303461222f3e0a3c7265637420783d2237342220793d223432222077696474683d22313422206865696768743d223232222072783d2234222066696c6c3d2223353862333638222f3e0a3c67207472616e73666f726d3d227472616e736c61746528393420323829207363616c6528302e363820302e36382922207374726f6b652d77696474683d22342e30223e0a3c7061746820643d224d2d37203534763234682d344d37203534763234683422207374726f6b652d77696474683d223131222f3e0a3c7061746820643d224d2d37203534763234682d344d37203534763234683422207374726f6b653d222364393939366122207374726f6b652d77696474683d2235222f3e0a3c7061746820643d224d2d31322032366c2d31322032304d31322032366c313220323022207374726f6b652d77696474683d223130222f3e0a3c7061746820643d224d2d31322032366c2d31322032304d31322032366c313220323022207374726f6b653d222364393939366122207374726f6b652d77696474683d2234222f3e0a3c7265637420783d222d31342220793d223138222077696474683d22323822206865696768743d223334222072783d2238222066696c6c3d2223653835303461222f3e0a3c7265637420783d222d31342220793d223438222077696474683d22323822206865696768743d223134222072783d2232222066696c6c3d2223326636666237222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223643939393661222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c7061746820643d224d2d3132203068394d33203068394d2d3520313268313022207374726f6b652d77696474683d22322e35222f3e0a3c636972636c652063783d222d37222063793d22322220723d2232222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22322220723d2232222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d3131203671342033203720304d342036713420332037203022207374726f6b653d222338623662643122207374726f6b652d77696474683d22312e35222f3e0a3c2f673e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528323620333429207363616c6528312e3320312e332922207374726f6b652d77696474683d22322e35223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d222363356362643822207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831373620333029207363616c6528312e3320312e332922207374726f6b652d77696474683d22322e35223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d222363356362643822207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528333420373229207363616c6528312e3320312e332922207374726f6b652d77696474683d22322e35223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831363420373029207363616c6528312e3320312e332922207374726f6b652d77696474683d22322e35223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528382031313229207363616c6528312e3320312e332922207374726f6b652d77696474683d22322e35223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d222363356362643822207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283139322031313229207363616c6528312e3320312e332922207374726f6b652d77696474683d22322e35223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d222363356362643822207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c7061746820643d224d3130203130306835364d313334203130346835364d3330203132346836304d313132203133346837304d31302031343268363022207374726f6b653d222366666622207374726f6b652d77696474683d2238222f3e0a3c2f7376673e0a
cards/523a3444595bafe7d2a88a7c1b8b3245.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364396633656522207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203133364832303556313535482d357a222066696c6c3d2223613536393366222f3e0a3c7265637420783d2231322220793d223334222077696474683d22373422206865696768743d22313032222072783d2233222066696c6c3d2223363336623765222f3e0a3c7265637420783d2232302220793d223432222077696474683d22323922206865696768743d223934222066696c6c3d2223653365376565222f3e0a3c7265637420783d2234392220793d223432222077696474683d22323922206865696768743d223934222066696c6c3d2223653365376565222f3e0a3c7265637420783d2233312220793d223132222077696474683d22333622206865696768743d223137222072783d2234222066696c6c3d2223666666222f3e0a3c7061746820643d224d33372032346c352d38203520387a4d35322031376c35203820352d387a222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c6174652834392038382920726f7461746528333529223e0a3c7265637420783d222d34362220793d222d36222077696474683d22393222206865696768743d223132222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d2d3338203068373822207374726f6b652d77696474683d223722207374726f6b652d6461736861727261793d2231203135222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652834392038382920726f74617465282d333529223e0a3c7265637420783d222d34362220793d222d36222077696474683d22393222206865696768743d223132222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d2d3338203068373822207374726f6b652d77696474683d223722207374726f6b652d6461736861727261793d2231203135222f3e0a3c2f673e0a3c7061746820643d224d393420313336762d3138683230762d31386832305638326832305636346832305634366833317639307a222066696c6c3d2223386236626431222f3e0a3c67207472616e73666f726d3d227472616e736c61746528313036203130342920726f74617465282d323029207363616c6528302e343220302e34322922207374726f6b652d77696474683d22352e38223e0a3c7061746820643d224d2d31312d3232762d396832327639222f3e0a3c7265637420783d222d33322220793d222d3232222077696474683d22363422206865696768743d223434222072783d2237222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d31392d32327634344d31392d3232763434222f3e0a3c636972636c652063783d222d33222063793d222d342220723d2236222066696c6c3d2223666664323464222f3e0a3c7265637420783d22312220793d2236222077696474683d22313122206865696768743d2238222072783d2231222066696c6c3d2223666666222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831343620323829207363616c6528302e363620302e36362922207374726f6b652d77696474683d22342e31223e0a3c7061746820643d224d2d37203534763234682d344d37203534763234683422207374726f6b652d77696474683d223131222f3e0a3c7061746820643d224d2d37203534763234682d344d37203534763234683422207374726f6b653d222366666366613622207374726f6b652d77696474683d2235222f3e0a3c7061746820643d224d2d31322032366c2d33322036324d31322032366c3138203822207374726f6b652d77696474683d223130222f3e0a3c7061746820643d224d2d31322032366c2d33322036324d31322032366c3138203822207374726f6b653d222366666366613622207374726f6b652d77696474683d2234222f3e0a3c7265637420783d222d31342220793d223138222077696474683d22323822206865696768743d223334222072783d2238222066696c6c3d2223353862333638222f3e0a3c7265637420783d222d31342220793d223438222077696474683d22323822206865696768743d223134222072783d2232222066696c6c3d2223326636666237222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223666663666136222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c7061746820643d224d2d3132203068394d33203068394d2d3520313268313022207374726f6b652d77696474683d22322e35222f3e0a3c636972636c652063783d222d37222063793d22322220723d2232222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22322220723d2232222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d3131203671342033203720304d342036713420332037203022207374726f6b653d222338623662643122207374726f6b652d77696474683d22312e35222f3e0a3c2f673e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831323420323029207363616c6528302e3620302e362922207374726f6b652d77696474683d22342e34223e0a3c7061746820643d224d302d39713720392036203132613620362030203020312d31322030712d312d3320362d31327a222066696c6c3d2223346161386530222f3e0a3c2f673e0a3c2f7376673e0a
cards/966b8524d8436b9bd43f676dffb49511.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364396633656522207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831303020343629207363616c6528302e383520302e38352922207374726f6b652d77696474683d22332e34223e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c7265637420783d222d37342220793d222d3330222077696474683d223922206865696768743d223632222072783d2233222066696c6c3d2223613536393366222f3e0a3c7265637420783d2236362220793d222d3130222077696474683d223922206865696768743d223432222072783d2233222066696c6c3d2223613536393366222f3e0a3c7265637420783d222d36352220793d2230222077696474683d2231333122206865696768743d223230222072783d2233222066696c6c3d2223666666222f3e0a3c656c6c697073652063783d222d3436222063793d222d36222072783d223137222072793d2239222066696c6c3d2223666666222f3e0a3c7061746820643d224d2d3236203230562d367134302d313020393220327632347a222066696c6c3d2223333562646230222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465282d3434202d313429207363616c6528302e3920302e392922207374726f6b652d77696474683d22332e32223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223643939393661222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c7061746820643d224d2d3132203068394d33203068394d2d3520313268313022207374726f6b652d77696474683d22322e35222f3e0a3c636972636c652063783d222d37222063793d22322220723d2232222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22322220723d2232222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d3131203671342033203720304d342036713420332037203022207374726f6b653d222338623662643122207374726f6b652d77696474683d22312e35222f3e0a3c2f673e0a3c2f673e0a3c7265637420783d222d352220793d223736222077696474683d2232313022206865696768743d223830222066696c6c3d2223343333353666222f3e0a3c7061746820643d224d313030203130384c3430203135306833367a4d313030203130386c32342034326833367a222066696c6c3d222337623633633422207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d31303020373676313222207374726f6b653d2223666666222f3e0a3c636972636c652063783d22313030222063793d223130382220723d223231222066696c6c3d2223653365376565222f3e0a3c7061746820643d224d3831203130306833384d3831203131366833384d3130302038377634324d3934203838712d313220323020302034304d313036203838713132203230203020343022207374726f6b653d222336333662376522207374726f6b652d77696474683d22312e35222f3e0a3c7265637420783d22362220793d223938222077696474683d22333222206865696768743d223530222072783d2233222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d223232222063793d223133322220723d223130222066696c6c3d2223326232353430222f3e0a3c636972636c652063783d223232222063793d223131302220723d2235222066696c6c3d2223326232353430222f3e0a3c7265637420783d223136322220793d223938222077696474683d22333222206865696768743d223530222072783d2233222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d22313738222063793d223133322220723d223130222066696c6c3d2223326232353430222f3e0a3c636972636c652063783d22313738222063793d223131302220723d2235222066696c6c3d2223326232353430222f3e0a3c67207472616e73666f726d3d227472616e736c6174652835362031303229223e0a3c7061746820643d224d342036762d31386c39203522207374726f6b653d2223666664323464222f3e0a3c656c6c697073652063783d2230222063793d2237222072783d22352e35222072793d22342e35222066696c6c3d222366666432346422207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283133382031303229223e0a3c7061746820643d224d342036762d31386c39203522207374726f6b653d2223663538666235222f3e0a3c656c6c697073652063783d2230222063793d2237222072783d22352e35222072793d22342e35222066696c6c3d222366353866623522207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831323820323029223e0a3c7061746820643d224d342036762d31386c39203522207374726f6b653d2223386236626431222f3e0a3c656c6c697073652063783d2230222063793d2237222072783d22352e35222072793d22342e35222066696c6c3d222338623662643122207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831373020313829223e0a3c7061746820643d224d342036762d31386c39203522207374726f6b653d2223653835303461222f3e0a3c656c6c697073652063783d2230222063793d2237222072783d22352e35222072793d22342e35222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f7376673e0a
cards/56b9f5ca7d456fc8117d9e37cd14b851.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364396633656522207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203131327135302d3820313035203074313035203056313535482d357a222066696c6c3d2223663364363961222f3e0a3c7265637420783d2233362220793d223936222077696474683d2231313622206865696768743d223230222072783d2239222066696c6c3d2223653962333662222f3e0a3c7061746820643d224d3334203838683132306c2d382031304834327a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d34342038366839366c2d33302032307a222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d33302038306831323871322031342d313220382d382031302d313820302d31302031302d323020302d31322031302d323220302d31322031302d323220302d31302031302d323020302d313620362d31342d387a222066696c6c3d2223353862333638222f3e0a3c7061746820643d224d333420383071302d33342036302d33347436302033347a222066696c6c3d2223653962333662222f3e0a3c7061746820643d224d35382036325138302035322039322033307131342032322034302033322d31302031302d323020322d382031322d323020322d313420382d33342d347a222066696c6c3d2223666666306332222f3e0a3c7061746820643d224d3131382038513936203130203930203334683871382d31302032342d387a222066696c6c3d2223666666306332222f3e0a3c67207472616e73666f726d3d227472616e736c617465283133362032302920726f74617465282d383529223e0a3c7061746820643d224d2d31382d31366833366c2d35203330682d32367a222066696c6c3d2223346161386530222f3e0a3c7265637420783d222d32312220793d222d3139222077696474683d22343222206865696768743d2237222072783d2233222066696c6c3d2223346161386530222f3e0a3c2f673e0a3c636972636c652063783d22313038222063793d2231372220723d22312e34222066696c6c3d222336653434323922207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313030222063793d2232342220723d22312e34222066696c6c3d222336653434323922207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223932222063793d2234322220723d22312e34222066696c6c3d222336653434323922207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223834222063793d2235342220723d22312e34222066696c6c3d222336653434323922207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223938222063793d2235322220723d22312e34222066696c6c3d222336653434323922207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313130222063793d2235362220723d22312e34222066696c6c3d222336653434323922207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223930222063793d2236302220723d22312e34222066696c6c3d222336653434323922207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223734222063793d2235392220723d22312e34222066696c6c3d222336653434323922207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223532222063793d2237302220723d22312e34222066696c6c3d222336653434323922207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313334222063793d2237322220723d22312e34222066696c6c3d222336653434323922207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223234222063793d223132342220723d22312e34222066696c6c3d222336653434323922207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223434222063793d223133302220723d22312e34222066696c6c3d222336653434323922207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313636222063793d223132382220723d22312e34222066696c6c3d222336653434323922207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313530222063793d223133362220723d22312e34222066696c6c3d222336653434323922207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313030222063793d223133322220723d22312e34222066696c6c3d222336653434323922207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c617465283137362031333229207363616c6528302e3620302e362922207374726f6b652d77696474683d22342e34223e0a3c7061746820643d224d2d313620346c2d3820384d313620346c3820384d2d31322d366c2d382d31304d31322d366c382d3130222f3e0a3c656c6c697073652063783d2230222063793d2230222072783d223136222072793d223130222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d222d3231222063793d222d31392220723d2236222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d223231222063793d222d31392220723d2236222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d222d35222063793d222d342220723d2233222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2235222063793d222d342220723d2233222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d34222063793d222d342220723d22312e33222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2236222063793d222d342220723d22312e33222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652832302031333429223e0a3c7061746820643d224d3020384c2d31322d337131322d313420323420307a222066696c6c3d2223663538666235222f3e0a3c7061746820643d224d3020384c2d342d384d3020384c342d3822207374726f6b652d77696474683d22312e35222f3e0a3c2f673e0a3c7061746820643d224d33382032364c34332032364d33342033364c33372033394d32342034304c32342034354d31342033364c31312033394d31302032364c352032364d31342031364c31312031334d32342031324c323420374d33342031364c333720313322207374726f6b653d2223663739343338222f3e0a3c636972636c652063783d223234222063793d2232362220723d2239222066696c6c3d2223666664323464222f3e0a3c2f7376673e0a
cards/57d8e67b2e948961bf206e13a6c576a5.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366626531653622207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d34342032344c34392032344d33392033354c34332033394d32382034304c32382034354d31372033354c31332033394d31322032344c372032344d31372031334c313320394d323820384c323820334d33392031334c3433203922207374726f6b653d2223663739343338222f3e0a3c636972636c652063783d223238222063793d2232342220723d223131222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d313230203130306c31322d35306833346c382032326831346c31302032387a222066696c6c3d2223663739343338222f3e0a3c7061746820643d224d2d352039387135302d3820313035203074313035203056313535482d357a222066696c6c3d2223663364363961222f3e0a3c7061746820643d224d2d35203132364832303556313535482d357a222066696c6c3d2223616162326330222f3e0a3c67207472616e73666f726d3d227472616e736c617465283932203130302920726f74617465283529207363616c6528312e343520312e34352922207374726f6b652d77696474683d22322e33223e0a3c7061746820643d224d2d3438203132562d3271302d382031322d31306c31302d31386834306c313520313871313920312031392031327631327a222066696c6c3d2223333562646230222f3e0a3c7061746820643d224d2d32372d31326c362d31326831337631327a4d2d322d3132762d31326831336c31302031327a222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d223432222063793d222d322220723d22332e35222066696c6c3d2223666664323464222f3e0a3c2f673e0a3c636972636c652063783d223532222063793d223131342220723d223135222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d223532222063793d223131342220723d2236222066696c6c3d2223653365376565222f3e0a3c7061746820643d224d3130362031333271382d3420382d31326131362031342030203020312033322030713020382031302031327a222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d22313330222063793d223132312220723d2236222066696c6c3d2223653365376565222f3e0a3c7061746820643d224d313632203132306c31342d384d3136362031323868313822207374726f6b653d2223666666222f3e0a3c7061746820643d224d313732203134326c392d3130203420347a222066696c6c3d2223653365376565222f3e0a3c2f7376673e0a
cards/59d13d5f762cf6fd15004a119aca75fa.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366626531653622207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c61746528333020323629207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223666666222f3e0a3c2f673e0a3c7265637420783d223133342220793d223936222077696474683d22343022206865696768743d223630222066696c6c3d2223663739343338222f3e0a3c7061746820643d224d3132382039366c32362d32302032362032307a222066696c6c3d2223653835303461222f3e0a3c7265637420783d223134322220793d22313036222077696474683d223922206865696768743d223132222066696c6c3d2223626665366661222f3e0a3c7265637420783d223135372220793d22313036222077696474683d223922206865696768743d223132222066696c6c3d2223626665366661222f3e0a3c7265637420783d223134382220793d22313330222077696474683d22313222206865696768743d223234222066696c6c3d2223613536393366222f3e0a3c67207472616e73666f726d3d227472616e736c61746528373420393029207363616c6528312e3120312e312922207374726f6b652d77696474683d22322e38223e0a3c7061746820643d224d2d323620373056343071302d31382032362d31387432362031387633307a222066696c6c3d2223666666222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223613936623434222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223326232353430222f3e0a3c636972636c652063783d222d37222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d37222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d2230222063793d223131222072783d22332e35222072793d22342e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f673e0a3c7061746820643d224d38342031323071342d31302031302d342031302d322037203720322031342d342031342d3420302d342d372d313220322d392d31307a222066696c6c3d2223396462333661222f3e0a3c7061746820643d224d37342031313676333622207374726f6b652d77696474683d2232222f3e0a3c7061746820643d224d393020353268313135222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831333620333229207363616c65282d31203129223e0a3c7061746820643d224d2d32322d313271302d31322031322d31302038203220382031302032342d342033342031366c313420362d32322032712d34302031302d34322d31367a222066696c6c3d2223616162326330222f3e0a3c7061746820643d224d2d322d367132302d342032362031322d323220362d32362d31327a222066696c6c3d2223363336623765222f3e0a3c7061746820643d224d2d32322d31366c2d382034203920327a222066696c6c3d2223663739343338222f3e0a3c636972636c652063783d222d3134222063793d222d31342220723d2232222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d31382d34713820332031342d3422207374726f6b653d2223333562646230222f3e0a3c7061746820643d224d3020313476364d38203134763622207374726f6b653d2223653835303461222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831303620373429207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d302d39713720392036203132613620362030203020312d31322030712d312d3320362d31327a222066696c6c3d2223666666222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831303020393829207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d302d39713720392036203132613620362030203020312d31322030712d312d3320362d31327a222066696c6c3d2223666666222f3e0a3c2f673e0a3c2f7376673e0a
cards/5c621108f2324a51946e95c0619f34cc.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364666631666222207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d352034327135302d3820313035203074313035203056313535482d357a222066696c6c3d2223663364363961222f3e0a3c67207472616e73666f726d3d227472616e736c61746528343020393429223e0a3c7265637420783d222d32332220793d222d3338222077696474683d22343622206865696768743d223834222072783d2236222066696c6c3d2223666666222f3e0a3c7061746820643d224d2d32332d3132683436222f3e0a3c7265637420783d222d31362220793d222d3330222077696474683d22333222206865696768743d223830222072783d2232222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d31342033306832384d2d31342033386832384d2d31342d323068323822207374726f6b653d2223666666222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831303020393429223e0a3c7265637420783d222d32332220793d222d3338222077696474683d22343622206865696768743d223834222072783d2236222066696c6c3d2223666666222f3e0a3c7061746820643d224d2d32332d3132683436222f3e0a3c7265637420783d222d31362220793d222d3330222077696474683d22333222206865696768743d223830222072783d2232222066696c6c3d2223326636666237222f3e0a3c7061746820643d224d2d31342033306832384d2d31342033386832384d2d31342d323068323822207374726f6b653d2223666666222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831363020393429223e0a3c7265637420783d222d32332220793d222d3338222077696474683d22343622206865696768743d223834222072783d2236222066696c6c3d2223666666222f3e0a3c7061746820643d224d2d32332d3132683436222f3e0a3c7265637420783d222d31362220793d222d3330222077696474683d22333222206865696768743d223830222072783d2232222066696c6c3d2223353862333638222f3e0a3c7061746820643d224d2d31342033306832384d2d31342033386832384d2d31342d323068323822207374726f6b653d2223666666222f3e0a3c2f673e0a3c7061746820643d224d37302035385632324d313330203538563232222f3e0a3c67207472616e73666f726d3d227472616e736c61746528373020323829223e0a3c7061746820643d224d2d3238203061323820323220302030203120353620307a222066696c6c3d2223663739343338222f3e0a3c7061746820643d224d2d3130203071302d32302031302d323220313020322031302032327a222066696c6c3d2223666666222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831333020323829223e0a3c7061746820643d224d2d3238203061323820323220302030203120353620307a222066696c6c3d2223663739343338222f3e0a3c7061746820643d224d2d3130203071302d32302031302d323220313020322031302032327a222066696c6c3d2223666666222f3e0a3c2f673e0a3c636972636c652063783d223230222063793d2232302220723d223132222066696c6c3d2223666666222f3e0a3c67207472616e73666f726d3d227472616e736c61746528323020323029223e0a3c7061746820643d224d302d3856306c2d342035222f3e0a3c2f673e0a3c7061746820643d224d3139332031384c3139382031384d3139302032364c3139332032394d3138322032394c3138322033344d3137342032364c3137312032394d3137312031384c3136362031384d3137342031304c31373120374d31383220374c31383220324d3139302031304c313933203722207374726f6b653d2223663739343338222f3e0a3c636972636c652063783d22313832222063793d2231382220723d2236222066696c6c3d2223666664323464222f3e0a3c2f7376673e0a
cards/5ead927de2a745ad7bc799498068f01c.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365346634646322207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d3132302032364c3132352032364d3131342034304c3131382034344d3130302034364c3130302035314d38362034304c38322034344d38302032364c37352032364d38362031324c383220384d31303020364c31303020314d3131342031324c313138203822207374726f6b653d2223663739343338222f3e0a3c636972636c652063783d22313030222063793d2232362220723d223135222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d2d352038347135302d3820313035203074313035203056313535482d357a222066696c6c3d2223663364363961222f3e0a3c7061746820643d224d3138203938683136346c313220343048367a222066696c6c3d2223666666222f3e0a3c7061746820643d224d3336203130306c2d382033364d313638203130306c3820333622207374726f6b653d222334616138653022207374726f6b652d77696474683d2236222f3e0a3c7061746820643d224d313234203131306c35302d3420322d31304d313234203132306c3530203620342d31304d3636203130346c32342d31384d3636203132346c323620313222207374726f6b652d77696474683d223133222f3e0a3c7061746820643d224d313234203131306c35302d3420322d31304d313234203132306c3530203620342d31304d3636203130346c32342d31384d3636203132346c323620313222207374726f6b653d222365383530346122207374726f6b652d77696474683d2237222f3e0a3c7265637420783d2235362220793d22313030222077696474683d22353622206865696768743d223238222072783d223132222066696c6c3d2223653835303461222f3e0a3c7265637420783d223130342220793d223939222077696474683d22323822206865696768743d223330222072783d2234222066696c6c3d2223326636666237222f3e0a3c67207472616e73666f726d3d227472616e736c6174652834322031313029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d2d31312d326c3620332d3620334d31312d326c2d362033203620334d2d382031326c342d322034203320342d332034203222207374726f6b652d77696474683d22322e32222f3e0a3c2f673e0a3c7061746820643d224d3436203738712d352d3720302d313474302d31324d313230203838712d352d3720302d313474302d31324d313536203834712d352d3720302d313474302d313222207374726f6b653d2223653835303461222f3e0a3c2f7376673e0a
cards/5f22adc37d2d23bba0c14759ed66a547.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364396633656522207374726f6b653d226e6f6e65222f3e0a3c7265637420783d2233382220793d223230222077696474683d2231323422206865696768743d22313034222066696c6c3d2223633936393466222f3e0a3c7061746820643d224d3430203337683132304d3430203534683132304d3430203731683132304d3430203838683132304d343020313035683132304d35362032317631364d38342032317631364d3131322032317631364d3134302032317631364d37302033387631364d39382033387631364d3132362033387631364d3135342033387631364d35362035357631364d38342035357631364d3131322035357631364d3134302035357631364d37302037327631364d39382037327631364d3132362037327631364d3135342037327631364d35362038397631364d38342038397631364d3131322038397631364d3134302038397631364d3730203130367631364d3938203130367631364d313236203130367631364d3135342031303676313622207374726f6b653d222366336439633422207374726f6b652d77696474683d2232222f3e0a3c7265637420783d2233382220793d223230222077696474683d2231323422206865696768743d22313034222066696c6c3d226e6f6e65222f3e0a3c7265637420783d2238382220793d223536222077696474683d22333022206865696768743d223234222066696c6c3d2223666666222f3e0a3c7061746820643d224d383920373071352d352039203020352d35203130203020352d352039203076394838397a222066696c6c3d222334616138653022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313130222063793d2236332220723d2233222066696c6c3d222366666432346422207374726f6b653d226e6f6e65222f3e0a3c7265637420783d2232382220793d22313232222077696474683d2231343422206865696768743d2239222072783d2232222066696c6c3d2223666666222f3e0a3c7061746820643d224d323220313468343271302034342d32362036366c362033384832327a222066696c6c3d2223333562646230222f3e0a3c7061746820643d224d313738203134682d343271302034342032362036366c2d362033386832327a222066696c6c3d2223333562646230222f3e0a3c7061746820643d224d31362031346831363822207374726f6b652d77696474683d2239222f3e0a3c7061746820643d224d31362031346831363822207374726f6b653d2223613536393366222f3e0a3c67207472616e73666f726d3d227472616e736c617465283130302031333829207363616c6528302e383520302e38352922207374726f6b652d77696474683d22332e34223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223643939393661222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d222d37222063793d22312220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22312220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d3620313271362d36203132203022207374726f6b652d77696474683d22322e35222f3e0a3c2f673e0a3c2f7376673e0a
cards/62b9006b9096abbd9a72cb2f979adc9e.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366626531653622207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c61746528343620393829223e0a3c7061746820643d224d2d323620373056343071302d31382032362d31387432362031387633307a222066696c6c3d2223333562646230222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223643939393661222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d222d37222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d37222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d2230222063793d223131222072783d22332e35222072793d22342e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f673e0a3c636972636c652063783d223734222063793d2237322220723d2234222066696c6c3d2223666666222f3e0a3c636972636c652063783d223834222063793d2236302220723d2236222066696c6c3d2223666666222f3e0a3c656c6c697073652063783d22313334222063793d223438222072783d223534222072793d223338222066696c6c3d2223666666222f3e0a3c67207472616e73666f726d3d227472616e736c617465283133342035322920726f74617465282d313529223e0a3c7265637420783d222d34322220793d2230222077696474683d22383422206865696768743d223130222072783d2235222066696c6c3d2223386236626431222f3e0a3c7265637420783d2231342220793d222d3134222077696474683d22323622206865696768743d223134222072783d2231222066696c6c3d2223626665366661222f3e0a3c7061746820643d224d32312d31337631324d32372d31337631324d33332d313376313222207374726f6b652d77696474683d22312e35222f3e0a3c7061746820643d224d31322d313571302d31302031322d3820313220322031362d3620362031342d362031347a222066696c6c3d2223333562646230222f3e0a3c2f673e0a3c7061746820643d224d2d35203133384832303556313535482d357a222066696c6c3d2223613536393366222f3e0a3c7061746820643d224d313332203130326833366c2d34203336682d32387a222066696c6c3d2223626665366661222f3e0a3c67207472616e73666f726d3d227472616e736c617465283138322031313229207363616c6528302e3920302e392922207374726f6b652d77696474683d22332e32223e0a3c7061746820643d224d2d372d38613720372030203120312031302036712d3320322d33203722207374726f6b653d222365383530346122207374726f6b652d77696474683d22342e35222f3e0a3c636972636c652063783d2230222063793d2231332220723d22322e38222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f7376673e0a
cards/66b419e697765e1458ec38d85c44d5ce.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366646563636622207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831303620313429207363616c6528302e3520302e352922207374726f6b652d77696474683d22352e30223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223653365376565222f3e0a3c2f673e0a3c7265637420783d223132382220793d223232222077696474683d22313622206865696768743d223230222066696c6c3d2223653835303461222f3e0a3c7265637420783d223131322220793d223338222077696474683d22353422206865696768743d223136222072783d2233222066696c6c3d2223666666222f3e0a3c7265637420783d223130302220793d223532222077696474683d22383022206865696768743d223138222072783d2233222066696c6c3d2223666666222f3e0a3c7061746820643d224d3132302034366834304d31303820363168363622207374726f6b653d222332663666623722207374726f6b652d77696474683d223422207374726f6b652d6461736861727261793d22312038222f3e0a3c7061746820643d224d3838203730683131306c2d31362033324839367a222066696c6c3d2223326636666237222f3e0a3c636972636c652063783d22313130222063793d2238322220723d2233222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313238222063793d2238322220723d2233222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313436222063793d2238322220723d2233222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313634222063793d2238322220723d2233222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d3130203130327131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d3130203232203056313630482d31307a222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d3830203131326832364d39342031323268333422207374726f6b653d2223666666222f3e0a3c7265637420783d22382220793d22313232222077696474683d223922206865696768743d223334222066696c6c3d2223366534343239222f3e0a3c7265637420783d2235342220793d22313232222077696474683d223922206865696768743d223334222066696c6c3d2223366534343239222f3e0a3c7265637420783d222d352220793d22313136222077696474683d22373822206865696768743d2239222066696c6c3d2223613536393366222f3e0a3c67207472616e73666f726d3d227472616e736c61746528343620353429207363616c6528302e373620302e37362922207374726f6b652d77696474683d22332e37223e0a3c7061746820643d224d2d37203534763234682d344d37203534763234683422207374726f6b652d77696474683d223131222f3e0a3c7061746820643d224d2d37203534763234682d344d37203534763234683422207374726f6b653d222364393939366122207374726f6b652d77696474683d2235222f3e0a3c7061746820643d224d2d31322032366c2d31362d32364d31322032366c32302d323622207374726f6b652d77696474683d223130222f3e0a3c7061746820643d224d2d31322032366c2d31362d32364d31322032366c32302d323622207374726f6b653d222364393939366122207374726f6b652d77696474683d2234222f3e0a3c7265637420783d222d31342220793d223138222077696474683d22323822206865696768743d223334222072783d2238222066696c6c3d2223666664323464222f3e0a3c7265637420783d222d31342220793d223438222077696474683d22323822206865696768743d223134222072783d2232222066696c6c3d2223326636666237222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223643939393661222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d222d37222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d37222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d2230222063793d223131222072783d22332e35222072793d22342e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831352031303629207363616c6528302e333820302e33382922207374726f6b652d77696474683d22362e32223e0a3c7061746820643d224d2d31312d3232762d396832327639222f3e0a3c7265637420783d222d33322220793d222d3232222077696474683d22363422206865696768743d223434222072783d2237222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d31392d32327634344d31392d3232763434222f3e0a3c636972636c652063783d222d33222063793d222d342220723d2236222066696c6c3d2223666664323464222f3e0a3c7265637420783d22312220793d2236222077696474683d22313122206865696768743d2238222072783d2231222066696c6c3d2223666666222f3e0a3c2f673e0a3c2f7376673e0a
cards/71b46fe0a40db8c797cfd2a6bfea6d48.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364666631666222207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203131384832303556313535482d357a222066696c6c3d2223663364363961222f3e0a3c7061746820643d224d3834203131385636326839367635364d37342036346c35382d34322035382034324d313230203131385638386832347633304d39342037346831367631364839347a4d313534203734683136763136682d31367a22207374726f6b653d222336333662376522207374726f6b652d6461736861727261793d22342038222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831333220353629207363616c6528312e3220312e322922207374726f6b652d77696474683d22322e36223e0a3c7061746820643d224d2d372d38613720372030203120312031302036712d3320322d33203722207374726f6b653d222365383530346122207374726f6b652d77696474683d22342e35222f3e0a3c636972636c652063783d2230222063793d2231332220723d22322e38222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528333420353629207363616c6528302e393220302e39322922207374726f6b652d77696474683d22332e32223e0a3c7061746820643d224d2d37203534763234682d344d37203534763234683422207374726f6b652d77696474683d223131222f3e0a3c7061746820643d224d2d37203534763234682d344d37203534763234683422207374726f6b653d222361393662343422207374726f6b652d77696474683d2235222f3e0a3c7061746820643d224d2d31322032366c2d382032324d31322032366c3136203622207374726f6b652d77696474683d223130222f3e0a3c7061746820643d224d2d31322032366c2d382032324d31322032366c3136203622207374726f6b653d222361393662343422207374726f6b652d77696474683d2234222f3e0a3c7265637420783d222d31342220793d223138222077696474683d22323822206865696768743d223334222072783d2238222066696c6c3d2223653835303461222f3e0a3c7265637420783d222d31342220793d223438222077696474683d22323822206865696768743d223134222072783d2232222066696c6c3d2223326636666237222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223613936623434222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d222d37222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d37222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d2230222063793d223131222072783d22332e35222072793d22342e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652836382038342920726f7461746528313029223e0a3c7265637420783d222d31332220793d222d3134222077696474683d22323622206865696768743d223236222066696c6c3d2223666666222f3e0a3c7265637420783d222d362220793d222d32222077696474683d22313222206865696768743d223130222066696c6c3d222366373934333822207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d31302d326c31302d3820313020387a222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652837302031323629207363616c6528302e343220302e34322922207374726f6b652d77696474683d22352e38223e0a3c7061746820643d224d2d31312d3232762d396832327639222f3e0a3c7265637420783d222d33322220793d222d3232222077696474683d22363422206865696768743d223434222072783d2237222066696c6c3d2223333562646230222f3e0a3c7061746820643d224d2d31392d32327634344d31392d3232763434222f3e0a3c636972636c652063783d222d33222063793d222d342220723d2236222066696c6c3d2223666664323464222f3e0a3c7265637420783d22312220793d2236222077696474683d22313122206865696768743d2238222072783d2231222066696c6c3d2223666666222f3e0a3c2f673e0a3c636972636c652063783d22313638222063793d223133302220723d223131222066696c6c3d226e6f6e65222f3e0a3c7061746820643d224d313630203132347131362d322031322031344d3136322031333671302d31342031342d31304d31343220313332683822207374726f6b653d222361353639336622207374726f6b652d77696474683d2232222f3e0a3c2f7376673e0a
cards/729881e262803fcf9efa1b913f1ab3b1.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364396633656522207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d33342035326c382d31346833306c382031347a222066696c6c3d2223363336623765222f3e0a3c7265637420783d2238382220793d223432222077696474683d22313622206865696768743d223130222072783d2232222066696c6c3d2223653835303461222f3e0a3c7265637420783d2231302220793d223530222077696474683d2231303422206865696768743d223730222072783d223130222066696c6c3d2223363336623765222f3e0a3c7265637420783d2231302220793d223638222077696474683d2231303422206865696768743d223336222066696c6c3d2223616162326330222f3e0a3c636972636c652063783d223630222063793d2238362220723d223237222066696c6c3d2223653365376565222f3e0a3c636972636c652063783d223630222063793d2238362220723d223137222066696c6c3d2223326636666237222f3e0a3c636972636c652063783d223534222063793d2238302220723d2234222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c617465283132362032362920726f74617465282d323029223e0a3c7265637420783d222d31352220793d222d3133222077696474683d22333022206865696768743d223236222066696c6c3d2223666666222f3e0a3c7265637420783d222d31312220793d222d39222077696474683d22323222206865696768743d223136222066696c6c3d222362666536666122207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d313120376c382d31302036203620332d33203520377a222066696c6c3d222335386233363822207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283136302034342920726f7461746528323029223e0a3c7265637420783d222d31352220793d222d3133222077696474683d22333022206865696768743d223236222066696c6c3d2223666666222f3e0a3c7265637420783d222d31312220793d222d39222077696474683d22323222206865696768743d223136222066696c6c3d222362666536666122207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d313120376c382d31302036203620332d33203520377a222066696c6c3d222335386233363822207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283135362038302920726f74617465282d313229223e0a3c7265637420783d222d31352220793d222d3133222077696474683d22333022206865696768743d223236222066696c6c3d2223666666222f3e0a3c7265637420783d222d31312220793d222d39222077696474683d22323222206865696768743d223136222066696c6c3d222362666536666122207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d313120376c382d31302036203620332d33203520377a222066696c6c3d222335386233363822207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c7061746820643d224d3133322038386835326c2d36203532682d34307a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d3134372039386c322033324d3135382039387633324d3136392039386c2d32203332222f3e0a3c2f7376673e0a
cards/74f5b419ea4c77f6688b1bf585b10a46.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365346634646322207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203133324832303556313535482d357a222066696c6c3d2223353862333638222f3e0a3c7061746820643d224d30203133316832303022207374726f6b652d77696474683d2234222f3e0a3c636972636c652063783d223230222063793d223132302220723d2239222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d223434222063793d223132302220723d2239222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d22313034222063793d223132302220723d2239222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d22313238222063793d223132302220723d2239222066696c6c3d2223363336623765222f3e0a3c7061746820643d224d2d3520353468313236713334203820343020353020302031342d3134203134482d357a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d3520313032683136357637482d357a222066696c6c3d2223666666222f3e0a3c7061746820643d224d3131362036347132322034203330203238682d33307a222066696c6c3d2223626665366661222f3e0a3c7265637420783d22362220793d223634222077696474683d22333622206865696768743d223238222072783d2234222066696c6c3d2223626665366661222f3e0a3c7265637420783d2235342220793d223632222077696474683d22353022206865696768743d223334222072783d2234222066696c6c3d2223626665366661222f3e0a3c67207472616e73666f726d3d227472616e736c61746528373920383029207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223666663666136222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c2f673e0a3c7061746820643d224d373120383271332033203620304d3832203832713320332036203022207374726f6b652d77696474683d22312e38222f3e0a3c7061746820643d224d38382033366831306c2d31302031316831304d3130362031366831356c2d313520313768313522207374726f6b653d2223326636666237222f3e0a3c7061746820643d224d3138302031333256343422207374726f6b652d77696474683d2234222f3e0a3c7061746820643d224d313936203332682d33346c2d31322031312031322031316833347a222066696c6c3d2223666664323464222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831373620313629207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d2d372d38613720372030203120312031302036712d3320322d33203722207374726f6b653d222365383530346122207374726f6b652d77696474683d22342e35222f3e0a3c636972636c652063783d2230222063793d2231332220723d22322e38222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f7376673e0a
cards/818c2335e21ce4cdca5b861edc0beaac.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365346634646322207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d34322032364c34372032364d33372033374c34312034314d32362034324c32362034374d31352033374c31312034314d31302032364c352032364d31352031354c31312031314d32362031304c323620354d33372031354c343120313122207374726f6b653d2223663739343338222f3e0a3c636972636c652063783d223236222063793d2232362220723d223131222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d3336203132327132302d33302036362d33307436322033307a222066696c6c3d2223663364363961222f3e0a3c67207472616e73666f726d3d227472616e736c617465283132362031303029207363616c6528312e3120312e312922207374726f6b652d77696474683d22322e38223e0a3c7061746820643d224d30203071382d323820322d353622207374726f6b652d77696474683d223132222f3e0a3c7061746820643d224d30203071382d323820322d353622207374726f6b653d222361353639336622207374726f6b652d77696474683d2236222f3e0a3c7061746820643d224d322d3538712d32322d31322d33362031302031382d382033362d31307a4d322d35387132342d31322033362031302d31382d382d33362d31307a4d322d3538712d382d32322d33302d313620313620342033302031367a4d322d35387131302d32322033322d31362d313820342d33322031367a222066696c6c3d2223353862333638222f3e0a3c636972636c652063783d222d32222063793d222d35332220723d2234222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d2237222063793d222d35332220723d2234222066696c6c3d2223366534343239222f3e0a3c2f673e0a3c7265637420783d2237302220793d223736222077696474683d22323822206865696768743d223236222072783d2239222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d37322038324c35362036366c2d322d313422207374726f6b652d77696474683d223130222f3e0a3c7061746820643d224d37322038324c35362036366c2d322d313422207374726f6b653d222366666366613622207374726f6b652d77696474683d2234222f3e0a3c636972636c652063783d223834222063793d2235362220723d223139222066696c6c3d2223666663666136222f3e0a3c7061746820643d224d36342035326c2d322d31342038203220322d31302038203520362d382035203920392d332d312039203720322d332039712d32302d31342d33392d337a222066696c6c3d2223663739343338222f3e0a3c7061746820643d224d363620363271382036203138203320313020332031382d336c312031342d362d312d312031322d362d342d362031322d362d31322d3620342d312d31322d3620317a222066696c6c3d2223663739343338222f3e0a3c636972636c652063783d223737222063793d2235362220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223931222063793d2235362220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d223834222063793d223732222072783d2234222072793d2233222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d3130362031303676394d3131312031303676394d3131362031303676394d3132312031303676394d313033203131336c32312d3522207374726f6b653d222361353639336622207374726f6b652d77696474683d2232222f3e0a3c7061746820643d224d2d3130203132327131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d3130203232203056313630482d31307a222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d3136382031333471342d32302032302d32342d3420313420322032347a222066696c6c3d2223363336623765222f3e0a3c67207472616e73666f726d3d227472616e736c617465283236203132342920726f74617465282d323529223e0a3c7061746820643d224d2d31362d3648366c36203368387636682d384c362036682d32327a222066696c6c3d2223353862333638222f3e0a3c7265637420783d222d31312220793d222d32222077696474683d22313422206865696768743d2234222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f7376673e0a
cards/9edf551ddb06a563d7c22c1c277bbe33.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366626531653622207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d31302036327131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d3130203232203056313630482d31307a222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d2d352039307135302d3820313035203074313035203056313535482d357a222066696c6c3d2223663364363961222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831342031303029223e0a3c7061746820643d224d30203071382d323820322d353622207374726f6b652d77696474683d223132222f3e0a3c7061746820643d224d30203071382d323820322d353622207374726f6b653d222361353639336622207374726f6b652d77696474683d2236222f3e0a3c7061746820643d224d322d3538712d32322d31322d33362031302031382d382033362d31307a4d322d35387132342d31322033362031302d31382d382d33362d31307a4d322d3538712d382d32322d33302d313620313620342033302031367a4d322d35387131302d32322033322d31362d313820342d33322031367a222066696c6c3d2223353862333638222f3e0a3c636972636c652063783d222d32222063793d222d35332220723d2234222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d2237222063793d222d35332220723d2234222066696c6c3d2223366534343239222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528353420383829207363616c6528302e393520302e39352922207374726f6b652d77696474683d22332e31223e0a3c7061746820643d224d2d323620373056343071302d31382032362d31387432362031387633307a222066696c6c3d2223333562646230222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223643939393661222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d222d37222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d37222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d2230222063793d223131222072783d22332e35222072793d22342e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831343020373029207363616c6528312e3220312e322922207374726f6b652d77696474683d22322e36223e0a3c7061746820643d224d2d323620373056343071302d31382032362d31387432362031387633307a222066696c6c3d2223363336623765222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223666663666136222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223653365376565222f3e0a3c636972636c652063783d222d37222063793d22312220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22312220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d38203871382039203136203022207374726f6b652d77696474683d22322e35222f3e0a3c2f673e0a3c2f673e0a3c7061746820643d224d3132382039376832346c2d31322033307a222066696c6c3d2223666666222f3e0a3c7061746820643d224d3133372031303068366c332032322d3620372d362d377a222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d22313332222063793d2237312220723d2237222066696c6c3d226e6f6e65222f3e0a3c636972636c652063783d22313438222063793d2237312220723d2237222066696c6c3d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c617465283130322031343029223e0a3c7265637420783d222d32302220793d222d34222077696474683d22343022206865696768743d2238222066696c6c3d2223666666222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528313032203133322920726f74617465283429223e0a3c7265637420783d222d32302220793d222d34222077696474683d22343022206865696768743d2238222066696c6c3d2223666666222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528313032203132342920726f74617465282d3529223e0a3c7265637420783d222d32302220793d222d34222077696474683d22343022206865696768743d2238222066696c6c3d2223666666222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528313032203131362920726f74617465283329223e0a3c7265637420783d222d32302220793d222d34222077696474683d22343022206865696768743d2238222066696c6c3d2223666666222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528313032203130382920726f74617465282d3429223e0a3c7265637420783d222d32302220793d222d34222077696474683d22343022206865696768743d2238222066696c6c3d2223666666222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528313032203130302920726f74617465283629223e0a3c7265637420783d222d32302220793d222d34222077696474683d22343022206865696768743d2238222066696c6c3d2223666666222f3e0a3c2f673e0a3c7265637420783d223134382220793d22313138222077696474683d22343622206865696768743d223330222072783d2234222066696c6c3d2223366534343239222f3e0a3c7061746820643d224d31363320313138762d3768313676374d31343820313330683436222f3e0a3c2f7376673e0a
cards/a374cd3a5954d8be2da842f9acb74783.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364396633656522207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d3520313138713130302d3136203231302030763430482d357a222066696c6c3d2223666663666136222f3e0a3c656c6c697073652063783d223230222063793d22313332222072783d2238222072793d2235222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d223532222063793d22313236222072783d2238222072793d2235222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d223834222063793d22313338222072783d2238222072793d2235222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d22313230222063793d22313238222072783d2238222072793d2235222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d22313530222063793d22313430222072783d2238222072793d2235222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d22313830222063793d22313238222072783d2238222072793d2235222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d223438222063793d22313434222072783d2238222072793d2235222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c617465283132322033362920726f74617465282d343829223e0a3c656c6c697073652063783d2230222063793d2230222072783d223330222072793d223130222066696c6c3d2223626665366661222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283134302034362920726f74617465282d323029223e0a3c656c6c697073652063783d2230222063793d2230222072783d223330222072793d2239222066696c6c3d2223666666222f3e0a3c2f673e0a3c7061746820643d224d39382037324c38342039306c362032324d3130382037366c342031382d342031384d3131342037326c32342032322034203138222f3e0a3c67207472616e73666f726d3d227472616e736c617465283134322037362920726f7461746528313429223e0a3c656c6c697073652063783d2230222063793d2230222072783d223332222072793d223133222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d31322d31317632324d322d31327632344d31362d3130763230222f3e0a3c2f673e0a3c636972636c652063783d22313034222063793d2236362220723d223134222066696c6c3d2223363336623765222f3e0a3c7061746820643d224d37322037304c353220313232222f3e0a3c636972636c652063783d223830222063793d2236302220723d223133222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d223736222063793d2235362220723d2237222066696c6c3d2223666666222f3e0a3c636972636c652063783d223734222063793d2235382220723d22322e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d37362034366c2d382d31344d3834203437563330222f3e0a3c67207472616e73666f726d3d227472616e736c61746528323620323829223e0a3c7061746820643d224d342d313561313520313520302031203020313120323241313420313420302030203120342d31357a222066696c6c3d2223666664323464222f3e0a3c2f673e0a3c2f7376673e0a
cards/a94553ccf9a3082ef197d87997327bd7.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364666631666222207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203132324832303556313535482d357a222066696c6c3d2223363336623765222f3e0a3c656c6c697073652063783d2230222063793d22313237222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d223236222063793d22313237222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d223532222063793d22313237222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d223738222063793d22313237222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d22313034222063793d22313237222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d22313330222063793d22313237222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d22313536222063793d22313237222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d22313832222063793d22313237222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d22323038222063793d22313237222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d223133222063793d22313433222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d223339222063793d22313433222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d223635222063793d22313433222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d223931222063793d22313433222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d22313137222063793d22313433222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d22313433222063793d22313433222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d22313639222063793d22313433222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d22313935222063793d22313433222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c656c6c697073652063783d22323231222063793d22313433222072783d223132222072793d2237222066696c6c3d2223616162326330222f3e0a3c67207472616e73666f726d3d227472616e736c6174652837362037382920726f7461746528323029223e0a3c7061746820643d224d2d31322d3336762d323868323476323822207374726f6b652d77696474683d2234222f3e0a3c636972636c652063783d222d3138222063793d2234302220723d2237222066696c6c3d2223363336623765222f3e0a3c7265637420783d222d32392220793d222d3338222077696474683d22353822206865696768743d223736222072783d2239222066696c6c3d2223663739343338222f3e0a3c7061746820643d224d2d31342d32367635324d302d32367635324d31342d323676353222207374726f6b653d2223613536393366222f3e0a3c2f673e0a3c636972636c652063783d22313634222063793d223130302220723d223133222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d22313634222063793d223130302220723d2235222066696c6c3d2223653365376565222f3e0a3c7061746820643d224d313034203131327131362d34342034342d323422207374726f6b652d77696474683d22322e3522207374726f6b652d6461736861727261793d22342037222f3e0a3c7061746820643d224d393220313130203935203131362031303220313137203937203132322039382031323820393220313235203836203132382038372031323220383220313137203839203131367a222066696c6c3d2223666664323464222f3e0a3c2f7376673e0a
cards/b0a55c1773406018d8bd9393fe182478.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364666631666222207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d3138382032364c3139332032364d3138332033394c3138362034324d3137302034344c3137302034394d3135372033394c3135342034324d3135322032364c3134372032364d3135372031334c3135342031304d31373020384c31373020334d3138332031334c31383620313022207374726f6b653d2223663739343338222f3e0a3c636972636c652063783d22313730222063793d2232362220723d223133222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d2d35203131306c35302d37382034342035362032362d3236203930203632763331482d357a222066696c6c3d2223326637643532222f3e0a3c7061746820643d224d2d3520313132713130302d313620323130203132763331482d357a222066696c6c3d2223353862333638222f3e0a3c67207472616e73666f726d3d227472616e736c617465283334203133302920726f7461746528313429223e0a3c7061746820643d224d2d352030762d383471302d313220352d313620352034203520313656307a222066696c6c3d2223653835303461222f3e0a3c7265637420783d222d362220793d222d3434222077696474683d22313222206865696768743d223134222072783d2232222066696c6c3d2223326232353430222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283636203133302920726f74617465282d313429223e0a3c7061746820643d224d2d352030762d383471302d313220352d313620352034203520313656307a222066696c6c3d2223653835303461222f3e0a3c7265637420783d222d362220793d222d3434222077696474683d22313222206865696768743d223134222072783d2232222066696c6c3d2223326232353430222f3e0a3c2f673e0a3c656c6c697073652063783d22313332222063793d22313332222072783d223338222072793d2239222066696c6c3d2223626665366661222f3e0a3c7061746820643d224d3131302031333071322d32362032322d32367432322032367a222066696c6c3d2223666666222f3e0a3c636972636c652063783d22313235222063793d223131352220723d2232222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313338222063793d223131352220723d2232222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d313331203131396c31362031302d31382d347a222066696c6c3d2223663739343338222f3e0a3c67207472616e73666f726d3d227472616e736c61746528313338203130322920726f7461746528323229223e0a3c7265637420783d222d392220793d222d3136222077696474683d22313822206865696768743d223136222066696c6c3d2223326232353430222f3e0a3c7061746820643d224d2d3135203068333022207374726f6b652d77696474683d2234222f3e0a3c2f673e0a3c636972636c652063783d223136222063793d223133342220723d2235222066696c6c3d2223666666222f3e0a3c636972636c652063783d223136222063793d223133342220723d2232222066696c6c3d222366666432346422207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223834222063793d223133382220723d2235222066696c6c3d2223666666222f3e0a3c636972636c652063783d223834222063793d223133382220723d2232222066696c6c3d222366666432346422207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313834222063793d223133382220723d2235222066696c6c3d2223666666222f3e0a3c636972636c652063783d22313834222063793d223133382220723d2232222066696c6c3d222366666432346422207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223930222063793d223131382220723d2235222066696c6c3d2223666666222f3e0a3c636972636c652063783d223930222063793d223131382220723d2232222066696c6c3d222366666432346422207374726f6b653d226e6f6e65222f3e0a3c2f7376673e0a
cards/b4efe0ed4081e0ef303c551fa0ea05ff.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366626531653622207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203132384832303556313535482d357a222066696c6c3d2223353862333638222f3e0a3c7061746820643d224d31322035306834306c3420333671333420362033362033324831327a222066696c6c3d2223613536393366222f3e0a3c7265637420783d22382220793d22313136222077696474683d22383822206865696768743d223132222072783d2233222066696c6c3d2223363336623765222f3e0a3c7265637420783d22392220793d223434222077696474683d22343622206865696768743d223131222072783d2234222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d34322036366831344d34332037366831344d34382038366c31322d334d36302039326c362d3822207374726f6b653d2223666664323464222f3e0a3c7061746820643d224d3135362d356833327638367131302034362d3134203436682d3538712d31362d322d31322d313420342d382032302d31342033322d31322033322d34307a222066696c6c3d2223666663666136222f3e0a3c7061746820643d224d3131322031313676394d3132302031313476313122207374726f6b652d77696474683d2232222f3e0a3c636972636c652063783d22313834222063793d223130382220723d223131222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d22313334222063793d2239382220723d2238222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d22313831222063793d223130342220723d22322e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313332222063793d2239352220723d22322e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c617465283136362038342920726f74617465282d333029223e0a3c7265637420783d222d31372220793d222d36222077696474683d22333422206865696768743d223132222072783d2236222066696c6c3d2223663364363961222f3e0a3c7265637420783d222d352220793d222d36222077696474683d22313022206865696768743d223132222066696c6c3d2223666666222f3e0a3c2f673e0a3c7061746820643d224d3132342038326c2d362d384d3133362038305637304d3131322039326c2d392d3422207374726f6b653d2223653835303461222f3e0a3c2f7376673e0a
cards/bf826c8b307e40f4e23690f0b253fb7a.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366646563636622207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831373620383429207363616c6528302e3920302e392922207374726f6b652d77696474683d22332e32223e0a3c7265637420783d222d332220793d222d38222077696474683d223622206865696768743d2238222066696c6c3d2223613536393366222f3e0a3c7061746820643d224d2d31362d386c392d3135682d354c302d34346c3132203231682d356c392031357a222066696c6c3d2223326637643532222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831353020383829207363616c6528302e3620302e362922207374726f6b652d77696474683d22342e34223e0a3c7265637420783d222d332220793d222d38222077696474683d223622206865696768743d2238222066696c6c3d2223613536393366222f3e0a3c7061746820643d224d2d31362d386c392d3135682d354c302d34346c3132203231682d356c392031357a222066696c6c3d2223326637643532222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283132322039382920726f7461746528333429207363616c6528312e3220312e322922207374726f6b652d77696474683d22322e36223e0a3c7061746820643d224d2d3438203132562d3271302d382031322d31306c31302d31386834306c313520313871313920312031392031327631327a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d32372d31326c362d31326831337631327a4d2d322d3132762d31326831336c31302031327a222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d223432222063793d222d322220723d22332e35222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d223237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c7061746820643d224d2d3130203130387131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d3130203232203056313630482d31307a222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d2d35203632713530203620383620363020382031342034203333482d357a222066696c6c3d2223353862333638222f3e0a3c67207472616e73666f726d3d227472616e736c61746528323420323229207363616c6528302e353820302e35382922207374726f6b652d77696474683d22342e35223e0a3c7061746820643d224d2d37203534763234682d344d37203534763234683422207374726f6b652d77696474683d223131222f3e0a3c7061746820643d224d2d37203534763234682d344d37203534763234683422207374726f6b653d222366666366613622207374726f6b652d77696474683d2235222f3e0a3c7061746820643d224d2d31322032366c2d31362d32364d31322032366c32302d323622207374726f6b652d77696474683d223130222f3e0a3c7061746820643d224d2d31322032366c2d31362d32364d31322032366c32302d323622207374726f6b653d222366666366613622207374726f6b652d77696474683d2234222f3e0a3c7265637420783d222d31342220793d223138222077696474683d22323822206865696768743d223334222072783d2238222066696c6c3d2223666664323464222f3e0a3c7265637420783d222d31342220793d223438222077696474683d22323822206865696768743d223134222072783d2232222066696c6c3d2223326636666237222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223666663666136222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d222d37222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d37222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d2230222063793d223131222072783d22332e35222072793d22342e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f673e0a3c7061746820643d224d35302035306c31362031304d35342033386c313820313222207374726f6b653d2223363336623765222f3e0a3c67207472616e73666f726d3d227472616e736c617465283137362039362920726f7461746528333029207363616c6528302e3820302e382922207374726f6b652d77696474683d22332e35223e0a3c7061746820643d224d302d39713720392036203132613620362030203020312d31322030712d312d3320362d31327a222066696c6c3d2223346161386530222f3e0a3c2f673e0a3c636972636c652063783d22313530222063793d223132382220723d2235222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d22313636222063793d223133362220723d22332e35222066696c6c3d2223626665366661222f3e0a3c67207472616e73666f726d3d227472616e736c617465283131362031333429207363616c6528302e3820302e382922207374726f6b652d77696474683d22332e35223e0a3c7061746820643d224d2d3820306c2d31312d387631367a222066696c6c3d2223666664323464222f3e0a3c656c6c697073652063783d2232222063793d2230222072783d223132222072793d2238222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d2238222063793d222d322220723d22312e37222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f7376673e0a
cards/c05be9dd7a3c11a00fa5fe78ddd1c463.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365346634646322207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203133344832303556313535482d357a222066696c6c3d2223663364363961222f3e0a3c67207472616e73666f726d3d227472616e736c617465283130302031303229223e0a3c7265637420783d222d37342220793d222d3330222077696474683d223922206865696768743d223632222072783d2233222066696c6c3d2223613536393366222f3e0a3c7265637420783d2236362220793d222d3130222077696474683d223922206865696768743d223432222072783d2233222066696c6c3d2223613536393366222f3e0a3c7265637420783d222d36352220793d2230222077696474683d2231333122206865696768743d223230222072783d2233222066696c6c3d2223666666222f3e0a3c656c6c697073652063783d222d3436222063793d222d36222072783d223137222072793d2239222066696c6c3d2223666666222f3e0a3c7061746820643d224d2d3236203230562d367134302d313020393220327632347a222066696c6c3d2223386236626431222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283130362035342920726f7461746528313029207363616c6528312e3620312e362922207374726f6b652d77696474683d22322e31223e0a3c7061746820643d224d2d31382d384c313820384d2d323020306834304d31382d384c2d313820384d2d332d32306c2d352d384d332d32306c352d3822207374726f6b652d77696474683d22322e32222f3e0a3c636972636c652063783d2230222063793d222d31362220723d2236222066696c6c3d2223366534343239222f3e0a3c656c6c697073652063783d2230222063793d2230222072783d223132222072793d223135222066696c6c3d2223623935333266222f3e0a3c7061746820643d224d2d31302d346832304d2d3130203468323022207374726f6b652d77696474683d22312e35222f3e0a3c636972636c652063783d222d322e35222063793d222d31382220723d22312e38222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22322e35222063793d222d31382220723d22312e38222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652835342038342920726f74617465282d333029207363616c6528302e373520302e37352922207374726f6b652d77696474683d22332e37223e0a3c7061746820643d224d2d31382d384c313820384d2d323020306834304d31382d384c2d313820384d2d332d32306c2d352d384d332d32306c352d3822207374726f6b652d77696474683d22322e32222f3e0a3c636972636c652063783d2230222063793d222d31362220723d2236222066696c6c3d2223366534343239222f3e0a3c656c6c697073652063783d2230222063793d2230222072783d223132222072793d223135222066696c6c3d2223623935333266222f3e0a3c7061746820643d224d2d31302d346832304d2d3130203468323022207374726f6b652d77696474683d22312e35222f3e0a3c636972636c652063783d222d322e35222063793d222d31382220723d22312e38222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22322e35222063793d222d31382220723d22312e38222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283135362037362920726f7461746528343029207363616c6528302e3820302e382922207374726f6b652d77696474683d22332e35223e0a3c7061746820643d224d2d31382d384c313820384d2d323020306834304d31382d384c2d313820384d2d332d32306c2d352d384d332d32306c352d3822207374726f6b652d77696474683d22322e32222f3e0a3c636972636c652063783d2230222063793d222d31362220723d2236222066696c6c3d2223366534343239222f3e0a3c656c6c697073652063783d2230222063793d2230222072783d223132222072793d223135222066696c6c3d2223623935333266222f3e0a3c7061746820643d224d2d31302d346832304d2d3130203468323022207374726f6b652d77696474683d22312e35222f3e0a3c636972636c652063783d222d322e35222063793d222d31382220723d22312e38222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22322e35222063793d222d31382220723d22312e38222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283936203131322920726f7461746528383029207363616c6528302e3620302e362922207374726f6b652d77696474683d22342e34223e0a3c7061746820643d224d2d31382d384c313820384d2d323020306834304d31382d384c2d313820384d2d332d32306c2d352d384d332d32306c352d3822207374726f6b652d77696474683d22322e32222f3e0a3c636972636c652063783d2230222063793d222d31362220723d2236222066696c6c3d2223366534343239222f3e0a3c656c6c697073652063783d2230222063793d2230222072783d223132222072793d223135222066696c6c3d2223623935333266222f3e0a3c7061746820643d224d2d31302d346832304d2d3130203468323022207374726f6b652d77696474683d22312e35222f3e0a3c636972636c652063783d222d322e35222063793d222d31382220723d22312e38222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22322e35222063793d222d31382220723d22312e38222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528313430203131322920726f74617465282d363029207363616c6528302e353520302e35352922207374726f6b652d77696474683d22342e37223e0a3c7061746820643d224d2d31382d384c313820384d2d323020306834304d31382d384c2d313820384d2d332d32306c2d352d384d332d32306c352d3822207374726f6b652d77696474683d22322e32222f3e0a3c636972636c652063783d2230222063793d222d31362220723d2236222066696c6c3d2223366534343239222f3e0a3c656c6c697073652063783d2230222063793d2230222072783d223132222072793d223135222066696c6c3d2223623935333266222f3e0a3c7061746820643d224d2d31302d346832304d2d3130203468323022207374726f6b652d77696474683d22312e35222f3e0a3c636972636c652063783d222d322e35222063793d222d31382220723d22312e38222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22322e35222063793d222d31382220723d22312e38222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652834362033302920726f74617465282d353029207363616c6528302e3620302e362922207374726f6b652d77696474683d22342e34223e0a3c7061746820643d224d2d31382d384c313820384d2d323020306834304d31382d384c2d313820384d2d332d32306c2d352d384d332d32306c352d3822207374726f6b652d77696474683d22322e32222f3e0a3c636972636c652063783d2230222063793d222d31362220723d2236222066696c6c3d2223366534343239222f3e0a3c656c6c697073652063783d2230222063793d2230222072783d223132222072793d223135222066696c6c3d2223623935333266222f3e0a3c7061746820643d224d2d31302d346832304d2d3130203468323022207374726f6b652d77696474683d22312e35222f3e0a3c636972636c652063783d222d322e35222063793d222d31382220723d22312e38222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22322e35222063793d222d31382220723d22312e38222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283137302032382920726f7461746528333029207363616c6528302e353520302e35352922207374726f6b652d77696474683d22342e37223e0a3c7061746820643d224d2d31382d384c313820384d2d323020306834304d31382d384c2d313820384d2d332d32306c2d352d384d332d32306c352d3822207374726f6b652d77696474683d22322e32222f3e0a3c636972636c652063783d2230222063793d222d31362220723d2236222066696c6c3d2223366534343239222f3e0a3c656c6c697073652063783d2230222063793d2230222072783d223132222072793d223135222066696c6c3d2223623935333266222f3e0a3c7061746820643d224d2d31302d346832304d2d3130203468323022207374726f6b652d77696474683d22312e35222f3e0a3c636972636c652063783d222d322e35222063793d222d31382220723d22312e38222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22322e35222063793d222d31382220723d22312e38222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f7376673e0a
cards/c2604c4a9919a25b744e1a9e34bdcdef.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366626531653622207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d30203338683230304d30203736683230304d3020313134683230304d34302030763135304d38302030763135304d3132302030763135304d31363020307631353022207374726f6b653d222366666622207374726f6b652d77696474683d2232222f3e0a3c7061746820643d224d3137302031353556323271302d31322d31342d3132682d3434712d313220302d313220313022207374726f6b652d77696474683d223131222f3e0a3c7061746820643d224d3137302031353556323271302d31322d31342d3132682d3434712d313220302d313220313022207374726f6b653d222361616232633022207374726f6b652d77696474683d2235222f3e0a3c7061746820643d224d373620333661323420313820302030203120343820307a222066696c6c3d2223653365376565222f3e0a3c7061746820643d224d38322034346c2d31302032324d39342034346c2d342031364d3130362034346c342031364d3131382034346c313020323222207374726f6b653d222332663666623722207374726f6b652d6461736861727261793d22352036222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831303020393229207363616c6528312e313520312e31352922207374726f6b652d77696474683d22322e37223e0a3c7061746820643d224d2d323620373056343071302d31382032362d31387432362031387633307a222066696c6c3d2223613964366635222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223613964366635222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c7061746820643d224d2d31312d326c3620332d3620334d31312d326c2d362033203620334d2d382031326c342d322034203320342d332034203222207374726f6b652d77696474683d22322e32222f3e0a3c2f673e0a3c2f673e0a3c7061746820643d224d3536203130346c2d362036203620362d362036203620364d313434203130346c3620362d362036203620362d362036222f3e0a3c67207472616e73666f726d3d227472616e736c61746528333420353029223e0a3c7061746820643d224d302d32307634304d2d31372d31306c33342032304d31372d31306c2d33342032304d2d352d31376c35203520352d354d2d352031376c352d352035203522207374726f6b653d2223326636666237222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283134302036362920726f7461746528323029223e0a3c7265637420783d222d372220793d222d37222077696474683d22313422206865696768743d223134222072783d2233222066696c6c3d2223666666222f3e0a3c2f673e0a3c636972636c652063783d22313730222063793d223130302220723d2239222066696c6c3d2223346161386530222f3e0a3c2f7376673e0a
cards/c590e15be5db1831e1ff6070945aaa3d.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365616534666122207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c617465283130302036362920726f74617465282d3729223e0a3c7265637420783d222d36322220793d222d3430222077696474683d2231323422206865696768743d223830222072783d2234222066696c6c3d2223666666222f3e0a3c7061746820643d224d302d33307636304d313220386833384d31322031396833384d313220333068323622207374726f6b653d2223616162326330222f3e0a3c7265637420783d2232382220793d222d3332222077696474683d22323422206865696768743d223236222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d223430222063793d222d31392220723d2236222066696c6c3d222366666432346422207374726f6b653d226e6f6e65222f3e0a3c7265637420783d222d35342220793d222d3332222077696474683d22343622206865696768743d223634222066696c6c3d2223626665366661222f3e0a3c7265637420783d222d35322220793d223136222077696474683d22343222206865696768743d223134222066696c6c3d222366336436396122207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c617465282d333220323029207363616c6528302e353520302e35352922207374726f6b652d77696474683d22342e37223e0a3c7061746820643d224d30203071382d323820322d353622207374726f6b652d77696474683d223132222f3e0a3c7061746820643d224d30203071382d323820322d353622207374726f6b653d222361353639336622207374726f6b652d77696474683d2236222f3e0a3c7061746820643d224d322d3538712d32322d31322d33362031302031382d382033362d31307a4d322d35387132342d31322033362031302d31382d382d33362d31307a4d322d3538712d382d32322d33302d313620313620342033302031367a4d322d35387131302d32322033322d31362d313820342d33322031367a222066696c6c3d2223353862333638222f3e0a3c636972636c652063783d222d32222063793d222d35332220723d2234222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d2237222063793d222d35332220723d2234222066696c6c3d2223366534343239222f3e0a3c2f673e0a3c7061746820643d224d382d323271352d35203130203074313020304d382d313471352d352031302030743130203022207374726f6b653d222336333662376522207374726f6b652d77696474683d2232222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283136302031333029223e0a3c7061746820643d224d2d323620386834347131322d322031302d3232682d3971302031322d38203132682d32387a222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d222d33222063793d222d362220723d223134222066696c6c3d2223663739343338222f3e0a3c7061746820643d224d2d332d366134203420302031203120342035203820382030203020312d382d3922207374726f6b652d77696474683d2232222f3e0a3c7061746820643d224d32312d31346c2d332d384d32372d31346c332d3822207374726f6b652d77696474683d2232222f3e0a3c2f673e0a3c2f7376673e0a
cards/c60b1726c057f2cf54a8613ec33c6373.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364666631666222207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c61746528343420323629207363616c6528312e3120312e312922207374726f6b652d77696474683d22322e38223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223616162326330222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831313620323429207363616c6528312e3220312e322922207374726f6b652d77696474683d22322e36223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223616162326330222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528373620323829207363616c6528312e3320312e332922207374726f6b652d77696474683d22322e35223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223363336623765222f3e0a3c2f673e0a3c7061746820643d224d36322036366c2d382d3230203134203820382d313620382031362031342d382d382032307a222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d2d35203133306c36322d36366833386c36302036367a222066696c6c3d2223366534343239222f3e0a3c7061746820643d224d35372036346833386c3136203138712d3820362d31342d3220302032342d31302032302d362d322d362d31362d382031322d31342d322d31302031302d32342d337a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d35203132384832303556313535482d357a222066696c6c3d2223616162326330222f3e0a3c67207472616e73666f726d3d227472616e736c617465283134382031313429207363616c6528312e303520312e30352922207374726f6b652d77696474683d22322e39223e0a3c7061746820643d224d2d33342d366c2d382d313768396c31342031357a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d33382d386836327131362032203138203130203020362d31342036682d3530712d31322d322d31362d31367a222066696c6c3d2223666666222f3e0a3c7061746820643d224d2d3420326c2d31342032306831304c313420327a222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d222d3134222063793d222d322220723d2232222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d36222063793d222d332220723d2232222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2232222063793d222d332220723d2232222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223130222063793d222d332220723d2232222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223138222063793d222d332220723d2232222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d32382d32683622207374726f6b653d2223326636666237222f3e0a3c2f673e0a3c636972636c652063783d22313332222063793d223133302220723d2234222066696c6c3d2223326232353430222f3e0a3c636972636c652063783d22313730222063793d223132382220723d2234222066696c6c3d2223326232353430222f3e0a3c636972636c652063783d22313730222063793d2236382220723d223137222066696c6c3d2223653835303461222f3e0a3c7265637420783d223135392220793d223634222077696474683d22323222206865696768743d2238222072783d2231222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c2f7376673e0a
cards/d5c67dcaa8833f510ed3d4bc36e304ad.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365616534666122207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203133384832303556313535482d357a222066696c6c3d2223653835303461222f3e0a3c7265637420783d223130382220793d223134222077696474683d22373222206865696768743d22313234222072783d2232222066696c6c3d2223613536393366222f3e0a3c7265637420783d223132302220793d223238222077696474683d22343822206865696768743d223336222066696c6c3d226e6f6e65222f3e0a3c7265637420783d223132302220793d223932222077696474683d22343822206865696768743d223336222066696c6c3d226e6f6e65222f3e0a3c636972636c652063783d22313138222063793d2237382220723d2235222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d22313434222063793d2234362220723d2238222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d353420313130763236682d354d373220313130763236683522207374726f6b652d77696474683d223132222f3e0a3c7061746820643d224d353420313130763236682d354d373220313130763236683522207374726f6b653d222366666366613622207374726f6b652d77696474683d2236222f3e0a3c7061746820643d224d37362036366c32302031342031362d334d35302036364c33362038346c313420313022207374726f6b652d77696474683d223131222f3e0a3c7061746820643d224d37362036366c32302031342031362d334d35302036364c33362038346c313420313022207374726f6b653d222366666366613622207374726f6b652d77696474683d2235222f3e0a3c7265637420783d2234362220793d223536222077696474683d22333422206865696768743d223432222072783d2239222066696c6c3d2223666663666136222f3e0a3c7061746820643d224d34342039306833386c332032384834317a222066696c6c3d2223666666222f3e0a3c7061746820643d224d3434203131306833384d37302039316c2d3820313622207374726f6b653d2223346161386530222f3e0a3c67207472616e73666f726d3d227472616e736c61746528363320333829223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223666663666136222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d222d37222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d37222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d2230222063793d223131222072783d22332e35222072793d22342e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c636972636c652063783d223439222063793d2234352220723d22332e35222066696c6c3d222366353866623522207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223737222063793d2234352220723d22332e35222066696c6c3d222366353866623522207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223532222063793d2231362220723d2237222066696c6c3d2223666666222f3e0a3c636972636c652063783d223634222063793d2231332220723d2238222066696c6c3d2223666666222f3e0a3c67207472616e73666f726d3d227472616e736c61746528323620353829207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d302d39713720392036203132613620362030203020312d31322030712d312d3320362d31327a222066696c6c3d2223346161386530222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528393420323829223e0a3c7061746820643d224d302d3134563322207374726f6b653d222365383530346122207374726f6b652d77696474683d2235222f3e0a3c636972636c652063783d2230222063793d2231322220723d2233222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f7376673e0a
cards/d6b647d8770b549dcbf882ea45957924.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365616534666122207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831373020323429207363616c6528302e3620302e362922207374726f6b652d77696474683d22342e34223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223666666222f3e0a3c2f673e0a3c7061746820643d224d2d35203131384832303556313535482d357a222066696c6c3d2223653365376565222f3e0a3c67207472616e73666f726d3d227472616e736c6174652836362034322920726f7461746528353029223e0a3c7061746820643d224d2d32302d31386834304c302034327a222066696c6c3d2223653962333662222f3e0a3c7061746820643d224d2d31342d346832384d2d3920313048394d2d382d31386c31342033384d382d31384c2d3620323022207374726f6b653d222361353639336622207374726f6b652d77696474683d2232222f3e0a3c7265637420783d222d32332220793d222d3234222077696474683d22343622206865696768743d2239222072783d2234222066696c6c3d2223653962333662222f3e0a3c2f673e0a3c7061746820643d224d3131322034307131362031322031382033344d31323620333871313220313020313420323622207374726f6b653d222336333662376522207374726f6b652d77696474683d22322e35222f3e0a3c7061746820643d224d383420313238712d342d31302031362d313020322d33322033302d333274333020333271323420302031382031302d382031302d323820362d31362031302d333420312d323820342d33322d377a222066696c6c3d2223663538666235222f3e0a3c7061746820643d224d3131342031303471342d392031342d313022207374726f6b653d2223666666222f3e0a3c636972636c652063783d22313436222063793d2238362220723d2237222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d31343720373971322d3820392d3130222f3e0a3c67207472616e73666f726d3d227472616e736c617465283832203130342920726f74617465282d343029207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d302d39713720392036203132613620362030203020312d31322030712d312d3320362d31327a222066696c6c3d2223663538666235222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528313738203130322920726f7461746528343029207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d302d39713720392036203132613620362030203020312d31322030712d312d3320362d31327a222066696c6c3d2223663538666235222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528323220383229207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d2d37203534763234682d344d37203534763234683422207374726f6b652d77696474683d223131222f3e0a3c7061746820643d224d2d37203534763234682d344d37203534763234683422207374726f6b653d222366666366613622207374726f6b652d77696474683d2235222f3e0a3c7061746820643d224d2d31322032366c2d31302032304d31322032366c32322d333022207374726f6b652d77696474683d223130222f3e0a3c7061746820643d224d2d31322032366c2d31302032304d31322032366c32322d333022207374726f6b653d222366666366613622207374726f6b652d77696474683d2234222f3e0a3c7265637420783d222d31342220793d223138222077696474683d22323822206865696768743d223334222072783d2238222066696c6c3d2223333562646230222f3e0a3c7265637420783d222d31342220793d223438222077696474683d22323822206865696768743d223134222072783d2232222066696c6c3d2223326636666237222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223666663666136222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c636972636c652063783d222d37222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d37222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d2230222063793d223131222072783d22332e35222072793d22342e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f673e0a3c2f7376673e0a
cards/d94bffa6657f2f3caa86810ad7c77d26.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365616534666122207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d34322032344c34372032344d33372033354c34312033394d32362034304c32362034354d31352033354c31312033394d31302032344c352032344d31352031334c313120394d323620384c323620334d33372031334c3431203922207374726f6b653d2223663739343338222f3e0a3c636972636c652063783d223236222063793d2232342220723d223131222066696c6c3d2223666664323464222f3e0a3c67207472616e73666f726d3d227472616e736c61746528363220363829207363616c6528312e3120312e312922207374726f6b652d77696474683d22322e38223e0a3c7061746820643d224d2d323620373056343071302d31382032362d31387432362031387633307a222066696c6c3d2223643939393661222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830203029223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223643939393661222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223326232353430222f3e0a3c636972636c652063783d222d37222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22342e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d37222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22302220723d22322e32222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d2230222063793d223131222072783d22332e35222072793d22342e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f673e0a3c636972636c652063783d223437222063793d2237372220723d2234222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223737222063793d2237372220723d2234222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d3130203131327131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d3130203232203056313630482d31307a222066696c6c3d2223346161386530222f3e0a3c67207472616e73666f726d3d227472616e736c617465283135302039342920726f7461746528313829223e0a3c7061746820643d224d2d32362d32326835326c3620343248364c3020306c2d36203230682d32367a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d32362d31346835324d302d31346c2d3420384d302d31346c34203822207374726f6b652d77696474683d2232222f3e0a3c636972636c652063783d222d3138222063793d222d322220723d22332e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d222d3230222063793d2231322220723d22332e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223136222063793d222d332220723d22332e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223230222063793d2231322220723d22332e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c7061746820643d224d313034203132367132302d32322034342d3820333020382035372d3134763531483130347a222066696c6c3d222334616138653022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d313036203132327132302d31382034322d3420333020382035372d3134222f3e0a3c7061746820643d224d32302031333471382d3620313620304d39302031343071382d36203136203022207374726f6b653d2223666666222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831303220343029207363616c6528312e3120312e312922207374726f6b652d77696474683d22322e38223e0a3c7061746820643d224d302d3134563322207374726f6b653d222365383530346122207374726f6b652d77696474683d2235222f3e0a3c636972636c652063783d2230222063793d2231322220723d2233222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f7376673e0a
cards/dae74a89eeaf3d85c9ae2579ef68171e.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365616534666122207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203133307135302d3820313035203074313035203056313535482d357a222066696c6c3d2223663364363961222f3e0a3c7061746820643d224d393820313138483736712d3820302d382d31305639364d313034203132326832347138203020382d3130762d3822207374726f6b652d77696474683d223137222f3e0a3c7061746820643d224d393820313138483736712d3820302d382d31305639364d313034203132326832347138203020382d3130762d3822207374726f6b653d222335386233363822207374726f6b652d77696474683d223131222f3e0a3c7265637420783d2238362220793d223834222077696474683d22333022206865696768743d223538222072783d223135222066696c6c3d2223353862333638222f3e0a3c7061746820643d224d31303120393476343222207374726f6b653d222332663764353222207374726f6b652d77696474683d2232222f3e0a3c7061746820643d224d3836203130326c2d372d334d313136203130306c372d334d39302038366c2d352d364d3131322038366c362d364d3630203130306c2d362d324d313434203130386c362d324d383620313332682d374d3131362031333468374d3638203836762d3622207374726f6b652d77696474683d2232222f3e0a3c7061746820643d224d3130342036366c32362d362031322031364d3130342037306c32322036203220313222207374726f6b652d77696474683d223131222f3e0a3c7061746820643d224d3130342036366c32362d362031322031364d3130342037306c32322036203220313222207374726f6b653d222366666366613622207374726f6b652d77696474683d2235222f3e0a3c7061746820643d224d38382034324c36362032364d3130342034306c32302d323022207374726f6b652d77696474683d223130222f3e0a3c7061746820643d224d38382034324c36362032364d3130342034306c32302d323022207374726f6b653d222366666366613622207374726f6b652d77696474683d2234222f3e0a3c7265637420783d2238342220793d223334222077696474683d22323622206865696768743d223330222072783d2238222066696c6c3d2223653835303461222f3e0a3c7265637420783d2238342220793d223538222077696474683d22333022206865696768743d223136222072783d2237222066696c6c3d2223326636666237222f3e0a3c67207472616e73666f726d3d227472616e736c61746528393420323029207363616c6528302e3820302e382922207374726f6b652d77696474683d22332e35223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223666663666136222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c7061746820643d224d2d31312d326c3620332d3620334d31312d326c2d362033203620334d2d382031326c342d322034203320342d332034203222207374726f6b652d77696474683d22322e32222f3e0a3c2f673e0a3c7061746820643d224d36362035362036392036322037362036332037312036382037322037342036362037312036302037342036312036382035362036332036332036327a222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d3135362033382031353820343320313634203434203136302034372031363120353220313536203530203135312035322031353220343720313438203434203135342034337a222066696c6c3d2223666664323464222f3e0a3c2f7376673e0a
cards/dae787768c454b5953bae80f3b551e88.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366646563636622207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c61746528353020323629223e0a3c7265637420783d222d31362220793d222d38222077696474683d22333022206865696768743d223136222072783d2233222066696c6c3d2223666666222f3e0a3c7265637420783d2231342220793d222d34222077696474683d223422206865696768743d2238222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7265637420783d222d31322220793d222d34222077696474683d223522206865696768743d2238222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c636972636c652063783d22313230222063793d2234342220723d2233222066696c6c3d222361616232633022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313738222063793d2234342220723d2233222066696c6c3d222361616232633022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313230222063793d223130362220723d2233222066696c6c3d222361616232633022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313738222063793d223130362220723d2233222066696c6c3d222361616232633022207374726f6b653d226e6f6e65222f3e0a3c7265637420783d223131322220793d223336222077696474683d22373422206865696768743d223738222072783d223130222066696c6c3d2223666666222f3e0a3c7265637420783d223134342220793d223530222077696474683d22313022206865696768743d223138222072783d2231222066696c6c3d2223326232353430222f3e0a3c7265637420783d223132362220793d223834222077696474683d22313622206865696768743d2239222072783d2231222066696c6c3d2223326232353430222f3e0a3c7265637420783d223135362220793d223834222077696474683d22313622206865696768743d2239222072783d2231222066696c6c3d2223326232353430222f3e0a3c7061746820643d224d3336203736712d333020342d3138203334742d323420333422207374726f6b652d77696474683d223131222f3e0a3c7061746820643d224d3336203736712d333020342d3138203334742d323420333422207374726f6b653d222336333662376522207374726f6b652d77696474683d2235222f3e0a3c7265637420783d2237322220793d223632222077696474683d22323422206865696768743d2237222072783d2233222066696c6c3d2223616162326330222f3e0a3c7265637420783d2237322220793d223833222077696474683d22323422206865696768743d2237222072783d2233222066696c6c3d2223616162326330222f3e0a3c7061746820643d224d3734203532483534712d323020342d32302032347432302032346832307a222066696c6c3d2223663739343338222f3e0a3c7061746820643d224d35362036367632304d363420363676323022207374726f6b652d77696474683d2232222f3e0a3c67207472616e73666f726d3d227472616e736c61746528393820323829223e0a3c7061746820643d224d2d3130202d31304c31302031304d3130202d31304c2d313020313022207374726f6b653d222365383530346122207374726f6b652d77696474683d2236222f3e0a3c2f673e0a3c2f7376673e0a
cards/ddf04bf338093f920e1327ba2b1511d0.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364666631666222207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c61746528323620323429223e0a3c7061746820643d224d342d313561313520313520302031203020313120323241313420313420302030203120342d31357a222066696c6c3d2223666664323464222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831353620323629207363616c6528312e3120312e312922207374726f6b652d77696474683d22322e38223e0a3c7061746820643d224d2d32362031326131322031322030203020312d312d32342031372031372030203020312033312d3720313320313320302030203120323120382031312e352031312e3520302030203120322032337a222066696c6c3d2223616162326330222f3e0a3c2f673e0a3c7061746820643d224d3134302034386c2d342031314d3136302034386c2d342031314d3138302034366c2d342031314d3137322037326c2d342031314d3138382038306c2d342031314d32342036306c2d342031314d34342034346c2d342031314d31342038366c2d3420313122207374726f6b653d2223326636666237222f3e0a3c67207472616e73666f726d3d227472616e736c617465283936203132342920726f74617465282d3429223e0a3c7061746820643d224d2d373020304c302d383820373020307a222066696c6c3d2223663739343338222f3e0a3c7061746820643d224d2d333220304c302d373220333220307a222066696c6c3d2223366534343239222f3e0a3c7061746820643d224d2d362d39384c302d38386c362d3130222f3e0a3c67207472616e73666f726d3d227472616e736c6174652830202d323429207363616c6528302e3820302e382922207374726f6b652d77696474683d22332e35223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223666663666136222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c7061746820643d224d2d3132203068394d33203068394d2d3520313268313022207374726f6b652d77696474683d22322e35222f3e0a3c636972636c652063783d222d37222063793d22322220723d2232222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2237222063793d22322220723d2232222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d3131203671342033203720304d342036713420332037203022207374726f6b653d222338623662643122207374726f6b652d77696474683d22312e35222f3e0a3c2f673e0a3c2f673e0a3c7061746820643d224d2d3130203131387131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d3130203232203056313630482d31307a222066696c6c3d2223346161386530222f3e0a3c67207472616e73666f726d3d227472616e736c617465283135302031333629207363616c6528302e3920302e392922207374726f6b652d77696474683d22332e32223e0a3c7061746820643d224d2d3820306c2d31312d387631367a222066696c6c3d2223666664323464222f3e0a3c656c6c697073652063783d2232222063793d2230222072783d223132222072793d2238222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d2238222063793d222d322220723d22312e37222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283238203131362920726f74617465282d313529223e0a3c7061746820643d224d2d31302d31346831327631307131322030203132203130682d32347a222066696c6c3d2223653835303461222f3e0a3c2f673e0a3c2f7376673e0a
cards/de58e4d48c4470c44a4c31fee22ce3ce.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364666631666222207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203131327136302d3820313330203022207374726f6b652d77696474683d223133222f3e0a3c7061746820643d224d2d35203131327136302d3820313330203022207374726f6b653d222336653434323922207374726f6b652d77696474683d2237222f3e0a3c7061746820643d224d313232203131307131342d31362032382d362d31322031342d323820367a222066696c6c3d2223353862333638222f3e0a3c7061746820643d224d353220313030712d333620322d33342d323620342d31362031362d3822207374726f6b652d77696474683d223130222f3e0a3c7061746820643d224d353220313030712d333620322d33342d323620342d31362031362d3822207374726f6b653d222361353639336622207374726f6b652d77696474683d2234222f3e0a3c7061746820643d224d38362038307133302d322034342d333622207374726f6b652d77696474683d223133222f3e0a3c7061746820643d224d38362038307133302d322034342d333622207374726f6b653d222361353639336622207374726f6b652d77696474683d2237222f3e0a3c656c6c697073652063783d223730222063793d223838222072783d223232222072793d223234222066696c6c3d2223613536393366222f3e0a3c656c6c697073652063783d223730222063793d223932222072783d223131222072793d223134222066696c6c3d222366336436396122207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d223536222063793d22313130222072783d2239222072793d2235222066696c6c3d2223663364363961222f3e0a3c656c6c697073652063783d223836222063793d22313130222072783d2239222072793d2235222066696c6c3d2223663364363961222f3e0a3c636972636c652063783d223432222063793d2234342220723d223130222066696c6c3d2223663364363961222f3e0a3c636972636c652063783d223938222063793d2234342220723d223130222066696c6c3d2223663364363961222f3e0a3c636972636c652063783d223730222063793d2234342220723d223236222066696c6c3d2223613536393366222f3e0a3c7061746820643d224d3730203336712d31362d31322d3138203620302036203420382d362031382031342031387431342d313871342d3220342d382d322d31382d31382d367a222066696c6c3d2223663364363961222f3e0a3c636972636c652063783d223632222063793d2234332220723d22322e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223738222063793d2234332220723d22322e35222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d3630203535683230712d31302031332d323020307a222066696c6c3d2223666666222f3e0a3c636972636c652063783d22313432222063793d2233382220723d223130222066696c6c3d226e6f6e65222f3e0a3c636972636c652063783d22313331222063793d2234312220723d2236222066696c6c3d2223663364363961222f3e0a3c67207472616e73666f726d3d227472616e736c617465283135322035362920726f74617465282d323029223e0a3c7061746820643d224d2d3420387633366c34203420352d352d332d3520342d342d342d3420332d3456387a222066696c6c3d2223653365376565222f3e0a3c7265637420783d222d31312220793d222d3132222077696474683d22323222206865696768743d223234222072783d2236222066696c6c3d2223326232353430222f3e0a3c636972636c652063783d2230222063793d22302220723d2234222066696c6c3d222365383530346122207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283136362031333629207363616c6528302e3520302e352922207374726f6b652d77696474683d22352e30223e0a3c7061746820643d224d2d3438203132562d3271302d382031322d31306c31302d31386834306c313520313871313920312031392031327631327a222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d2d32372d31326c362d31326831337631327a4d2d322d3132762d31326831336c31302031327a222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d223432222063793d222d322220723d22332e35222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d223237222063793d2231332220723d223130222066696c6c3d2223363336623765222f3e0a3c636972636c652063783d222d3237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223237222063793d2231332220723d2234222066696c6c3d222365336537656522207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f7376673e0a
cards/de659699a196b109fca3a86a45993f72.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366626531653622207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d31302034307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d3130203232203056313630482d31307a222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d2d3520386838364c3632203434482d357a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d3520323068373822207374726f6b653d2223666666222f3e0a3c67207472616e73666f726d3d227472616e736c617465283130382039342920726f7461746528323429223e0a3c7265637420783d222d32322220793d222d3338222077696474683d22343422206865696768743d223736222072783d2238222066696c6c3d2223326232353430222f3e0a3c7265637420783d222d31372220793d222d3330222077696474683d22333422206865696768743d223538222072783d2232222066696c6c3d2223666666222f3e0a3c7061746820643d224d2d31312d31326c3720374d2d342d31326c2d3720374d342d31326c3720374d31312d31326c2d3720374d2d3820313271382d38203136203022207374726f6b652d77696474683d22322e32222f3e0a3c2f673e0a3c636972636c652063783d22313432222063793d2235362220723d2235222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d22313532222063793d2237362220723d22332e35222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d223930222063793d2235342220723d2234222066696c6c3d2223626665366661222f3e0a3c67207472616e73666f726d3d227472616e736c61746528343420393629207363616c6528312e3220312e322922207374726f6b652d77696474683d22322e36223e0a3c7061746820643d224d2d3820306c2d31312d387631367a222066696c6c3d2223666664323464222f3e0a3c656c6c697073652063783d2232222063793d2230222072783d223132222072793d2238222066696c6c3d2223666664323464222f3e0a3c636972636c652063783d2238222063793d222d322220723d22312e37222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c7061746820643d224d31373620313535712d31302d313620302d323874302d32344d31393020313535712d362d313220302d323422207374726f6b652d77696474683d2239222f3e0a3c7061746820643d224d31373620313535712d31302d313620302d323874302d32344d31393020313535712d362d313220302d323422207374726f6b653d2223353862333638222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831313220323029207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7061746820643d224d302d39713720392036203132613620362030203020312d31322030712d312d3320362d31327a222066696c6c3d2223346161386530222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283133322032342920726f7461746528333029207363616c6528302e3620302e362922207374726f6b652d77696474683d22342e34223e0a3c7061746820643d224d302d39713720392036203132613620362030203020312d31322030712d312d3320362d31327a222066696c6c3d2223346161386530222f3e0a3c2f673e0a3c2f7376673e0a
cards/ea64527953f5ec8cd415c1b71d190532.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364666631666222207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d3520313535762d33356c33362d33342034302034342033302d382033302031302034302d35302033342034307633337a222066696c6c3d2223666666222f3e0a3c67207472616e73666f726d3d227472616e736c6174652832322031353229207363616c6528302e3720302e372922207374726f6b652d77696474683d22332e39223e0a3c7265637420783d222d332220793d222d38222077696474683d223622206865696768743d2238222066696c6c3d2223613536393366222f3e0a3c7061746820643d224d2d31362d386c392d3135682d354c302d34346c3132203231682d356c392031357a222066696c6c3d2223326637643532222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283138302031353229207363616c6528302e3820302e382922207374726f6b652d77696474683d22332e35223e0a3c7265637420783d222d332220793d222d38222077696474683d223622206865696768743d2238222066696c6c3d2223613536393366222f3e0a3c7061746820643d224d2d31362d386c392d3135682d354c302d34346c3132203231682d356c392031357a222066696c6c3d2223326637643532222f3e0a3c2f673e0a3c7061746820643d224d2d352032384c3230352034222f3e0a3c636972636c652063783d22313030222063793d2231362220723d2235222066696c6c3d2223363336623765222f3e0a3c7061746820643d224d313030203230763130483638763630683634563330682d333222207374726f6b652d77696474683d2234222f3e0a3c7265637420783d2237302220793d223636222077696474683d22363022206865696768743d223232222072783d2233222066696c6c3d2223653835303461222f3e0a3c7265637420783d2238342220793d223632222077696474683d22333222206865696768743d223330222072783d2239222066696c6c3d2223386236626431222f3e0a3c7061746820643d224d39322039327632324d31303820393276323222207374726f6b652d77696474683d223132222f3e0a3c7061746820643d224d39322039327632324d31303820393276323222207374726f6b653d222332663666623722207374726f6b652d77696474683d2236222f3e0a3c7061746820643d224d3730203132386c34302d31384d3932203133326c34302d313822207374726f6b652d77696474683d2238222f3e0a3c7061746820643d224d3730203132386c34302d31384d3932203133326c34302d313822207374726f6b653d222366666432346422207374726f6b652d77696474683d2232222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831303020353229207363616c6528302e3820302e382922207374726f6b652d77696474683d22332e35223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223636665346637222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d31312d326c3620332d3620334d31312d326c2d362033203620334d2d382031326c342d322034203320342d332034203222207374726f6b652d77696474683d22322e32222f3e0a3c2f673e0a3c636972636c652063783d22313030222063793d2233352220723d2234222066696c6c3d2223666666222f3e0a3c7061746820643d224d37302039326c3420313220342d31324d3132302039326c3420313420342d3134222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d223330222063793d2235302220723d22322e35222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223436222063793d2236382220723d22322e35222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313630222063793d2234342220723d22322e35222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313736222063793d2236322220723d22322e35222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313530222063793d2237302220723d22322e35222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223134222063793d2237322220723d22322e35222066696c6c3d222332663666623722207374726f6b653d226e6f6e65222f3e0a3c2f7376673e0a
cards/eb508731b5a61dd6a2d55cff76ca386c.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364666631666222207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203132364832303556313535482d357a222066696c6c3d2223353862333638222f3e0a3c7061746820643d224d313430203130347633324d3137342031303476333222207374726f6b652d77696474683d223133222f3e0a3c7061746820643d224d313430203130347633324d3137342031303476333222207374726f6b653d222366666622207374726f6b652d77696474683d2237222f3e0a3c7265637420783d223131322220793d223636222077696474683d22373622206865696768743d223434222072783d223230222066696c6c3d2223666666222f3e0a3c7061746820643d224d3138362037346c31322d31322d342032307a222066696c6c3d2223666666222f3e0a3c7061746820643d224d3936203334712d322d32322031382d32382d382031342d362032387a4d3834203334712d362d323020382d32382d3220313420322032387a222066696c6c3d2223663364363961222f3e0a3c7061746820643d224d38322038386c362032342031322d32347a222066696c6c3d2223653365376565222f3e0a3c7061746820643d224d38302033326832387131382031302031362033382d382032342d34302032342d32322d322d31382d32327a222066696c6c3d2223666666222f3e0a3c7061746820643d224d3131322034327132322d3620323820382d313620382d32382d387a222066696c6c3d2223663538666235222f3e0a3c636972636c652063783d223934222063793d2235322220723d2236222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d39312035326836222f3e0a3c636972636c652063783d223732222063793d2237322220723d22312e38222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c617465283530203130322920726f74617465282d313829223e0a3c7061746820643d224d2d33382d32326c323220342032322d342032322032712d313020362d32203132203130203220362031307632346c2d32362d342d323220342d32322d347a222066696c6c3d2223666266306366222f3e0a3c7061746820643d224d2d31362d31387634344d362d323276343422207374726f6b653d222361616232633022207374726f6b652d77696474683d22312e35222f3e0a3c7061746820643d224d2d333020313471362d32342032302d31327432322d3222207374726f6b653d222365383530346122207374726f6b652d77696474683d22322e3522207374726f6b652d6461736861727261793d22332035222f3e0a3c7061746820643d224d313620366c3920394d323520366c2d39203922207374726f6b653d2223653835303461222f3e0a3c2f673e0a3c7061746820643d224d373420383471313020342032302d32222f3e0a3c2f7376673e0a
cards/ebee251828c75d251fc01b82f6d0be02.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366626531653622207374726f6b653d226e6f6e65222f3e0a3c7265637420783d22382220793d2238222077696474683d22323222206865696768743d223236222072783d223130222066696c6c3d2223626665366661222f3e0a3c7265637420783d223137302220793d2238222077696474683d22323222206865696768743d223236222072783d223130222066696c6c3d2223626665366661222f3e0a3c7265637420783d2231302220793d223430222077696474683d22353622206865696768743d22313030222072783d223132222066696c6c3d2223326636666237222f3e0a3c7265637420783d2237322220793d223430222077696474683d22353622206865696768743d22313030222072783d223132222066696c6c3d2223326636666237222f3e0a3c7265637420783d223133342220793d223430222077696474683d22353622206865696768743d22313030222072783d223132222066696c6c3d2223326636666237222f3e0a3c7265637420783d2238342220793d223936222077696474683d22333222206865696768743d223630222072783d223130222066696c6c3d2223666664323464222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831303020383429207363616c6528302e3820302e382922207374726f6b652d77696474683d22332e35223e0a3c636972636c652063783d2230222063793d22302220723d223230222066696c6c3d2223666663666136222f3e0a3c7061746820643d224d2d32302d336132302032302030203020312034302030712d392d332d31332d392d313020382d323720397a222066696c6c3d2223366534343239222f3e0a3c7061746820643d224d2d31312d326c3620332d3620334d31312d326c2d362033203620334d2d382031326c342d322034203320342d332034203222207374726f6b652d77696474683d22322e32222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528333820353629223e0a3c7061746820643d224d2d35322031303056353271302d33322035322d33327435322033327634387a222066696c6c3d2223643939393661222f3e0a3c7061746820643d224d2d3238203130305636327131302d313020382d3430683871313220323820323420306838712d3220333020382034307633387a222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d2230222063793d22302220723d223232222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d31362d386c313320352d3420382d31302d337a4d31362d384c332d336c3420382031302d337a222066696c6c3d2223666666222f3e0a3c656c6c697073652063783d2230222063793d223133222072783d2238222072793d2234222066696c6c3d2223643939393661222f3e0a3c636972636c652063783d222d39222063793d222d312220723d22312e38222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2239222063793d222d312220723d22312e38222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652831363220353629223e0a3c7061746820643d224d2d35322031303056353271302d33322035322d33327435322033327634387a222066696c6c3d2223613936623434222f3e0a3c7061746820643d224d2d3238203130305636327131302d313020382d3430683871313220323820323420306838712d3220333020382034307633387a222066696c6c3d2223353862333638222f3e0a3c636972636c652063783d2230222063793d22302220723d223232222066696c6c3d2223353862333638222f3e0a3c7061746820643d224d2d31362d386c313320352d3420382d31302d337a4d31362d384c332d336c3420382031302d337a222066696c6c3d2223666666222f3e0a3c656c6c697073652063783d2230222063793d223133222072783d2238222072793d2234222066696c6c3d2223613936623434222f3e0a3c636972636c652063783d222d39222063793d222d312220723d22312e38222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d2239222063793d222d312220723d22312e38222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c2f7376673e0a
cards/ed7b89f14bf9a2ace8e195d915dfd9d5.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366646563636622207374726f6b653d226e6f6e65222f3e0a3c7265637420783d2237382220793d223538222077696474683d2231303022206865696768743d223736222066696c6c3d2223666265336238222f3e0a3c7061746820643d224d36382036306c36302d34342036302034347a222066696c6c3d2223653835303461222f3e0a3c7265637420783d2239302220793d223730222077696474683d22323622206865696768743d223234222066696c6c3d2223346161386530222f3e0a3c7265637420783d223134302220793d223730222077696474683d22323622206865696768743d223234222066696c6c3d2223346161386530222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831353420383229207363616c6528302e3520302e352922207374726f6b652d77696474683d22352e30223e0a3c7061746820643d224d2d3820306c2d31312d387631367a222066696c6c3d2223663739343338222f3e0a3c656c6c697073652063783d2232222063793d2230222072783d223132222072793d2238222066696c6c3d2223663739343338222f3e0a3c636972636c652063783d2238222063793d222d322220723d22312e37222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c2f673e0a3c7061746820643d224d393020383668323671302032322d3620343048383271382d313820382d34307a4d3134302039306832367132203230203130203336682d3238712d362d31362d382d33367a222066696c6c3d2223626665366661222f3e0a3c7265637420783d223132302220793d223938222077696474683d22313822206865696768743d223334222066696c6c3d2223613536393366222f3e0a3c7061746820643d224d2d35203434683334713136203020313620313822207374726f6b652d77696474683d223137222f3e0a3c7061746820643d224d2d35203434683334713136203020313620313822207374726f6b653d222361616232633022207374726f6b652d77696474683d223131222f3e0a3c7061746820643d224d323020333656323422207374726f6b652d77696474683d2235222f3e0a3c7061746820643d224d313020323268323022207374726f6b652d77696474683d2239222f3e0a3c7061746820643d224d313020323268323022207374726f6b653d2223653835303461222f3e0a3c7061746820643d224d33392036386831326c352035384833347a222066696c6c3d2223626665366661222f3e0a3c7061746820643d224d2d3130203132327131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d3130203232203056313630482d31307a222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d32302031333871382d3620313620304d3131302031343071382d36203136203022207374726f6b653d2223666666222f3e0a3c2f7376673e0a
cards/f5ac11713802f649cc45f2c8ad86a5fe.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222364666631666222207374726f6b653d226e6f6e65222f3e0a3c67207472616e73666f726d3d227472616e736c6174652832342031313429207363616c6528302e3520302e352922207374726f6b652d77696474683d22352e30223e0a3c7061746820643d224d2d31312d3232762d396832327639222f3e0a3c7265637420783d222d33322220793d222d3232222077696474683d22363422206865696768743d223434222072783d2237222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d2d31392d32327634344d31392d3232763434222f3e0a3c636972636c652063783d222d33222063793d222d342220723d2236222066696c6c3d2223666664323464222f3e0a3c7265637420783d22312220793d2236222077696474683d22313122206865696768743d2238222072783d2231222066696c6c3d2223666666222f3e0a3c2f673e0a3c7061746820643d224d2d35203132384832303556313535482d357a222066696c6c3d2223613536393366222f3e0a3c656c6c697073652063783d22313430222063793d22313334222072783d223430222072793d2237222066696c6c3d2223626665366661222f3e0a3c636972636c652063783d223932222063793d2236342220723d223438222066696c6c3d2223626665366661222f3e0a3c7061746820643d224d35322039307134302d313420383020302d31342032322d34302032325435322039307a222066696c6c3d2223666666222f3e0a3c7265637420783d2236362220793d223634222077696474683d22323822206865696768743d223232222066696c6c3d2223653835303461222f3e0a3c7061746820643d224d36312036346c31392d31372031392031377a222066696c6c3d2223666666222f3e0a3c7265637420783d2237362220793d223733222077696474683d223822206865696768743d223133222066696c6c3d2223666664323464222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831313020383829207363616c6528302e373520302e37352922207374726f6b652d77696474683d22332e37223e0a3c7265637420783d222d332220793d222d38222077696474683d223622206865696768743d2238222066696c6c3d2223613536393366222f3e0a3c7061746820643d224d2d31362d386c392d3135682d354c302d34346c3132203231682d356c392031357a222066696c6c3d2223326637643532222f3e0a3c2f673e0a3c636972636c652063783d223632222063793d2235322220723d22322e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223734222063793d2233342220723d22322e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223932222063793d2233302220723d22322e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223536222063793d2237322220723d22322e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223938222063793d2234322220723d22322e35222066696c6c3d222366666622207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d3132302032356c2d3820313420313220362d34203132203136203822207374726f6b652d77696474683d22322e35222f3e0a3c7061746820643d224d3630203130346836346c382032364835327a222066696c6c3d2223386236626431222f3e0a3c67207472616e73666f726d3d227472616e736c6174652831343820373629207363616c6528302e3920302e392922207374726f6b652d77696474683d22332e32223e0a3c7061746820643d224d302d39713720392036203132613620362030203020312d31322030712d312d3320362d31327a222066696c6c3d2223346161386530222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283135342031303429223e0a3c7061746820643d224d302d39713720392036203132613620362030203020312d31322030712d312d3320362d31327a222066696c6c3d2223346161386530222f3e0a3c2f673e0a3c2f7376673e0a
cards/f5ee71180cde15cfb64c722a4e7f014e.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222366646563636622207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d35203133344832303556313535482d357a222066696c6c3d2223616162326330222f3e0a3c7265637420783d2233382220793d223532222077696474683d2231323422206865696768743d223730222066696c6c3d2223363336623765222f3e0a3c7265637420783d2233382220793d223534222077696474683d22313522206865696768743d223636222066696c6c3d2223666666222f3e0a3c7265637420783d2237342220793d223534222077696474683d22313522206865696768743d223636222066696c6c3d2223666666222f3e0a3c7265637420783d223131312220793d223534222077696474683d22313522206865696768743d223636222066696c6c3d2223666666222f3e0a3c7265637420783d223134372220793d223534222077696474683d22313522206865696768743d223636222066696c6c3d2223666666222f3e0a3c7061746820643d224d32362034386c37342d33362037342033367a222066696c6c3d2223666666222f3e0a3c636972636c652063783d22313030222063793d2233342220723d2236222066696c6c3d2223666664323464222f3e0a3c7265637420783d2233302220793d223438222077696474683d2231343022206865696768743d2239222066696c6c3d2223653365376565222f3e0a3c7265637420783d2232362220793d22313138222077696474683d2231343822206865696768743d2239222066696c6c3d2223653365376565222f3e0a3c7265637420783d2231382220793d22313236222077696474683d2231363422206865696768743d2239222066696c6c3d2223653365376565222f3e0a3c7061746820643d224d333020373071373020343420313430203022207374726f6b652d77696474683d223622207374726f6b652d6461736861727261793d22372038222f3e0a3c7061746820643d224d3838203930762d396131322031322030203020312032342030763922207374726f6b652d77696474683d223130222f3e0a3c7061746820643d224d3838203930762d396131322031322030203020312032342030763922207374726f6b653d222365336537656522207374726f6b652d77696474683d2234222f3e0a3c7265637420783d2238302220793d223838222077696474683d22343022206865696768743d223332222072783d2235222066696c6c3d2223653835303461222f3e0a3c636972636c652063783d22313030222063793d223130312220723d2234222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d313030203130327639222f3e0a3c2f7376673e0a
cards/f96a96d84691592dea0620e84469974a.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365616534666122207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d3139302032364c3139352032364d3138352033394c3138382034324d3137322034344c3137322034394d3135392033394c3135362034324d3135342032364c3134392032364d3135392031334c3135362031304d31373220384c31373220334d3138352031334c31383820313022207374726f6b653d2223663739343338222f3e0a3c636972636c652063783d22313732222063793d2232362220723d223133222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d34342031353571342d33302035302d33307435302033307a222066696c6c3d2223333562646230222f3e0a3c636972636c652063783d223436222063793d2238302220723d2239222066696c6c3d2223636637633461222f3e0a3c636972636c652063783d22313432222063793d2238302220723d2239222066696c6c3d2223636637633461222f3e0a3c636972636c652063783d223934222063793d2237382220723d223438222066696c6c3d2223636637633461222f3e0a3c7061746820643d224d34372036366134382034382030203020312039342030712d31382d362d32362d32302d32362031382d36382032307a222066696c6c3d2223666664323464222f3e0a3c656c6c697073652063783d223733222063793d223832222072783d223138222072793d223136222066696c6c3d222366666537643022207374726f6b653d226e6f6e65222f3e0a3c656c6c697073652063783d22313135222063793d223832222072783d223138222072793d223136222066696c6c3d222366666537643022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d353020373668383822207374726f6b653d222366666537643022207374726f6b652d77696474683d2234222f3e0a3c636972636c652063783d223733222063793d2238342220723d2234222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d22313135222063793d2238342220723d2234222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d36342037366c31342d344d3132342037366c2d31342d344d3832203131337131322d392032342030222f3e0a3c67207472616e73666f726d3d227472616e736c61746528313634203132322920726f74617465282d313829223e0a3c7061746820643d224d2d32362d3868323271302031382d3131203138542d32362d387a4d342d3868323271302031382d313120313854342d387a222066696c6c3d2223326232353430222f3e0a3c7061746820643d224d2d342d3668384d2d32362d386c362d31344d32362d386c2d342d3134222f3e0a3c2f673e0a3c2f7376673e0a
cards/fc1d19e23b109766b050a6e3e8364f70.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365346634646322207374726f6b653d226e6f6e65222f3e0a3c7265637420783d2233322220793d223234222077696474683d2231333622206865696768743d223636222072783d2238222066696c6c3d2223613536393366222f3e0a3c7265637420783d2234322220793d223333222077696474683d2231313622206865696768743d223530222072783d2234222066696c6c3d2223663364363961222f3e0a3c7061746820643d224d34342039326c362d31382032322d3620313020382031302d3820323020387631367a222066696c6c3d2223346161386530222f3e0a3c7265637420783d2232362220793d223838222077696474683d2231343822206865696768743d223434222072783d2238222066696c6c3d2223613536393366222f3e0a3c7265637420783d2238362220793d22313132222077696474683d22323822206865696768743d2239222072783d2233222066696c6c3d2223366534343239222f3e0a3c67207472616e73666f726d3d227472616e736c617465283132382036362920726f74617465282d343029223e0a3c7265637420783d222d31342220793d222d3232222077696474683d22323822206865696768743d223436222072783d2238222066696c6c3d2223386236626431222f3e0a3c7265637420783d222d362220793d222d3330222077696474683d22313222206865696768743d2238222066696c6c3d2223666666222f3e0a3c7265637420783d222d382220793d222d38222077696474683d22313622206865696768743d223138222072783d2233222066696c6c3d2223666666222f3e0a3c2f673e0a3c7061746820643d224d34382038367132302d31322035302d342033302d38203536203420342033302d382033302d3820302d382d31362d31302031302d323020302d323020362d3334203020302032362d3130203236742d382d3236712d323020322d31382d31347a222066696c6c3d2223663538666235222f3e0a3c636972636c652063783d223938222063793d2233342220723d2239222066696c6c3d2223666666222f3e0a3c636972636c652063783d223830222063793d2234382220723d2236222066696c6c3d2223666666222f3e0a3c636972636c652063783d223834222063793d2231382220723d2236222066696c6c3d2223666666222f3e0a3c636972636c652063783d22313132222063793d2231362220723d2235222066696c6c3d2223666666222f3e0a3c636972636c652063783d223632222063793d2235382220723d2238222066696c6c3d2223666666222f3e0a3c636972636c652063783d22313832222063793d2236382220723d2236222066696c6c3d2223666666222f3e0a3c636972636c652063783d223138222063793d2237322220723d2237222066696c6c3d2223666666222f3e0a3c2f7376673e0a
cards/fd89afe9635f6c830bfdca41e62c9310.svg	\\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302032303020313530222066696c6c3d226e6f6e6522207374726f6b653d222332623235343022207374726f6b652d77696474683d223322207374726f6b652d6c696e656361703d22726f756e6422207374726f6b652d6c696e656a6f696e3d22726f756e64223e0a3c7265637420783d22302220793d2230222077696474683d2232303022206865696768743d22313530222066696c6c3d222365616534666122207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d2d31302031387131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d313020323220307131322d3130203232203056313630482d31307a222066696c6c3d2223346161386530222f3e0a3c7061746820643d224d3436203830712d31302031342030203238742d3420323822207374726f6b652d77696474683d2239222f3e0a3c7061746820643d224d3436203830712d31302031342030203238742d3420323822207374726f6b653d2223663538666235222f3e0a3c7061746820643d224d36342038307131302031342030203238743420333022207374726f6b652d77696474683d2239222f3e0a3c7061746820643d224d36342038307131302031342030203238743420333022207374726f6b653d2223663538666235222f3e0a3c7061746820643d224d3832203830712d362032302038203330743420323422207374726f6b652d77696474683d2239222f3e0a3c7061746820643d224d3832203830712d362032302038203330743420323422207374726f6b653d2223663538666235222f3e0a3c7061746820643d224d3938203738713820323220343220313422207374726f6b652d77696474683d2239222f3e0a3c7061746820643d224d3938203738713820323220343220313422207374726f6b653d2223663538666235222f3e0a3c7061746820643d224d33302037366134322034322030203020312038342030712d31302031322d323120322d31302031322d323120302d31302031322d323120302d31322031302d32312d327a222066696c6c3d2223663538666235222f3e0a3c636972636c652063783d223630222063793d2236302220723d2233222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c636972636c652063783d223834222063793d2236302220723d2233222066696c6c3d222332623235343022207374726f6b653d226e6f6e65222f3e0a3c7061746820643d224d35332035306c313220354d39312035306c2d313220354d3636203638713620342031322030222f3e0a3c7061746820643d224d3134362d356833326c2d362031313271323220382032322031382d323020382d343620307a222066696c6c3d2223643939393661222f3e0a3c7265637420783d223134322220793d222d35222077696474683d22343022206865696768743d223238222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d31343620373520313530203834203136302038352031353320393220313535203130322031343620393820313337203130322031333920393220313332203835203134322038347a222066696c6c3d2223666664323464222f3e0a3c7061746820643d224d3136302036366c3820362d3820364d313632203130346c36203322207374726f6b653d2223653835303461222f3e0a3c2f7376673e0a
\.


--
-- Data for Name: misfortune_rounds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.misfortune_rounds (game_id, card_id, user_id, started_at, number, "position", result) FROM stdin;
5437669449955311	8896153668145209	1	\N	5	0	\N
5437669449955311	4025913881291850	1	2030-01-15 12:00:00+00	1	1	wrong
5437669449955311	7179150168517070	1	2030-01-15 12:00:00+00	2	1	wrong
5437669449955311	1477969815691256	1	2030-01-15 12:00:00+00	3	1	correct
5437669449955311	1487831493074056	1	2030-01-15 12:00:00+00	4	1	wrong
2399245898866280	8302767306284418	1	\N	2	0	\N
2399245898866280	7141275439429373	1	\N	3	0	\N
2399245898866280	6414209629795316	1	\N	4	0	\N
2399245898866280	4025913881291850	1	\N	5	0	\N
2399245898866280	7638960220978687	1	2030-01-15 12:00:00+00	1	1	wrong
\.


--
-- Data for Name: paid_ledger; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.paid_ledger (user_id, player_version, paid, debt, created_at, currency) FROM stdin;
1	26	100	0	2030-01-15 12:00:00+00	gems
1	27	100	0	2030-01-15 12:00:00+00	gems
1	28	100	0	2030-01-15 12:00:00+00	gems
1	30	100	0	2030-01-15 12:00:00+00	gems
1	31	-100	0	2030-01-15 12:00:00+00	gems
1	34	-5	0	2030-01-15 12:00:00+00	gems
1	35	-10	0	2030-01-15 12:00:00+00	gems
1	36	-10	0	2030-01-15 12:00:00+00	gems
1	37	-10	0	2030-01-15 12:00:00+00	gems
1	38	-10	0	2030-01-15 12:00:00+00	gems
1	39	-10	0	2030-01-15 12:00:00+00	gems
1	40	-10	0	2030-01-15 12:00:00+00	gems
1	41	-10	0	2030-01-15 12:00:00+00	gems
4	2	100	0	2030-01-15 12:00:00+00	gems
4	3	-10	0	2030-01-15 12:00:00+00	gems
4	4	-10	0	2030-01-15 12:00:00+00	gems
4	5	-10	0	2030-01-15 12:00:00+00	gems
4	6	-10	0	2030-01-15 12:00:00+00	gems
4	7	-10	0	2030-01-15 12:00:00+00	gems
4	8	-10	0	2030-01-15 12:00:00+00	gems
4	9	-10	0	2030-01-15 12:00:00+00	gems
4	10	-10	0	2030-01-15 12:00:00+00	gems
4	11	-10	0	2030-01-15 12:00:00+00	gems
4	12	-10	0	2030-01-15 12:00:00+00	gems
4	13	0	100	2030-01-15 12:00:00+00	gems
1	45	-10	0	2030-01-15 12:00:00+00	gems
\.


--
-- Data for Name: pending_totals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pending_totals (user_id, player_version, totals) FROM stdin;
1	45	{"(2030-01-15,currency,\\"\\",\\"\\",DUPLICATE_CONVERT,dust,1)","(2030-01-15,currency,\\"\\",\\"\\",CHEST_BONUS,dust,1)","(2030-01-15,opens,e931de70edfba66a,banner,\\"\\",\\"\\",1)","(2030-01-15,free_slots,e931de70edfba66a,banner,COMMON,\\"\\",1)","(2030-01-15,expected_slots,e931de70edfba66a,banner,COMMON,\\"\\",90000000)","(2030-01-15,expected_slots,e931de70edfba66a,banner,RARE,\\"\\",10000000)","(2030-01-15,currency,\\"\\",\\"\\",CHEST_OPEN,gems,-10)","(2030-01-15,gold,\\"\\",\\"\\",DUPLICATE_CONVERT,\\"\\",20)"}
\.


--
-- Data for Name: purchases; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.purchases (id, number, version, user_id, created_at, purchased_at, paid_at, refunded_at, heard_at, consume_at, quantity, sandbox, state, problem, store, transaction_id, order_id, product_id, offer_id, catalog_version, bought, given) FROM stdin;
10130c79-abd4-5b33-9494-a8a68a4605dd	2	1	1	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00	\N	\N	\N	1	f	paid		apple	2000000001	\N	gems_100	gems	e931de70edfba66a	{"gems": 100}	{"currencies": {"gems": 100}}
b52350a3-976d-5409-90e7-010b5527125b	3	1	1	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00	\N	\N	\N	1	f	paid		studio	order-1	\N	gems_100	gems	e931de70edfba66a	{"gems": 100}	{"currencies": {"gems": 100}}
cd5124fc-61c7-53c7-943d-11283bd3ee6b	4	1	1	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00	\N	\N	\N	\N	1	f	held	no catalog has had this product	studio	order-2	\N	never-sold			{}	{}
22ecd472-bb6d-5ce3-9ed3-ec35c294e894	5	2	1	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00	\N	1	f	refunded		apple	2000000002	\N	gems_100	gems	e931de70edfba66a	{"gems": 100}	{"currencies": {"gems": 100}}
f0509838-4c1b-5f93-be68-916f6bd3070f	6	2	4	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00	\N	\N	1	f	refunded		studio	order-3	\N	gems_100	gems	e931de70edfba66a	{"gems": 100}	{"currencies": {"gems": 100}}
df22dad1-c084-5a59-9d79-41ab8686e9b3	1	6	1	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00	\N	\N	2020-01-01 00:00:00+00	1	f	paid		google	play-token	GPA.0000-0000-0000-00001	gems_100	gems	e931de70edfba66a	{"gems": 100}	{"currencies": {"gems": 100}}
\.


--
-- Data for Name: revealed_seeds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.revealed_seeds (user_id, player_version, opens, revealed_at, server_seed, client_seed) FROM stdin;
1	18	14	2030-01-15 12:00:00+00	\\xf8349d27ad200f69da9c0c8cc078472fb8bf5164094713bcef22c6d6b911ba79	server-29c28cda
\.


--
-- Data for Name: roll_seeds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.roll_seeds (user_id, server_seed, next_seed, client_seed, era) FROM stdin;
1	\\xaca8946b48b07a37ca27a1ba60483b3281e2077c394186210cafb6f474ddf48d	\\x98b2e816fb338a771963932caf74ca83f3add9f025f27db1ace6fd2b33ef003d	mine	9e003e091439b67f
3	\\x9f441409a666f00c2e101dbf9928516e04a6975c57253a09c75a30016f24bbc3	\\x580d4072d7dd24c4ad17aa0a4ca8ed04a8142127419c8ab256cc9647c3acfd83	server-21a0735f	9e003e091439b67f
4	\\x0ef5084690d8f8dabaad3c6a1f1a29e1cd5a6fabc0ac2322c4fc9fa93a239652	\\xebfede99d283bdea9de3ecf8a41502f887d0899024b93755a6cc5874b192747a	server-f8f6e519	9e003e091439b67f
5	\\x6ccb64e5650d46db0426b2b99a30531fc963d6e7a99b9a9916cdd378b13a24a1	\\x08960c14dc1e3f28d3753f1cc32425991327eb8b305a36f1a94bea70052f583c	server-2cfb3873	9e003e091439b67f
6	\\x122d15814a52952aad7d66a2f318b4a48c5dfb47acba0368e2e6c08f67a630fd	\\xf202950af5910d353ad582a350193ba034bca6c4ad961c760dfa5dde1cedc7d2	server-a93163bc	9e003e091439b67f
\.


--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schema_migrations (name, applied_at) FROM stdin;
0001_accounts.sql	2026-12-31 05:50:44.46804+00
0002_chests.sql	2026-12-31 05:50:44.484089+00
0003_misfortune.sql	2026-12-31 05:50:44.505309+00
0004_smuggling.sql	2026-12-31 05:50:44.514592+00
0005_seed_era.sql	2026-12-31 05:50:44.525934+00
0006_player_keys.sql	2026-12-31 05:50:44.534384+00
0007_holdings.sql	2026-12-31 05:50:44.550004+00
0008_first_release.sql	2026-12-31 05:50:44.575782+00
0009_validate.sql	2026-12-31 05:50:44.582562+00
0010_currency_totals.sql	2026-12-31 05:50:44.597266+00
0011_studio.sql	2026-12-31 05:50:44.609369+00
0012_distribution.sql	2026-12-31 05:50:44.654469+00
0013_hot_statements.sql	2026-12-31 05:50:44.684028+00
\.


--
-- Data for Name: secrets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.secrets (name, value) FROM stdin;
store_account_token	AQBLHXILQBHOVZPPEXOOI3W6TC
jwt	Z5TBIWR7KTIHWWMEWVSWUDQJCM6K7SIUVUT7OKD4XJF47QPQVKMT
admin	KA33FR4BMAAPEVNHDIFJAJDJM7
\.


--
-- Data for Name: seed_era; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seed_era (only_row, token, first_neon_timeline) FROM stdin;
t	d9212597-de62-459b-b160-fa26fdadc11d	\N
\.


--
-- Data for Name: smuggling_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.smuggling_events (id, number, document) FROM stdin;
18d2d4184dd9ceb2	1	{"id": "18d2d4184dd9ceb2", "name": {"en": "Dock strike", "it": "Sciopero dei portuali"}, "city_id": "ancona", "effects": {"police": 1.2, "all_prices": 1.25}, "ends_at": "2030-01-15T12:25:00Z", "recipe_id": "dock-strike", "starts_at": "2030-01-15T12:00:00Z", "description": {"en": "Nothing is being unloaded, at least by day.", "it": "Non si scarica niente, almeno di giorno."}}
3232e03232f5ed7c	2	{"id": "3232e03232f5ed7c", "name": {"en": "Naval blockade", "it": "Blocco navale"}, "city_id": "", "effects": {"police": 1.4, "prices": {"coffee": 1.5, "spices": 1.5, "tobacco": 1.4}, "all_prices": 1}, "ends_at": "2030-01-15T13:00:00Z", "recipe_id": "blockade", "starts_at": "2030-01-15T12:00:00Z", "description": {"en": "Frigates close the straits. What comes from overseas is worth a fortune.", "it": "Le fregate chiudono gli stretti. Ciò che viene d'oltremare vale una fortuna."}}
\.


--
-- Data for Name: smuggling_missions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.smuggling_missions (id, number, document) FROM stdin;
7de7299faddd17af	1	{"id": "7de7299faddd17af", "risk": 0.1, "type": "INTEL", "title": {"en": "Get a shave next to the harbour master", "it": "Fatti radere accanto al capitano del porto"}, "city_id": "genova", "min_level": 1, "recipe_id": "barber-gossip", "reward_xp": 63, "expires_at": "2030-01-15T12:06:42Z", "reward_money": 322, "duration_seconds": 60, "reward_reputation": 2}
90c433f29b506cf7	2	{"id": "90c433f29b506cf7", "risk": 0.1, "type": "DELIVERY", "title": {"en": "Coffee for the night shift at the convent", "it": "Caffè per il turno di notte al convento"}, "city_id": "genova", "requires": {"coffee": 4}, "min_level": 1, "recipe_id": "convent-coffee", "reward_xp": 35, "expires_at": "2030-01-15T12:08:37Z", "reward_money": 658, "duration_seconds": 60, "reward_reputation": 1}
4b2fb33da7afef2a	3	{"id": "4b2fb33da7afef2a", "loot": {"oil": 3, "spices": 2}, "risk": 0.33, "type": "THEFT", "title": {"en": "Lighten the admiral's pantry", "it": "Alleggerisci la dispensa dell'ammiraglio"}, "city_id": "genova", "min_level": 3, "recipe_id": "admiral-pantry", "reward_xp": 100, "expires_at": "2030-01-15T12:04:23Z", "reward_money": 632, "duration_seconds": 240, "reward_reputation": 2}
706b7b92c0012bf3	4	{"id": "706b7b92c0012bf3", "risk": 0.25, "type": "DELIVERY", "title": {"en": "Silk for a bishop who preaches poverty", "it": "Seta per un vescovo che predica povertà"}, "city_id": "genova", "requires": {"silk": 4}, "min_level": 3, "recipe_id": "bishop-silk", "reward_xp": 100, "expires_at": "2030-01-15T12:06:32Z", "reward_money": 1957, "duration_seconds": 240, "reward_reputation": 2}
3bb87d06da9ca755	5	{"id": "3bb87d06da9ca755", "loot": {"tobacco": 3}, "risk": 0.18, "type": "THEFT", "title": {"en": "Mislay a seized bale of tobacco", "it": "Fai smarrire una balla di tabacco sequestrata"}, "city_id": "genova", "min_level": 1, "recipe_id": "seized-tobacco", "reward_xp": 35, "expires_at": "2030-01-15T12:06:56Z", "reward_money": 234, "duration_seconds": 60, "reward_reputation": 1}
47a26e6e66e62dee	6	{"id": "47a26e6e66e62dee", "loot": {"tobacco": 3}, "risk": 0.18, "type": "THEFT", "title": {"en": "Mislay a seized bale of tobacco", "it": "Fai smarrire una balla di tabacco sequestrata"}, "city_id": "venezia", "min_level": 1, "recipe_id": "seized-tobacco", "reward_xp": 35, "expires_at": "2030-01-15T12:08:25Z", "reward_money": 205, "duration_seconds": 60, "reward_reputation": 1}
ee2fb052edb5cb81	7	{"id": "ee2fb052edb5cb81", "risk": 0.1, "type": "DELIVERY", "title": {"en": "Coffee for the night shift at the convent", "it": "Caffè per il turno di notte al convento"}, "city_id": "venezia", "requires": {"coffee": 4}, "min_level": 1, "recipe_id": "convent-coffee", "reward_xp": 35, "expires_at": "2030-01-15T12:07:10Z", "reward_money": 688, "duration_seconds": 60, "reward_reputation": 1}
a7e77bc90774b29b	8	{"id": "a7e77bc90774b29b", "risk": 0.25, "type": "DELIVERY", "title": {"en": "Silk for a bishop who preaches poverty", "it": "Seta per un vescovo che predica povertà"}, "city_id": "venezia", "requires": {"silk": 4}, "min_level": 3, "recipe_id": "bishop-silk", "reward_xp": 100, "expires_at": "2030-01-15T12:08:12Z", "reward_money": 1846, "duration_seconds": 240, "reward_reputation": 2}
45eaa3fbaa33216c	9	{"id": "45eaa3fbaa33216c", "risk": 0.45, "type": "SMUGGLING", "title": {"en": "Tobacco under the anchovies", "it": "Tabacco sotto le acciughe"}, "city_id": "venezia", "requires": {"tobacco": 10}, "min_level": 3, "recipe_id": "tobacco-nets", "reward_xp": 120, "expires_at": "2030-01-15T12:07:15Z", "reward_money": 3353, "duration_seconds": 240, "reward_reputation": 2}
1b5554f5130a9c3c	10	{"id": "1b5554f5130a9c3c", "risk": 0.45, "type": "SMUGGLING", "title": {"en": "A gondola with a false bottom", "it": "Una gondola col doppio fondo"}, "city_id": "venezia", "requires": {"spices": 4}, "min_level": 3, "recipe_id": "gondola-spices", "reward_xp": 120, "expires_at": "2030-01-15T12:07:45Z", "reward_money": 2785, "duration_seconds": 240, "reward_reputation": 2}
a70b055eace98182	11	{"id": "a70b055eace98182", "risk": 0.1, "type": "INTEL", "title": {"en": "Count the patrols from a café table", "it": "Conta le ronde dal tavolino del caffè"}, "city_id": "trieste", "min_level": 1, "recipe_id": "count-patrols", "reward_xp": 63, "expires_at": "2030-01-15T12:07:36Z", "reward_money": 321, "duration_seconds": 60, "reward_reputation": 2}
48ce725364189829	12	{"id": "48ce725364189829", "risk": 0.65, "type": "DELIVERY", "title": {"en": "The dowry that the duchess swore she had", "it": "La dote che la duchessa giurava di avere"}, "city_id": "trieste", "requires": {"silk": 8, "coral": 6}, "min_level": 10, "recipe_id": "duchess-dowry", "reward_xp": 700, "expires_at": "2030-01-15T12:05:04Z", "reward_money": 8090, "duration_seconds": 1500, "reward_reputation": 8}
f54f13fbc2f690c2	13	{"id": "f54f13fbc2f690c2", "loot": {"clocks": 3}, "risk": 0.53, "type": "THEFT", "title": {"en": "Steal the judge's time", "it": "Ruba il tempo al giudice"}, "city_id": "trieste", "min_level": 6, "recipe_id": "judge-clocks", "reward_xp": 260, "expires_at": "2030-01-15T12:06:55Z", "reward_money": 1129, "duration_seconds": 600, "reward_reputation": 4}
09bc6304e159332b	14	{"id": "09bc6304e159332b", "risk": 0.3, "type": "SMUGGLING", "title": {"en": "Untaxed salt inside the procession's saint", "it": "Sale senza gabella nel santo in processione"}, "city_id": "trieste", "requires": {"salt": 8}, "min_level": 1, "recipe_id": "salt-statue", "reward_xp": 42, "expires_at": "2030-01-15T12:04:36Z", "reward_money": 1109, "duration_seconds": 60, "reward_reputation": 1}
95d0454049b31017	15	{"id": "95d0454049b31017", "loot": {"antiques": 4}, "risk": 0.73, "type": "THEFT", "title": {"en": "Leave the museum some very good copies", "it": "Lascia al museo delle ottime copie"}, "city_id": "trieste", "min_level": 10, "recipe_id": "museum-copies", "reward_xp": 700, "expires_at": "2030-01-15T12:07:11Z", "reward_money": 2659, "duration_seconds": 1500, "reward_reputation": 8}
0baa28e06e29f8c3	16	{"id": "0baa28e06e29f8c3", "risk": 0.1, "type": "INTEL", "title": {"en": "Get a shave next to the harbour master", "it": "Fatti radere accanto al capitano del porto"}, "city_id": "livorno", "min_level": 1, "recipe_id": "barber-gossip", "reward_xp": 63, "expires_at": "2030-01-15T12:04:00Z", "reward_money": 290, "duration_seconds": 60, "reward_reputation": 2}
488381c5509e6fba	17	{"id": "488381c5509e6fba", "loot": {"oil": 3, "spices": 2}, "risk": 0.33, "type": "THEFT", "title": {"en": "Lighten the admiral's pantry", "it": "Alleggerisci la dispensa dell'ammiraglio"}, "city_id": "livorno", "min_level": 3, "recipe_id": "admiral-pantry", "reward_xp": 100, "expires_at": "2030-01-15T12:08:40Z", "reward_money": 597, "duration_seconds": 240, "reward_reputation": 2}
8da22422bf7c4799	18	{"id": "8da22422bf7c4799", "risk": 0.65, "type": "DELIVERY", "title": {"en": "The dowry that the duchess swore she had", "it": "La dote che la duchessa giurava di avere"}, "city_id": "livorno", "requires": {"silk": 8, "coral": 6}, "min_level": 10, "recipe_id": "duchess-dowry", "reward_xp": 700, "expires_at": "2030-01-15T12:06:24Z", "reward_money": 8571, "duration_seconds": 1500, "reward_reputation": 8}
436875289ca674e8	19	{"id": "436875289ca674e8", "risk": 0.45, "type": "SMUGGLING", "title": {"en": "Tobacco under the anchovies", "it": "Tabacco sotto le acciughe"}, "city_id": "livorno", "requires": {"tobacco": 10}, "min_level": 3, "recipe_id": "tobacco-nets", "reward_xp": 120, "expires_at": "2030-01-15T12:04:22Z", "reward_money": 3458, "duration_seconds": 240, "reward_reputation": 2}
0923c4bf61a56e53	20	{"id": "0923c4bf61a56e53", "risk": 0.85, "type": "SMUGGLING", "title": {"en": "A marble goddess travels as your aunt", "it": "Una dea di marmo viaggia come tua zia"}, "city_id": "livorno", "requires": {"antiques": 4}, "min_level": 10, "recipe_id": "marble-aunt", "reward_xp": 840, "expires_at": "2030-01-15T12:05:21Z", "reward_money": 13689, "duration_seconds": 1500, "reward_reputation": 8}
cffa52c5eb47bd66	21	{"id": "cffa52c5eb47bd66", "loot": {"lemons": 6}, "risk": 0.18, "type": "THEFT", "title": {"en": "Prune the prefect's lemon trees", "it": "Dai una potata ai limoni del prefetto"}, "city_id": "ancona", "min_level": 1, "recipe_id": "prefect-lemons", "reward_xp": 35, "expires_at": "2030-01-15T12:07:30Z", "reward_money": 257, "duration_seconds": 60, "reward_reputation": 1}
d9c363871ebb9300	22	{"id": "d9c363871ebb9300", "risk": 0.1, "type": "DELIVERY", "title": {"en": "The wedding has run dry", "it": "Alle nozze è finito il vino"}, "city_id": "ancona", "requires": {"wine": 4}, "min_level": 1, "recipe_id": "wedding-wine", "reward_xp": 35, "expires_at": "2030-01-15T12:05:51Z", "reward_money": 782, "duration_seconds": 60, "reward_reputation": 1}
8f8761ab3ed3f2fb	23	{"id": "8f8761ab3ed3f2fb", "risk": 0.1, "type": "INTEL", "title": {"en": "Get a shave next to the harbour master", "it": "Fatti radere accanto al capitano del porto"}, "city_id": "ancona", "min_level": 1, "recipe_id": "barber-gossip", "reward_xp": 63, "expires_at": "2030-01-15T12:05:56Z", "reward_money": 331, "duration_seconds": 60, "reward_reputation": 2}
2fa9b44f3948a27c	24	{"id": "2fa9b44f3948a27c", "risk": 0.1, "type": "DELIVERY", "title": {"en": "Coffee for the night shift at the convent", "it": "Caffè per il turno di notte al convento"}, "city_id": "ancona", "requires": {"coffee": 4}, "min_level": 1, "recipe_id": "convent-coffee", "reward_xp": 35, "expires_at": "2030-01-15T12:05:08Z", "reward_money": 630, "duration_seconds": 60, "reward_reputation": 1}
a106210c640e8e0e	25	{"id": "a106210c640e8e0e", "risk": 0.65, "type": "DELIVERY", "title": {"en": "The dowry that the duchess swore she had", "it": "La dote che la duchessa giurava di avere"}, "city_id": "ancona", "requires": {"silk": 8, "coral": 6}, "min_level": 10, "recipe_id": "duchess-dowry", "reward_xp": 700, "expires_at": "2030-01-15T12:05:38Z", "reward_money": 8098, "duration_seconds": 1500, "reward_reputation": 8}
af3c2d2b2433af56	26	{"id": "af3c2d2b2433af56", "loot": {"lemons": 6}, "risk": 0.18, "type": "THEFT", "title": {"en": "Prune the prefect's lemon trees", "it": "Dai una potata ai limoni del prefetto"}, "city_id": "napoli", "min_level": 1, "recipe_id": "prefect-lemons", "reward_xp": 35, "expires_at": "2030-01-15T12:07:18Z", "reward_money": 251, "duration_seconds": 60, "reward_reputation": 1}
c4f2205c2acfda8a	27	{"id": "c4f2205c2acfda8a", "risk": 0.25, "type": "DELIVERY", "title": {"en": "Silk for a bishop who preaches poverty", "it": "Seta per un vescovo che predica povertà"}, "city_id": "napoli", "requires": {"silk": 4}, "min_level": 3, "recipe_id": "bishop-silk", "reward_xp": 100, "expires_at": "2030-01-15T12:06:33Z", "reward_money": 1870, "duration_seconds": 240, "reward_reputation": 2}
12417c07f29d9d84	28	{"id": "12417c07f29d9d84", "risk": 0.65, "type": "SMUGGLING", "title": {"en": "Coral passed off as rosaries", "it": "Corallo spacciato per rosari"}, "city_id": "napoli", "requires": {"coral": 5}, "min_level": 6, "recipe_id": "coral-rosaries", "reward_xp": 312, "expires_at": "2030-01-15T12:08:50Z", "reward_money": 6624, "duration_seconds": 600, "reward_reputation": 4}
7e3650fe0c80073e	29	{"id": "7e3650fe0c80073e", "risk": 0.1, "type": "DELIVERY", "title": {"en": "The wedding has run dry", "it": "Alle nozze è finito il vino"}, "city_id": "napoli", "requires": {"wine": 4}, "min_level": 1, "recipe_id": "wedding-wine", "reward_xp": 35, "expires_at": "2030-01-15T12:04:59Z", "reward_money": 766, "duration_seconds": 60, "reward_reputation": 1}
39a8dfd220bb7d3a	30	{"id": "39a8dfd220bb7d3a", "risk": 0.1, "type": "INTEL", "title": {"en": "Get a shave next to the harbour master", "it": "Fatti radere accanto al capitano del porto"}, "city_id": "napoli", "min_level": 1, "recipe_id": "barber-gossip", "reward_xp": 63, "expires_at": "2030-01-15T12:04:00Z", "reward_money": 318, "duration_seconds": 60, "reward_reputation": 2}
b9f260e837d193a2	31	{"id": "b9f260e837d193a2", "risk": 0.1, "type": "INTEL", "title": {"en": "Get a shave next to the harbour master", "it": "Fatti radere accanto al capitano del porto"}, "city_id": "bari", "min_level": 1, "recipe_id": "barber-gossip", "reward_xp": 63, "expires_at": "2030-01-15T12:08:46Z", "reward_money": 320, "duration_seconds": 60, "reward_reputation": 2}
f164c5dd559aa582	32	{"id": "f164c5dd559aa582", "loot": {"oil": 3, "spices": 2}, "risk": 0.33, "type": "THEFT", "title": {"en": "Lighten the admiral's pantry", "it": "Alleggerisci la dispensa dell'ammiraglio"}, "city_id": "bari", "min_level": 3, "recipe_id": "admiral-pantry", "reward_xp": 100, "expires_at": "2030-01-15T12:05:12Z", "reward_money": 513, "duration_seconds": 240, "reward_reputation": 2}
13a6821a186a0cf2	33	{"id": "13a6821a186a0cf2", "risk": 0.65, "type": "INTEL", "title": {"en": "Unmask the informer at the governor's ball", "it": "Smaschera la spia al ballo del governatore"}, "city_id": "bari", "min_level": 10, "recipe_id": "governor-ball", "reward_xp": 1260, "expires_at": "2030-01-15T12:08:34Z", "reward_money": 3086, "duration_seconds": 1500, "reward_reputation": 16}
57aaa1a4159f61a8	34	{"id": "57aaa1a4159f61a8", "risk": 0.3, "type": "SMUGGLING", "title": {"en": "Untaxed salt inside the procession's saint", "it": "Sale senza gabella nel santo in processione"}, "city_id": "bari", "requires": {"salt": 8}, "min_level": 1, "recipe_id": "salt-statue", "reward_xp": 42, "expires_at": "2030-01-15T12:07:02Z", "reward_money": 1096, "duration_seconds": 60, "reward_reputation": 1}
3a7dc3f027c10c9f	35	{"id": "3a7dc3f027c10c9f", "loot": {"lemons": 6}, "risk": 0.18, "type": "THEFT", "title": {"en": "Prune the prefect's lemon trees", "it": "Dai una potata ai limoni del prefetto"}, "city_id": "bari", "min_level": 1, "recipe_id": "prefect-lemons", "reward_xp": 35, "expires_at": "2030-01-15T12:04:28Z", "reward_money": 224, "duration_seconds": 60, "reward_reputation": 1}
cfa79fecfab55760	36	{"id": "cfa79fecfab55760", "loot": {"lemons": 6}, "risk": 0.18, "type": "THEFT", "title": {"en": "Prune the prefect's lemon trees", "it": "Dai una potata ai limoni del prefetto"}, "city_id": "cagliari", "min_level": 1, "recipe_id": "prefect-lemons", "reward_xp": 35, "expires_at": "2030-01-15T12:08:58Z", "reward_money": 204, "duration_seconds": 60, "reward_reputation": 1}
495a064f47c5ceaf	37	{"id": "495a064f47c5ceaf", "risk": 0.45, "type": "SMUGGLING", "title": {"en": "Tobacco under the anchovies", "it": "Tabacco sotto le acciughe"}, "city_id": "cagliari", "requires": {"tobacco": 10}, "min_level": 3, "recipe_id": "tobacco-nets", "reward_xp": 120, "expires_at": "2030-01-15T12:04:26Z", "reward_money": 2820, "duration_seconds": 240, "reward_reputation": 2}
d5a0d41d296b60eb	38	{"id": "d5a0d41d296b60eb", "risk": 0.65, "type": "INTEL", "title": {"en": "Unmask the informer at the governor's ball", "it": "Smaschera la spia al ballo del governatore"}, "city_id": "cagliari", "min_level": 10, "recipe_id": "governor-ball", "reward_xp": 1260, "expires_at": "2030-01-15T12:05:03Z", "reward_money": 2700, "duration_seconds": 1500, "reward_reputation": 16}
f3e920af41beb307	39	{"id": "f3e920af41beb307", "risk": 0.1, "type": "DELIVERY", "title": {"en": "The wedding has run dry", "it": "Alle nozze è finito il vino"}, "city_id": "cagliari", "requires": {"wine": 4}, "min_level": 1, "recipe_id": "wedding-wine", "reward_xp": 35, "expires_at": "2030-01-15T12:08:50Z", "reward_money": 693, "duration_seconds": 60, "reward_reputation": 1}
cce9dc9ce427af28	40	{"id": "cce9dc9ce427af28", "loot": {"oil": 3, "spices": 2}, "risk": 0.33, "type": "THEFT", "title": {"en": "Lighten the admiral's pantry", "it": "Alleggerisci la dispensa dell'ammiraglio"}, "city_id": "cagliari", "min_level": 3, "recipe_id": "admiral-pantry", "reward_xp": 100, "expires_at": "2030-01-15T12:06:33Z", "reward_money": 612, "duration_seconds": 240, "reward_reputation": 2}
96ee10099ec2edcf	41	{"id": "96ee10099ec2edcf", "risk": 0.1, "type": "INTEL", "title": {"en": "Get a shave next to the harbour master", "it": "Fatti radere accanto al capitano del porto"}, "city_id": "palermo", "min_level": 1, "recipe_id": "barber-gossip", "reward_xp": 63, "expires_at": "2030-01-15T12:08:44Z", "reward_money": 291, "duration_seconds": 60, "reward_reputation": 2}
64386b2eac3c0412	42	{"id": "64386b2eac3c0412", "loot": {"tobacco": 3}, "risk": 0.18, "type": "THEFT", "title": {"en": "Mislay a seized bale of tobacco", "it": "Fai smarrire una balla di tabacco sequestrata"}, "city_id": "palermo", "min_level": 1, "recipe_id": "seized-tobacco", "reward_xp": 35, "expires_at": "2030-01-15T12:05:06Z", "reward_money": 262, "duration_seconds": 60, "reward_reputation": 1}
4efb101c20c7bfda	43	{"id": "4efb101c20c7bfda", "risk": 0.25, "type": "DELIVERY", "title": {"en": "Silk for a bishop who preaches poverty", "it": "Seta per un vescovo che predica povertà"}, "city_id": "palermo", "requires": {"silk": 4}, "min_level": 3, "recipe_id": "bishop-silk", "reward_xp": 100, "expires_at": "2030-01-15T12:08:16Z", "reward_money": 2105, "duration_seconds": 240, "reward_reputation": 2}
455afb9dc2600602	44	{"id": "455afb9dc2600602", "risk": 0.1, "type": "INTEL", "title": {"en": "Count the patrols from a café table", "it": "Conta le ronde dal tavolino del caffè"}, "city_id": "palermo", "min_level": 1, "recipe_id": "count-patrols", "reward_xp": 63, "expires_at": "2030-01-15T12:07:34Z", "reward_money": 296, "duration_seconds": 60, "reward_reputation": 2}
8724a03925fb36a7	45	{"id": "8724a03925fb36a7", "loot": {"lemons": 6}, "risk": 0.18, "type": "THEFT", "title": {"en": "Prune the prefect's lemon trees", "it": "Dai una potata ai limoni del prefetto"}, "city_id": "palermo", "min_level": 1, "recipe_id": "prefect-lemons", "reward_xp": 35, "expires_at": "2030-01-15T12:07:21Z", "reward_money": 237, "duration_seconds": 60, "reward_reputation": 1}
\.


--
-- Data for Name: smuggling_players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.smuggling_players (user_id, version, name, suspended, money, level, xp, reputation, city_id, cargo, taken, created_at) FROM stdin;
1	4	keeper	f	952	1	0	0	genova	{"salt": 2}	{"7de7299faddd17af": "2030-01-15T12:06:42Z"}	2030-01-15 12:00:00+00
\.


--
-- Data for Name: smuggling_receipts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.smuggling_receipts (user_id, key, request_hash, response_body, created_at) FROM stdin;
1	key-16	0af3d80a9703918e4f7817e071debfaa	{"total":63,"player":{"id":1,"name":"keeper","money":937,"level":1,"xp":0,"xpToNextLevel":100,"reputation":0,"currentCity":{"id":"genova","name":"Genoa"},"maxActiveMissions":3}}	2030-01-15 12:00:00+00
1	key-17	7f98bcdc33c3dc2f3214e2687b36d376	{"total":15,"player":{"id":1,"name":"keeper","money":952,"level":1,"xp":0,"xpToNextLevel":100,"reputation":0,"currentCity":{"id":"genova","name":"Genoa"},"maxActiveMissions":3}}	2030-01-15 12:00:00+00
1	key-18	7c31a9b7f57248f1073c006664cda2dc	{"id":"4130dda6ed20dab4","mission":{"id":"7de7299faddd17af","cityId":"genova","type":"INTEL","title":"Get a shave next to the harbour master","risk":0.1,"successChance":0.88,"minLevel":1,"durationSeconds":60,"rewardMoney":322,"rewardXp":63,"rewardReputation":2,"fine":135,"requiredItems":[],"loot":[],"expiresAt":"2030-01-15T12:06:42Z","failureReputation":3,"abandonReputation":1},"startedAt":"2030-01-15T12:00:00Z","completesAt":"2030-01-15T12:01:00Z","claimable":false}	2030-01-15 12:00:00+00
\.


--
-- Data for Name: smuggling_runs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.smuggling_runs (id, number, user_id, mission, chance, fine, succeeds, started_at, completes_at, outcome, money, settled_at) FROM stdin;
4130dda6ed20dab4	1	1	{"id": "7de7299faddd17af", "risk": 0.1, "type": "INTEL", "title": {"en": "Get a shave next to the harbour master", "it": "Fatti radere accanto al capitano del porto"}, "city_id": "genova", "min_level": 1, "recipe_id": "barber-gossip", "reward_xp": 63, "expires_at": "2030-01-15T12:06:42Z", "reward_money": 322, "duration_seconds": 60, "reward_reputation": 2}	0.8799999999999999	135	t	2030-01-15 12:00:00+00	2030-01-15 12:01:00+00	\N	0	\N
\.


--
-- Data for Name: smuggling_stocks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.smuggling_stocks (city_id, item_id, pressure, traded_at) FROM stdin;
genova	salt	2000000	2030-01-15 12:00:00+00
\.


--
-- Data for Name: smuggling_transactions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.smuggling_transactions (id, user_id, amount, reason, reference_id, quantity, balance, city_id, created_at) FROM stdin;
1	1	1000	STARTING_MONEY	\N	0	1000	genova	2030-01-15 12:00:00+00
2	1	-63	MARKET_BUY	salt	3	937	genova	2030-01-15 12:00:00+00
3	1	15	MARKET_SELL	salt	1	952	genova	2030-01-15 12:00:00+00
\.


--
-- Data for Name: user_cards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.user_cards (user_id, obtained_at, card_id, copies) FROM stdin;
1	2030-01-15 12:00:00+00	thirteenth-hour	1
1	2030-01-15 12:00:00+00	oil-can-imp	1
1	2030-01-15 12:00:00+00	firefly-jar	1
1	2030-01-15 12:00:00+00	weather-vane	1
1	2030-01-15 12:00:00+00	tide-pool-crab	1
1	2030-01-15 12:00:00+00	falling-wish	1
1	2030-01-15 12:00:00+00	rusty-anchor	1
1	2030-01-15 12:00:00+00	rain-snail	1
1	2030-01-15 12:00:00+00	wolf-of-the-fog	1
1	2030-01-15 12:00:00+00	island-whale	1
1	2030-01-15 12:00:00+00	stray-kite	1
1	2030-01-15 12:00:00+00	ember-fox	1
1	2030-01-15 12:00:00+00	pinecone-sentry	1
1	2030-01-15 12:00:00+00	aurora-weaver	1
1	2030-01-15 12:00:00+00	kettle-golem	1
1	2030-01-15 12:00:00+00	spare-key	1
1	2030-01-15 12:00:00+00	acorn-squire	1
1	2030-01-15 12:00:00+00	rope-boy	1
1	2030-01-15 12:00:00+00	star-cartographer	1
1	2030-01-15 12:00:00+00	bramble-hare	1
1	2030-01-15 12:00:00+00	mushroom-choir	1
1	2030-01-15 12:00:00+00	paper-glider	1
1	2030-01-15 12:00:00+00	soot-sweeper	1
1	2030-01-15 12:00:00+00	dock-cat	1
1	2030-01-15 12:00:00+00	sardine-parade	1
1	2030-01-15 12:00:00+00	queen-of-low-tide	1
1	2030-01-15 12:00:00+00	owl-archivist	1
1	2030-01-15 12:00:00+00	net-mender	1
1	2030-01-15 12:00:00+00	glass-blower	1
1	2030-01-15 12:00:00+00	tin-mouse	1
1	2030-01-15 12:00:00+00	pearl-diver	1
1	2030-01-15 12:00:00+00	lantern-moth	1
1	2030-01-15 12:00:00+00	hermit-landlord	1
1	2030-01-15 12:00:00+00	thieving-gull	1
1	2030-01-15 12:00:00+00	eclipse-twins	1
1	2030-01-15 12:00:00+00	magnet-thief	1
1	2030-01-15 12:00:00+00	moon-ferryman	1
1	2030-01-15 12:00:00+00	pocket-comet	1
1	2030-01-15 12:00:00+00	moss-toad	1
1	2030-01-15 12:00:00+00	lighthouse-keeper	1
1	2030-01-15 12:00:00+00	puppet-without-strings	1
1	2030-01-15 12:00:00+00	paper-moon	1
1	2030-01-15 12:00:00+00	bottle-post	1
1	2030-01-15 12:00:00+00	cloud-sheep	1
1	2030-01-15 12:00:00+00	dusk-bat	1
2	2030-01-15 12:00:00+00	net-mender	1
2	2030-01-15 12:00:00+00	tin-mouse	1
2	2030-01-15 12:00:00+00	pearl-diver	1
1	2030-01-15 12:00:00+00	pennant	2
1	2030-01-15 12:00:00+00	marshal	2
4	2030-01-15 12:00:00+00	marshal	1
4	2030-01-15 12:00:00+00	pennant	2
1	2030-01-15 12:00:00+00	keepsake	2
\.


--
-- Data for Name: user_profiles; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.user_profiles (user_id, nickname, nickname_key, is_collection_public, created_at) FROM stdin;
1	keeper	keeper	t	2030-01-15 12:00:00+00
3	banned	banned	t	2030-01-15 12:00:00+00
4	player-ycdscprp	player-ycdscprp	t	2030-01-15 12:00:00+00
5	player-prbjhlfi	player-prbjhlfi	t	2030-01-15 12:00:00+00
6	player-7o2kfvg4	player-7o2kfvg4	t	2030-01-15 12:00:00+00
\.


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.users (id, email, email_key, password_hash, stamp, stamped_at, reset_hash, reset_expires_at, banned_at, deleted_at, created_at) FROM stdin;
1	keeper@example.com	keeper@example.com	$argon2id$v=19$m=19456,t=2,p=1$LjpgjSrzhvULJ1TfJeMLlQ$nNGYVeeqkz/D1hts5yvZJgiyrsrTkJBOGXvt+sDRel8	3189971596447491958	\N	\N	\N	\N	\N	2030-01-15 12:00:00+00
2	\N	\N	\N	9024295844466325539	2026-12-31 05:50:45.99827+00	\N	\N	\N	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00
3	banned@example.com	banned@example.com	$argon2id$v=19$m=19456,t=2,p=1$31M1RJVzfG8RsByiS55BvA$6NdomH3QAibddSQojQORJx6d+JU9p7wvPsBLz6DV2L8	7235499474204571783	2026-12-31 05:50:46.002503+00	\\x7c75df5fff063089f24ee174f3c18e83c3412cc8d23e2c48cc9e38dd6bf6165e	2030-01-15 13:00:00+00	2030-01-15 12:00:00+00	\N	2030-01-15 12:00:00+00
4	\N	\N	\N	1093662368275914159	\N	\N	\N	\N	\N	2030-01-15 12:00:00+00
5	\N	\N	\N	4200471429195989630	\N	\N	\N	\N	\N	2030-01-15 12:00:00+00
6	\N	\N	\N	2731868302901799491	\N	\N	\N	\N	\N	2030-01-15 12:00:00+00
\.


--
-- Data for Name: wallet_balances; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.wallet_balances (user_id, balance, currency) FROM stdin;
4	0	gems
4	17	dust
1	50	dust
1	215	gems
\.


--
-- Data for Name: wallet_transactions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.wallet_transactions (id, user_id, amount, created_at, reference_id, type, reason, player_version) FROM stdin;
1	1	1000	2030-01-15 12:00:00+00	\N	CREDIT	REGISTER_BONUS	1
2	1	5000	2030-01-15 12:00:00+00	\N	CREDIT	ADMIN_GRANT	2
3	1	100	2030-01-15 12:00:00+00	\N	CREDIT	DAILY_REWARD	3
4	1	100	2030-01-15 12:00:00+00	01a2caa6-97f3-7005-aeac-17fb8655d909	DEBIT	CHEST_OPEN	4
5	1	100	2030-01-15 12:00:00+00	01a2caa6-97fb-7a4c-87b8-8e13532fb90d	DEBIT	CHEST_OPEN	5
6	1	100	2030-01-15 12:00:00+00	01a2caa6-97fd-748a-ae98-d379342c3dff	DEBIT	CHEST_OPEN	6
7	1	100	2030-01-15 12:00:00+00	01a2caa6-97ff-7278-bb93-d08d06eae73d	DEBIT	CHEST_OPEN	7
8	1	100	2030-01-15 12:00:00+00	01a2caa6-9804-74ed-aec8-978bd5853879	DEBIT	CHEST_OPEN	8
9	1	100	2030-01-15 12:00:00+00	01a2caa6-9806-733e-a796-71a1375abc24	DEBIT	CHEST_OPEN	9
10	1	100	2030-01-15 12:00:00+00	01a2caa6-9808-7e94-9596-1f211e1e9152	DEBIT	CHEST_OPEN	10
11	1	100	2030-01-15 12:00:00+00	01a2caa6-9809-7ecc-bba3-e4812b101518	DEBIT	CHEST_OPEN	11
12	1	100	2030-01-15 12:00:00+00	01a2caa6-980e-7daf-8a62-325bcc666325	DEBIT	CHEST_OPEN	12
13	1	100	2030-01-15 12:00:00+00	01a2caa6-9813-7113-8633-f0c7ac3c6292	DEBIT	CHEST_OPEN	13
14	1	100	2030-01-15 12:00:00+00	01a2caa6-981f-7d53-b735-a97d49d7cab5	DEBIT	CHEST_OPEN	14
15	1	100	2030-01-15 12:00:00+00	01a2caa6-9822-77f6-b112-a1bfd8ef5a0f	DEBIT	CHEST_OPEN	15
16	1	100	2030-01-15 12:00:00+00	01a2caa6-9829-7695-b40d-5773eeac2c51	DEBIT	CHEST_OPEN	16
17	1	100	2030-01-15 12:00:00+00	01a2caa6-9830-7c82-9345-3fb65650a738	DEBIT	CHEST_OPEN	17
18	1	100	2030-01-15 12:00:00+00	01a2caa6-9870-7084-8605-c9bef56d6b3f	DEBIT	CHEST_OPEN	19
19	2	1000	2030-01-15 12:00:00+00	\N	CREDIT	REGISTER_BONUS	1
20	3	1000	2030-01-15 12:00:00+00	\N	CREDIT	REGISTER_BONUS	1
21	2	100	2030-01-15 12:00:00+00	01a2caa6-99f6-74e3-8e6d-ef65b024ce88	DEBIT	CHEST_OPEN	2
22	4	1000	2030-01-15 12:00:00+00	\N	CREDIT	REGISTER_BONUS	1
23	5	1000	2030-01-15 12:00:00+00	\N	CREDIT	REGISTER_BONUS	1
24	6	1000	2030-01-15 12:00:00+00	\N	CREDIT	REGISTER_BONUS	1
27	1	300	2030-01-15 12:00:00+00	\N	DEBIT	OFFER_BUY	22
41	1	20	2030-01-15 12:00:00+00	01a2caa6-9c55-7040-ac63-e681d97cc340	CREDIT	DUPLICATE_CONVERT	34
45	1	20	2030-01-15 12:00:00+00	01a2caa6-9c55-7066-82c4-088f58a55df0	CREDIT	DUPLICATE_CONVERT	35
49	1	20	2030-01-15 12:00:00+00	01a2caa6-9c55-7083-8fb5-3e5cf46f6d01	CREDIT	DUPLICATE_CONVERT	36
53	1	20	2030-01-15 12:00:00+00	01a2caa6-9c55-70a5-8dc3-e312eac7d888	CREDIT	DUPLICATE_CONVERT	37
61	1	20	2030-01-15 12:00:00+00	01a2caa6-9c55-712b-99b1-7243b71b9e82	CREDIT	DUPLICATE_CONVERT	40
65	1	20	2030-01-15 12:00:00+00	01a2caa6-9c55-714a-91db-9ea5dc25c778	CREDIT	DUPLICATE_CONVERT	41
74	4	20	2030-01-15 12:00:00+00	01a2caa6-9c8e-7bf9-a80a-58205597028d	CREDIT	DUPLICATE_CONVERT	5
78	4	20	2030-01-15 12:00:00+00	01a2caa6-9c8e-7c32-8ffc-69ccdab47257	CREDIT	DUPLICATE_CONVERT	6
84	4	20	2030-01-15 12:00:00+00	01a2caa6-9c8e-7c8b-8efb-6a159fc6d2a0	CREDIT	DUPLICATE_CONVERT	8
88	4	20	2030-01-15 12:00:00+00	01a2caa6-9c8e-7cab-abb5-d98085a68be1	CREDIT	DUPLICATE_CONVERT	9
92	4	20	2030-01-15 12:00:00+00	01a2caa6-9c8e-7cc5-85c1-7125b576f31b	CREDIT	DUPLICATE_CONVERT	10
96	4	20	2030-01-15 12:00:00+00	01a2caa6-9c8e-7ce0-9829-7e64c6709777	CREDIT	DUPLICATE_CONVERT	11
100	4	20	2030-01-15 12:00:00+00	01a2caa6-9c8e-7d10-9d4d-913e171cf491	CREDIT	DUPLICATE_CONVERT	12
104	1	10	2030-01-15 12:00:00+00	\N	CREDIT	MAIL_CLAIM	42
106	1	10	2030-01-15 12:00:00+00	\N	CREDIT	MAIL_CLAIM	43
108	1	20	2030-01-15 12:00:00+00	\N	CREDIT	DUPLICATE_CONVERT	43
110	1	20	2030-01-15 12:00:00+00	01a2caa6-a336-7c26-bda3-0c030aeeae2b	CREDIT	DUPLICATE_CONVERT	45
\.


--
-- Data for Name: wallets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.wallets (user_id, balance, version, nonce, next_daily_at, suspended, guarantee_counters, owned_layout, owned, extra_copies, limit_uses, moved_cards, has_new_state, standing) FROM stdin;
4	1140	13	10	\N	f	[{"chest":"banners","rarity":"RARE","misses":5}]	1c55174b80cfbc28	\\x0000100000400000	\\x1401	[{"chest":"banner","count":10,"last":"2030-01-15T12:00:00Z","per":"day"}]	f	t	{"customer":true,"refunds":[{"purchase_id":"f0509838-4c1b-5f93-be68-916f6bd3070f","owed":{"gems":100}}],"spent":{"gems":100},"month":"2030-01-01T00:00:00Z"}
1	4480	45	12	2030-01-16 00:00:00+00	f	[{"chest":"base","rarity":"LEGENDARY","misses":1},{"chest":"banners","rarity":"RARE","misses":3}]	1c55174b80cfbc28	\\xefbfffee57f6bd54	\\x0b0109011a01	[{"offer":"pouch","count":1,"last":"2030-01-15T12:00:00Z","per":"ever"},{"chest":"banner","count":11,"last":"2030-01-15T12:00:00Z","per":"day"}]	t	t	{"customer":true,"paid":{"gems":215},"refunds":[{"purchase_id":"22ecd472-bb6d-5ce3-9ed3-ec35c294e894","taken":{"currencies":{"gems":100}},"taken_paid":{"gems":100}}],"spent":{"gems":85},"month":"2030-01-01T00:00:00Z","region":{"country":"IT","birth_year":2015},"tester":true}
2	900	4	1	\N	t	[{"chest":"base","rarity":"LEGENDARY","misses":1}]	db77f57eefea4847	\\x0080000001800000	\\x	\N	f	f	\N
3	1000	2	0	\N	t	\N	db77f57eefea4847	\\x0000000000000000	\\x	\N	f	f	\N
5	1000	1	0	\N	f	\N	1c55174b80cfbc28	\\x0000000000000000	\\x	\N	f	f	\N
6	1000	1	0	\N	f	\N	1c55174b80cfbc28	\\x0000000000000000	\\x	\N	f	f	\N
\.


--
-- Name: admin_changes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.admin_changes_id_seq', 20, true);


--
-- Name: admin_keys_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.admin_keys_id_seq', 2, true);


--
-- Name: chest_open_items_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.chest_open_items_id_seq', 69, true);


--
-- Name: mail_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.mail_id_seq', 3, true);


--
-- Name: misfortune_games_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.misfortune_games_number_seq', 2, true);


--
-- Name: purchases_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.purchases_number_seq', 6, true);


--
-- Name: smuggling_events_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.smuggling_events_number_seq', 2, true);


--
-- Name: smuggling_missions_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.smuggling_missions_number_seq', 45, true);


--
-- Name: smuggling_runs_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.smuggling_runs_number_seq', 1, true);


--
-- Name: smuggling_transactions_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.smuggling_transactions_id_seq', 3, true);


--
-- Name: users_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.users_id_seq', 6, true);


--
-- Name: wallet_transactions_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.wallet_transactions_id_seq', 112, true);


--
-- Name: admin_changes admin_changes_idempotency_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.admin_changes
    ADD CONSTRAINT admin_changes_idempotency_key_key UNIQUE (idempotency_key);


--
-- Name: admin_changes admin_changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.admin_changes
    ADD CONSTRAINT admin_changes_pkey PRIMARY KEY (id);


--
-- Name: admin_keys admin_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.admin_keys
    ADD CONSTRAINT admin_keys_pkey PRIMARY KEY (id);


--
-- Name: card_moves card_moves_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.card_moves
    ADD CONSTRAINT card_moves_pkey PRIMARY KEY (user_id, player_version, card_id);


--
-- Name: cards cards_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_pkey PRIMARY KEY (id);


--
-- Name: catalog_state catalog_state_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.catalog_state
    ADD CONSTRAINT catalog_state_pkey PRIMARY KEY (only_row);


--
-- Name: catalog_versions catalog_versions_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.catalog_versions
    ADD CONSTRAINT catalog_versions_number_key UNIQUE (number);


--
-- Name: catalog_versions catalog_versions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.catalog_versions
    ADD CONSTRAINT catalog_versions_pkey PRIMARY KEY (version);


--
-- Name: chest_open_items chest_open_items_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chest_open_items
    ADD CONSTRAINT chest_open_items_pkey PRIMARY KEY (chest_open_id, user_id, id);


--
-- Name: chest_opens chest_opens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chest_opens
    ADD CONSTRAINT chest_opens_pkey PRIMARY KEY (id, user_id);


--
-- Name: chest_opens chest_opens_user_id_player_version_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chest_opens
    ADD CONSTRAINT chest_opens_user_id_player_version_key UNIQUE (user_id, player_version);


--
-- Name: chests chests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chests
    ADD CONSTRAINT chests_pkey PRIMARY KEY (id);


--
-- Name: currency_transactions currency_transactions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.currency_transactions
    ADD CONSTRAINT currency_transactions_pkey PRIMARY KEY (user_id, player_version, id);


--
-- Name: distribution distribution_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.distribution
    ADD CONSTRAINT distribution_pkey PRIMARY KEY (only_row);


--
-- Name: economy_totals economy_totals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.economy_totals
    ADD CONSTRAINT economy_totals_pkey PRIMARY KEY (day, shard, kind, catalog_version, chest_id, name, currency);


--
-- Name: event_drops event_drops_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.event_drops
    ADD CONSTRAINT event_drops_pkey PRIMARY KEY (only_row);


--
-- Name: event_outbox event_outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.event_outbox
    ADD CONSTRAINT event_outbox_pkey PRIMARY KEY (id, user_id) INCLUDE (count);


--
-- Name: idempotency_keys idempotency_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (user_id, key, endpoint);


--
-- Name: identities identities_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (issuer, subject);


--
-- Name: jobs jobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (name);


--
-- Name: logins logins_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.logins
    ADD CONSTRAINT logins_pkey PRIMARY KEY (id);


--
-- Name: mail_claims mail_claims_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mail_claims
    ADD CONSTRAINT mail_claims_pkey PRIMARY KEY (user_id, mail_id);


--
-- Name: mail mail_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mail
    ADD CONSTRAINT mail_pkey PRIMARY KEY (id);


--
-- Name: mail_recipients mail_recipients_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mail_recipients
    ADD CONSTRAINT mail_recipients_pkey PRIMARY KEY (user_id, mail_id);


--
-- Name: misfortune_cards misfortune_cards_fingerprint_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.misfortune_cards
    ADD CONSTRAINT misfortune_cards_fingerprint_key UNIQUE (fingerprint);


--
-- Name: misfortune_cards misfortune_cards_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.misfortune_cards
    ADD CONSTRAINT misfortune_cards_pkey PRIMARY KEY (id);


--
-- Name: misfortune_games misfortune_games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.misfortune_games
    ADD CONSTRAINT misfortune_games_pkey PRIMARY KEY (id);


--
-- Name: misfortune_initial_cards misfortune_initial_cards_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.misfortune_initial_cards
    ADD CONSTRAINT misfortune_initial_cards_pkey PRIMARY KEY (game_id, card_id);


--
-- Name: misfortune_pictures misfortune_pictures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.misfortune_pictures
    ADD CONSTRAINT misfortune_pictures_pkey PRIMARY KEY (path);


--
-- Name: misfortune_rounds misfortune_rounds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.misfortune_rounds
    ADD CONSTRAINT misfortune_rounds_pkey PRIMARY KEY (game_id, number);


--
-- Name: paid_ledger paid_ledger_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.paid_ledger
    ADD CONSTRAINT paid_ledger_pkey PRIMARY KEY (user_id, player_version, currency);


--
-- Name: pending_totals pending_totals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pending_totals
    ADD CONSTRAINT pending_totals_pkey PRIMARY KEY (user_id, player_version);


--
-- Name: purchases purchases_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.purchases
    ADD CONSTRAINT purchases_pkey PRIMARY KEY (id);


--
-- Name: revealed_seeds revealed_seeds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.revealed_seeds
    ADD CONSTRAINT revealed_seeds_pkey PRIMARY KEY (user_id, player_version);


--
-- Name: roll_seeds roll_seeds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.roll_seeds
    ADD CONSTRAINT roll_seeds_pkey PRIMARY KEY (user_id);


--
-- Name: schema_migrations schema_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (name);


--
-- Name: secrets secrets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);


--
-- Name: seed_era seed_era_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seed_era
    ADD CONSTRAINT seed_era_pkey PRIMARY KEY (only_row);


--
-- Name: smuggling_events smuggling_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.smuggling_events
    ADD CONSTRAINT smuggling_events_pkey PRIMARY KEY (id);


--
-- Name: smuggling_missions smuggling_missions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.smuggling_missions
    ADD CONSTRAINT smuggling_missions_pkey PRIMARY KEY (id);


--
-- Name: smuggling_players smuggling_players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.smuggling_players
    ADD CONSTRAINT smuggling_players_pkey PRIMARY KEY (user_id);


--
-- Name: smuggling_receipts smuggling_receipts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.smuggling_receipts
    ADD CONSTRAINT smuggling_receipts_pkey PRIMARY KEY (user_id, key);


--
-- Name: smuggling_runs smuggling_runs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.smuggling_runs
    ADD CONSTRAINT smuggling_runs_pkey PRIMARY KEY (id);


--
-- Name: smuggling_stocks smuggling_stocks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.smuggling_stocks
    ADD CONSTRAINT smuggling_stocks_pkey PRIMARY KEY (city_id, item_id);


--
-- Name: smuggling_transactions smuggling_transactions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.smuggling_transactions
    ADD CONSTRAINT smuggling_transactions_pkey PRIMARY KEY (user_id, id);


--
-- Name: user_cards user_cards_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.user_cards
    ADD CONSTRAINT user_cards_pkey PRIMARY KEY (user_id, card_id);


--
-- Name: user_profiles user_profiles_nickname_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.user_profiles
    ADD CONSTRAINT user_profiles_nickname_key UNIQUE (nickname);


--
-- Name: user_profiles user_profiles_nickname_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.user_profiles
    ADD CONSTRAINT user_profiles_nickname_key_key UNIQUE (nickname_key);


--
-- Name: user_profiles user_profiles_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.user_profiles
    ADD CONSTRAINT user_profiles_pkey PRIMARY KEY (user_id);


--
-- Name: users users_email_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_email_key UNIQUE (email);


--
-- Name: users users_email_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_email_key_key UNIQUE (email_key);


--
-- Name: users users_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);


--
-- Name: wallet_balances wallet_balances_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.wallet_balances
    ADD CONSTRAINT wallet_balances_pkey PRIMARY KEY (user_id, currency);


--
-- Name: wallet_transactions wallet_transactions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.wallet_transactions
    ADD CONSTRAINT wallet_transactions_pkey PRIMARY KEY (user_id, player_version, id);


--
-- Name: wallets wallets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.wallets
    ADD CONSTRAINT wallets_pkey PRIMARY KEY (user_id);


--
-- Name: admin_changes_user_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX admin_changes_user_id ON public.admin_changes USING btree (user_id, id);


--
-- Name: currency_transactions_by_currency; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX currency_transactions_by_currency ON public.currency_transactions USING btree (user_id, currency, player_version, id);


--
-- Name: identities_user_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX identities_user_id ON public.identities USING btree (user_id);


--
-- Name: logins_user_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX logins_user_id ON public.logins USING btree (user_id);


--
-- Name: mail_to_all; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mail_to_all ON public.mail USING btree (expires_at) WHERE (last_user_id IS NOT NULL);


--
-- Name: mail_to_all_by_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mail_to_all_by_id ON public.mail USING btree (id, last_user_id) WHERE (last_user_id IS NOT NULL);


--
-- Name: misfortune_games_demo; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX misfortune_games_demo ON public.misfortune_games USING btree (started_at) WHERE (user_id IS NULL);


--
-- Name: misfortune_games_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX misfortune_games_user ON public.misfortune_games USING btree (user_id, number) WHERE (user_id IS NOT NULL);


--
-- Name: purchases_number; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX purchases_number ON public.purchases USING btree (number);


--
-- Name: purchases_order_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX purchases_order_id ON public.purchases USING btree (order_id) WHERE (order_id IS NOT NULL);


--
-- Name: purchases_to_consume; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX purchases_to_consume ON public.purchases USING btree (consume_at) WHERE (consume_at IS NOT NULL);


--
-- Name: purchases_transaction_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX purchases_transaction_id ON public.purchases USING btree (transaction_id);


--
-- Name: purchases_unusual; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX purchases_unusual ON public.purchases USING btree (state, number) WHERE (state <> 'paid'::text);


--
-- Name: purchases_user_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX purchases_user_id ON public.purchases USING btree (user_id, number);


--
-- Name: smuggling_players_money; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX smuggling_players_money ON public.smuggling_players USING btree (money DESC, user_id) WHERE (NOT suspended);


--
-- Name: smuggling_players_reputation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX smuggling_players_reputation ON public.smuggling_players USING btree (reputation DESC, user_id) WHERE (NOT suspended);


--
-- Name: smuggling_runs_active; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX smuggling_runs_active ON public.smuggling_runs USING btree (user_id) WHERE (outcome IS NULL);


--
-- Name: smuggling_runs_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX smuggling_runs_due ON public.smuggling_runs USING btree (completes_at) WHERE (outcome IS NULL);


--
-- Name: smuggling_runs_user_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX smuggling_runs_user_id ON public.smuggling_runs USING btree (user_id, number);


--
-- Name: users_stamped_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_stamped_at ON public.users USING btree (stamped_at) WHERE (stamped_at IS NOT NULL);


--
-- Name: admin_changes admin_changes_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.admin_changes
    ADD CONSTRAINT admin_changes_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: card_moves card_moves_card_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.card_moves
    ADD CONSTRAINT card_moves_card_id_fkey FOREIGN KEY (card_id) REFERENCES public.cards(id);


--
-- Name: card_moves card_moves_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.card_moves
    ADD CONSTRAINT card_moves_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: catalog_state catalog_state_current_version_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.catalog_state
    ADD CONSTRAINT catalog_state_current_version_fkey FOREIGN KEY (current_version) REFERENCES public.catalog_versions(version);


--
-- Name: chest_open_items chest_open_items_card_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chest_open_items
    ADD CONSTRAINT chest_open_items_card_id_fkey FOREIGN KEY (card_id) REFERENCES public.cards(id);


--
-- Name: chest_open_items chest_open_items_drawn_card_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chest_open_items
    ADD CONSTRAINT chest_open_items_drawn_card_id_fkey FOREIGN KEY (drawn_card_id) REFERENCES public.cards(id);


--
-- Name: chest_open_items chest_open_items_open_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chest_open_items
    ADD CONSTRAINT chest_open_items_open_fkey FOREIGN KEY (chest_open_id, user_id) REFERENCES public.chest_opens(id, user_id);


--
-- Name: chest_opens chest_opens_chest_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chest_opens
    ADD CONSTRAINT chest_opens_chest_id_fkey FOREIGN KEY (chest_id) REFERENCES public.chests(id);


--
-- Name: chest_opens chest_opens_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chest_opens
    ADD CONSTRAINT chest_opens_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: currency_transactions currency_transactions_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.currency_transactions
    ADD CONSTRAINT currency_transactions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: idempotency_keys idempotency_keys_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: identities identities_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: logins logins_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.logins
    ADD CONSTRAINT logins_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: mail_claims mail_claims_mail_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mail_claims
    ADD CONSTRAINT mail_claims_mail_id_fkey FOREIGN KEY (mail_id) REFERENCES public.mail(id);


--
-- Name: mail_claims mail_claims_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mail_claims
    ADD CONSTRAINT mail_claims_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: mail_recipients mail_recipients_mail_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mail_recipients
    ADD CONSTRAINT mail_recipients_mail_id_fkey FOREIGN KEY (mail_id) REFERENCES public.mail(id);


--
-- Name: mail_recipients mail_recipients_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mail_recipients
    ADD CONSTRAINT mail_recipients_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: misfortune_cards misfortune_cards_image_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.misfortune_cards
    ADD CONSTRAINT misfortune_cards_image_fkey FOREIGN KEY (image) REFERENCES public.misfortune_pictures(path);


--
-- Name: misfortune_games misfortune_games_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.misfortune_games
    ADD CONSTRAINT misfortune_games_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: misfortune_initial_cards misfortune_initial_cards_card_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.misfortune_initial_cards
    ADD CONSTRAINT misfortune_initial_cards_card_id_fkey FOREIGN KEY (card_id) REFERENCES public.misfortune_cards(id);


--
-- Name: misfortune_initial_cards misfortune_initial_cards_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.misfortune_initial_cards
    ADD CONSTRAINT misfortune_initial_cards_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.misfortune_games(id) ON DELETE CASCADE;


--
-- Name: misfortune_rounds misfortune_rounds_card_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.misfortune_rounds
    ADD CONSTRAINT misfortune_rounds_card_id_fkey FOREIGN KEY (card_id) REFERENCES public.misfortune_cards(id);


--
-- Name: misfortune_rounds misfortune_rounds_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.misfortune_rounds
    ADD CONSTRAINT misfortune_rounds_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.misfortune_games(id) ON DELETE CASCADE;


--
-- Name: paid_ledger paid_ledger_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.paid_ledger
    ADD CONSTRAINT paid_ledger_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: purchases purchases_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.purchases
    ADD CONSTRAINT purchases_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: revealed_seeds revealed_seeds_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.revealed_seeds
    ADD CONSTRAINT revealed_seeds_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: roll_seeds roll_seeds_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.roll_seeds
    ADD CONSTRAINT roll_seeds_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: smuggling_players smuggling_players_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.smuggling_players
    ADD CONSTRAINT smuggling_players_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: smuggling_receipts smuggling_receipts_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.smuggling_receipts
    ADD CONSTRAINT smuggling_receipts_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.smuggling_players(user_id);


--
-- Name: smuggling_runs smuggling_runs_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.smuggling_runs
    ADD CONSTRAINT smuggling_runs_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.smuggling_players(user_id);


--
-- Name: smuggling_transactions smuggling_transactions_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.smuggling_transactions
    ADD CONSTRAINT smuggling_transactions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.smuggling_players(user_id);


--
-- Name: user_cards user_cards_card_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.user_cards
    ADD CONSTRAINT user_cards_card_id_fkey FOREIGN KEY (card_id) REFERENCES public.cards(id);


--
-- Name: user_cards user_cards_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.user_cards
    ADD CONSTRAINT user_cards_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: user_profiles user_profiles_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.user_profiles
    ADD CONSTRAINT user_profiles_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: wallet_balances wallet_balances_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.wallet_balances
    ADD CONSTRAINT wallet_balances_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: wallet_transactions wallet_transactions_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.wallet_transactions
    ADD CONSTRAINT wallet_transactions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: wallets wallets_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.wallets
    ADD CONSTRAINT wallets_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- PostgreSQL database dump complete
--


