-- For instances of release 1.0.0 that still run after the upgrade. Only they call
-- load_players and save_players.
--
-- As in 0002, but it gives each posting its player_version, and refuses a change that
-- was decided without knowing all the rules or all of the player.
CREATE OR REPLACE FUNCTION save_players(
    user_ids bigint[], versions bigint[], balances bigint[], nonces bigint[], next_dailies timestamptz[],
    counters text[], layouts text[], owneds bytea[], times timestamptz[],
    open_ids uuid[], chest_ids text[], catalog_versions text[], costs bigint[], keys text[], hashes text[], bodies text[],
    entry_player integer[], entry_amount bigint[], entry_reason text[],
    item_player integer[], item_card text[], item_rarity text[], item_gold bigint[],
    tally_day date[], tally_kind text[], tally_version text[], tally_chest text[], tally_name text[], tally_amount bigint[])
RETURNS bigint[]
LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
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
