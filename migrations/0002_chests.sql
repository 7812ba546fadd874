-- The chest game. Keys are COLLATE "C": they compare faster, and by their bytes.

CREATE TABLE catalog_versions (
    version      text PRIMARY KEY,
    number       bigint NOT NULL UNIQUE,
    content      text NOT NULL,
    published_at timestamptz NOT NULL,
    retired_at   timestamptz
);

CREATE TABLE catalog_state (
    only_row        boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    current_version text REFERENCES catalog_versions,
    -- The version of the CATALOG file at the last start.
    file_version    text
);
INSERT INTO catalog_state DEFAULT VALUES;

-- Every card and chest ever published, as last published.
CREATE TABLE cards (
    id         text COLLATE "C" PRIMARY KEY,
    name       text NOT NULL,
    rarity     text NOT NULL,
    created_at timestamptz NOT NULL
);

CREATE TABLE chests (
    id             text COLLATE "C" PRIMARY KEY,
    name           text NOT NULL,
    cost_gold      bigint NOT NULL,
    cards_per_open integer NOT NULL,
    created_at     timestamptz NOT NULL
);

-- All that an open changes about a player is in this one row. The free space
-- keeps its updates on their page and out of the index.
CREATE TABLE wallets (
    user_id            bigint PRIMARY KEY REFERENCES users,
    balance            bigint NOT NULL DEFAULT 0 CHECK (balance >= 0),
    -- Raised by every change; a save names the version that it was decided on.
    version            bigint NOT NULL DEFAULT 0,
    nonce              bigint NOT NULL DEFAULT 0,
    next_daily_at      timestamptz,
    suspended          boolean NOT NULL DEFAULT false,
    guarantee_counters text,
    -- A copy of user_cards at one bit for each card. It is rebuilt from user_cards
    -- whenever owned_layout is not that of the current catalog.
    owned_layout       text NOT NULL DEFAULT '',
    owned              bytea NOT NULL DEFAULT ''
) WITH (fillfactor = 70);

CREATE TABLE wallet_transactions (
    id           bigint GENERATED ALWAYS AS IDENTITY,
    user_id      bigint NOT NULL REFERENCES users,
    amount       bigint NOT NULL CHECK (amount > 0),
    created_at   timestamptz NOT NULL,
    reference_id uuid,
    type         text NOT NULL CHECK (type IN ('CREDIT', 'DEBIT')),
    reason       text NOT NULL,
    PRIMARY KEY (user_id, id)
);

CREATE TABLE user_cards (
    user_id     bigint NOT NULL REFERENCES users,
    obtained_at timestamptz NOT NULL,
    card_id     text COLLATE "C" NOT NULL REFERENCES cards,
    PRIMARY KEY (user_id, card_id)
);

CREATE TABLE chest_opens (
    id              uuid PRIMARY KEY,
    user_id         bigint NOT NULL REFERENCES users,
    -- wallets.version once this open was saved: it orders a player's opens.
    player_version  bigint NOT NULL,
    spent_gold      bigint NOT NULL CHECK (spent_gold >= 0),
    created_at      timestamptz NOT NULL,
    chest_id        text COLLATE "C" NOT NULL REFERENCES chests,
    catalog_version text NOT NULL,
    -- Null once the account is deleted.
    idempotency_key text COLLATE "C",
    UNIQUE (user_id, player_version)
);

CREATE TABLE chest_open_items (
    id             bigint GENERATED ALWAYS AS IDENTITY,
    chest_open_id  uuid NOT NULL REFERENCES chest_opens,
    user_id        bigint NOT NULL,
    created_at     timestamptz NOT NULL,
    converted_gold bigint CHECK (converted_gold >= 0),
    card_id        text COLLATE "C" REFERENCES cards,
    rarity         text NOT NULL,
    outcome_type   text NOT NULL,
    PRIMARY KEY (chest_open_id, id),
    CHECK (outcome_type = 'NEW' AND card_id IS NOT NULL AND converted_gold IS NULL
        OR outcome_type = 'CONVERTED' AND card_id IS NULL AND converted_gold IS NOT NULL)
);

CREATE TABLE idempotency_keys (
    user_id       bigint NOT NULL REFERENCES users,
    created_at    timestamptz NOT NULL,
    key           text COLLATE "C" NOT NULL,
    endpoint      text COLLATE "C" NOT NULL,
    request_hash  text NOT NULL,
    -- Not jsonb, which would not give back the same bytes.
    response_body text NOT NULL,
    PRIMARY KEY (user_id, key, endpoint)
);

-- The secret seeds in use. Keep this table from anyone who plays.
CREATE TABLE roll_seeds (
    user_id     bigint PRIMARY KEY REFERENCES users,
    server_seed bytea NOT NULL CHECK (length(server_seed) = 32),
    next_seed   bytea NOT NULL CHECK (length(next_seed) = 32),
    client_seed text NOT NULL,
    -- current_seed_era() when the seeds were stored.
    era         text NOT NULL
);

CREATE TABLE revealed_seeds (
    user_id        bigint NOT NULL REFERENCES users,
    player_version bigint NOT NULL,
    opens          bigint NOT NULL,
    revealed_at    timestamptz NOT NULL,
    server_seed    bytea NOT NULL CHECK (length(server_seed) = 32),
    client_seed    text NOT NULL,
    PRIMARY KEY (user_id, player_version)
);

CREATE TABLE seed_era (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    token    uuid NOT NULL DEFAULT gen_random_uuid()
);
INSERT INTO seed_era DEFAULT VALUES;

-- Seeds from another era may have been revealed in a future that was lost. The
-- era changes by itself with a logical restore (the row's xmin), another cluster
-- (the system identifier), and a recovery or failover (the timeline).
CREATE FUNCTION current_seed_era() RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT left(encode(sha256(convert_to(concat_ws('/', token, xmin,
            (pg_control_system()).system_identifier, left(pg_walfile_name(pg_current_wal_lsn()), 8)), 'UTF8')), 'hex'), 16)
        FROM seed_era WHERE only_row);
END $$;

-- Running totals for the charts. Writers use different shards, so none waits for
-- another's commit; readers add the shards up.
CREATE TABLE economy_totals (
    day             date NOT NULL,
    shard           integer NOT NULL,
    amount          numeric NOT NULL,
    kind            text COLLATE "C" NOT NULL,
    catalog_version text COLLATE "C" NOT NULL,
    chest_id        text COLLATE "C" NOT NULL,
    name            text COLLATE "C" NOT NULL,
    PRIMARY KEY (day, shard, kind, catalog_version, chest_id, name)
) WITH (fillfactor = 20);

-- The two statements of an open, each for many players at once.
--
-- They are functions for two reasons. The server keeps their plans, so they stay
-- prepared behind PgBouncer. And their settings also bind the foreign-key checks:
-- a plan made while a table was empty would otherwise scan it whole from then on.

CREATE FUNCTION load_players(user_ids bigint[], layouts text[], keys text[])
RETURNS TABLE (
    place bigint, version bigint, balance bigint, nonce bigint, next_daily_at timestamptz, suspended boolean,
    guarantee_counters text, owned bytea, card_ids text[],
    server_seed bytea, next_seed bytea, client_seed text, exposed boolean, request_hash text, response_body text)
LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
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

-- Saves all the players, or none and returns those whose version has moved or whom
-- another transaction holds. It never waits for a player, so one cannot hold up or
-- deadlock the rest. entry_player and item_player are places in user_ids.
CREATE FUNCTION save_players(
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
BEGIN
    SELECT array_agg(p.id) INTO stale
    FROM ROWS FROM (unnest(user_ids), unnest(versions)) p(id, version)
    WHERE (SELECT w.version FROM wallets w WHERE w.user_id = p.id FOR NO KEY UPDATE SKIP LOCKED) IS DISTINCT FROM p.version;
    IF stale IS NOT NULL THEN
        RETURN stale;
    END IF;

    UPDATE wallets SET (version, balance, nonce, next_daily_at, guarantee_counters, owned_layout, owned) = (
        SELECT version + 1, balances[i], nonces[i], next_dailies[i], nullif(counters[i], ''), layouts[i], owneds[i]
        FROM array_position(user_ids, user_id) i)
    WHERE user_id = ANY (user_ids);

    INSERT INTO wallet_transactions (user_id, type, amount, reason, reference_id, created_at)
    SELECT user_ids[i], CASE WHEN amount > 0 THEN 'CREDIT' ELSE 'DEBIT' END, abs(amount), reason, open_ids[i], times[i]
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
    ON CONFLICT (day, shard, kind, catalog_version, chest_id, name) DO UPDATE SET amount = total.amount + excluded.amount;
    RETURN NULL;
END $$;
