--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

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
-- Name: current_seed_era(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.current_seed_era() RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (
        SELECT left(encode(sha256(convert_to(concat_ws('/', token, xmin,
            (pg_control_system()).system_identifier, left(pg_walfile_name(pg_current_wal_lsn()), 8)), 'UTF8')), 'hex'), 16)
        FROM seed_era WHERE only_row);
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
    created_at timestamp with time zone NOT NULL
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
    CONSTRAINT catalog_state_only_row_check CHECK (only_row)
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
    CONSTRAINT chest_open_items_check CHECK ((((outcome_type = 'NEW'::text) AND (card_id IS NOT NULL) AND (converted_gold IS NULL)) OR ((outcome_type = 'CONVERTED'::text) AND (card_id IS NULL) AND (converted_gold IS NOT NULL)))),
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
    created_at timestamp with time zone NOT NULL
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
    name text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='20');


--
-- Name: idempotency_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.idempotency_keys (
    user_id bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    endpoint text NOT NULL COLLATE pg_catalog."C",
    request_hash text NOT NULL,
    response_body text NOT NULL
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
    card_id text NOT NULL COLLATE pg_catalog."C"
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
    CONSTRAINT users_check CHECK (((deleted_at IS NOT NULL) OR (num_nulls(email, email_key, password_hash) = 0)))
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
    CONSTRAINT wallets_balance_check CHECK ((balance >= 0))
)
WITH (fillfactor='70');


--
-- Data for Name: admin_changes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.admin_changes (id, action, user_id, detail, note, idempotency_key, request_hash, response_body, created_at) FROM stdin;
1	PUBLISH_CATALOG	\N	315ba1c4d2e2f05d	the default catalog, at first start	\N	\N	\N	2030-01-15 12:00:00+00
2	GOLD	1	5000	a purchase	key-0	e19045d0033bf200bf1f83e141c1946a	{"balance":6000}	2030-01-15 12:00:00+00
3	PUBLISH_CATALOG	\N	7cba61b6caac25f8		\N	\N	\N	2030-01-15 12:00:00+00
4	BAN	3		cheating	\N	\N	\N	2030-01-15 12:00:00+00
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
\.


--
-- Data for Name: catalog_state; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.catalog_state (only_row, current_version, file_version) FROM stdin;
t	7cba61b6caac25f8	\N
\.


--
-- Data for Name: catalog_versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.catalog_versions (version, number, content, published_at, retired_at) FROM stdin;
315ba1c4d2e2f05d	1	{"gold_initial":1000,"daily_gold":100,"rarities":[{"id":"COMMON","conversion_gold":20},{"id":"RARE","conversion_gold":20},{"id":"LEGENDARY","conversion_gold":20}],"cards":[{"id":"ember-fox","name":"Ember Fox","rarity":"COMMON","set":"forest"},{"id":"acorn-squire","name":"Acorn Squire","rarity":"COMMON","set":"forest"},{"id":"moss-toad","name":"Moss Toad","rarity":"COMMON","set":"forest"},{"id":"lantern-moth","name":"Lantern Moth","rarity":"COMMON","set":"forest"},{"id":"bramble-hare","name":"Bramble Hare","rarity":"COMMON","set":"forest"},{"id":"truffle-pig","name":"Truffle Pig","rarity":"COMMON","set":"forest"},{"id":"sleepy-dormouse","name":"Sleepy Dormouse","rarity":"COMMON","set":"forest"},{"id":"pinecone-sentry","name":"Pinecone Sentry","rarity":"COMMON","set":"forest"},{"id":"rain-snail","name":"Rain Snail","rarity":"COMMON","set":"forest"},{"id":"owl-archivist","name":"Owl Archivist","rarity":"RARE","set":"forest"},{"id":"badger-locksmith","name":"Badger Locksmith","rarity":"RARE","set":"forest"},{"id":"mushroom-choir","name":"Mushroom Choir","rarity":"RARE","set":"forest"},{"id":"wolf-of-the-fog","name":"Wolf of the Fog","rarity":"RARE","set":"forest"},{"id":"walking-oak","name":"The Walking Oak","rarity":"LEGENDARY","set":"forest"},{"id":"stag-of-first-light","name":"Stag of First Light","rarity":"LEGENDARY","set":"forest"},{"id":"dock-cat","name":"Dock Cat","rarity":"COMMON","set":"harbour"},{"id":"thieving-gull","name":"Thieving Gull","rarity":"COMMON","set":"harbour"},{"id":"hermit-landlord","name":"Hermit Landlord","rarity":"COMMON","set":"harbour"},{"id":"rope-boy","name":"Rope Boy","rarity":"COMMON","set":"harbour"},{"id":"sardine-parade","name":"Sardine Parade","rarity":"COMMON","set":"harbour"},{"id":"rusty-anchor","name":"Rusty Anchor","rarity":"COMMON","set":"harbour"},{"id":"bottle-post","name":"Bottle Post","rarity":"COMMON","set":"harbour"},{"id":"net-mender","name":"Net Mender","rarity":"COMMON","set":"harbour"},{"id":"tide-pool-crab","name":"Tide Pool Crab","rarity":"COMMON","set":"harbour"},{"id":"lighthouse-keeper","name":"Lighthouse Keeper","rarity":"RARE","set":"harbour"},{"id":"octopus-juggler","name":"Octopus Juggler","rarity":"RARE","set":"harbour"},{"id":"pearl-diver","name":"Pearl Diver","rarity":"RARE","set":"harbour"},{"id":"storm-pilot","name":"Storm Pilot","rarity":"RARE","set":"harbour"},{"id":"island-whale","name":"The Island Whale","rarity":"LEGENDARY","set":"harbour"},{"id":"queen-of-low-tide","name":"Queen of Low Tide","rarity":"LEGENDARY","set":"harbour"},{"id":"tin-mouse","name":"Tin Mouse","rarity":"COMMON","set":"workshop"},{"id":"lost-screw","name":"Lost Screw","rarity":"COMMON","set":"workshop"},{"id":"oil-can-imp","name":"Oil Can Imp","rarity":"COMMON","set":"workshop"},{"id":"wind-up-duck","name":"Wind-up Duck","rarity":"COMMON","set":"workshop"},{"id":"soot-sweeper","name":"Soot Sweeper","rarity":"COMMON","set":"workshop"},{"id":"copper-beetle","name":"Copper Beetle","rarity":"COMMON","set":"workshop"},{"id":"paper-glider","name":"Paper Glider","rarity":"COMMON","set":"workshop"},{"id":"kettle-golem","name":"Kettle Golem","rarity":"COMMON","set":"workshop"},{"id":"spare-key","name":"Spare Key","rarity":"COMMON","set":"workshop"},{"id":"clockwork-heron","name":"Clockwork Heron","rarity":"RARE","set":"workshop"},{"id":"glass-blower","name":"Glass Blower","rarity":"RARE","set":"workshop"},{"id":"magnet-thief","name":"Magnet Thief","rarity":"RARE","set":"workshop"},{"id":"puppet-without-strings","name":"Puppet Without Strings","rarity":"RARE","set":"workshop"},{"id":"thirteenth-hour","name":"The Thirteenth Hour","rarity":"LEGENDARY","set":"workshop"},{"id":"brass-dragon","name":"Brass Dragon","rarity":"LEGENDARY","set":"workshop"},{"id":"pocket-comet","name":"Pocket Comet","rarity":"COMMON","set":"night-sky"},{"id":"cloud-sheep","name":"Cloud Sheep","rarity":"COMMON","set":"night-sky"},{"id":"roof-astronomer","name":"Roof Astronomer","rarity":"COMMON","set":"night-sky"},{"id":"paper-moon","name":"Paper Moon","rarity":"COMMON","set":"night-sky"},{"id":"dusk-bat","name":"Dusk Bat","rarity":"COMMON","set":"night-sky"},{"id":"stray-kite","name":"Stray Kite","rarity":"COMMON","set":"night-sky"},{"id":"firefly-jar","name":"Firefly Jar","rarity":"COMMON","set":"night-sky"},{"id":"weather-vane","name":"Weather Vane","rarity":"COMMON","set":"night-sky"},{"id":"falling-wish","name":"Falling Wish","rarity":"COMMON","set":"night-sky"},{"id":"aurora-weaver","name":"Aurora Weaver","rarity":"RARE","set":"night-sky"},{"id":"moon-ferryman","name":"Moon Ferryman","rarity":"RARE","set":"night-sky"},{"id":"eclipse-twins","name":"Eclipse Twins","rarity":"RARE","set":"night-sky"},{"id":"star-cartographer","name":"Star Cartographer","rarity":"RARE","set":"night-sky"},{"id":"great-bear-awake","name":"The Great Bear Awake","rarity":"LEGENDARY","set":"night-sky"},{"id":"keeper-of-the-dawn","name":"Keeper of the Dawn","rarity":"LEGENDARY","set":"night-sky"}],"chests":[{"id":"base","name":"Base chest","cost_gold":100,"cards_per_open":3,"weights":{"COMMON":70,"LEGENDARY":5,"RARE":25}},{"id":"premium","name":"Premium chest","cost_gold":250,"cards_per_open":5,"weights":{"COMMON":55,"LEGENDARY":10,"RARE":35},"guarantees":[{"rarity":"RARE","within":1},{"rarity":"LEGENDARY","within":4}]},{"id":"stargazer","name":"Stargazer's chest","cost_gold":150,"cards_per_open":3,"weights":{"COMMON":62,"LEGENDARY":8,"RARE":30},"sets":["night-sky"]}]}	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00
7cba61b6caac25f8	2	{"gold_initial":1000,"daily_gold":100,"rarities":[{"id":"COMMON","conversion_gold":20},{"id":"RARE","conversion_gold":20},{"id":"LEGENDARY","conversion_gold":20}],"cards":[{"id":"ember-fox","name":"Ember Fox","rarity":"COMMON","set":"forest"},{"id":"acorn-squire","name":"Acorn Squire","rarity":"COMMON","set":"forest"},{"id":"moss-toad","name":"Moss Toad","rarity":"COMMON","set":"forest"},{"id":"lantern-moth","name":"Lantern Moth","rarity":"COMMON","set":"forest"},{"id":"bramble-hare","name":"Bramble Hare","rarity":"COMMON","set":"forest"},{"id":"truffle-pig","name":"Truffle Pig","rarity":"COMMON","set":"forest"},{"id":"sleepy-dormouse","name":"Sleepy Dormouse","rarity":"COMMON","set":"forest"},{"id":"pinecone-sentry","name":"Pinecone Sentry","rarity":"COMMON","set":"forest"},{"id":"rain-snail","name":"Rain Snail","rarity":"COMMON","set":"forest"},{"id":"owl-archivist","name":"Owl Archivist","rarity":"RARE","set":"forest"},{"id":"badger-locksmith","name":"Badger Locksmith","rarity":"RARE","set":"forest"},{"id":"mushroom-choir","name":"Mushroom Choir","rarity":"RARE","set":"forest"},{"id":"wolf-of-the-fog","name":"Wolf of the Fog","rarity":"RARE","set":"forest"},{"id":"walking-oak","name":"The Walking Oak","rarity":"LEGENDARY","set":"forest"},{"id":"stag-of-first-light","name":"Stag of First Light","rarity":"LEGENDARY","set":"forest"},{"id":"dock-cat","name":"Dock Cat","rarity":"COMMON","set":"harbour"},{"id":"thieving-gull","name":"Thieving Gull","rarity":"COMMON","set":"harbour"},{"id":"hermit-landlord","name":"Hermit Landlord","rarity":"COMMON","set":"harbour"},{"id":"rope-boy","name":"Rope Boy","rarity":"COMMON","set":"harbour"},{"id":"sardine-parade","name":"Sardine Parade","rarity":"COMMON","set":"harbour"},{"id":"rusty-anchor","name":"Rusty Anchor","rarity":"COMMON","set":"harbour"},{"id":"bottle-post","name":"Bottle Post","rarity":"COMMON","set":"harbour"},{"id":"net-mender","name":"Net Mender","rarity":"COMMON","set":"harbour"},{"id":"tide-pool-crab","name":"Tide Pool Crab","rarity":"COMMON","set":"harbour"},{"id":"lighthouse-keeper","name":"Lighthouse Keeper","rarity":"RARE","set":"harbour"},{"id":"octopus-juggler","name":"Octopus Juggler","rarity":"RARE","set":"harbour"},{"id":"pearl-diver","name":"Pearl Diver","rarity":"RARE","set":"harbour"},{"id":"storm-pilot","name":"Storm Pilot","rarity":"RARE","set":"harbour"},{"id":"island-whale","name":"The Island Whale","rarity":"LEGENDARY","set":"harbour"},{"id":"queen-of-low-tide","name":"Queen of Low Tide","rarity":"LEGENDARY","set":"harbour"},{"id":"tin-mouse","name":"Tin Mouse","rarity":"COMMON","set":"workshop"},{"id":"lost-screw","name":"Lost Screw","rarity":"COMMON","set":"workshop"},{"id":"oil-can-imp","name":"Oil Can Imp","rarity":"COMMON","set":"workshop"},{"id":"wind-up-duck","name":"Wind-up Duck","rarity":"COMMON","set":"workshop"},{"id":"soot-sweeper","name":"Soot Sweeper","rarity":"COMMON","set":"workshop"},{"id":"copper-beetle","name":"Copper Beetle","rarity":"COMMON","set":"workshop"},{"id":"paper-glider","name":"Paper Glider","rarity":"COMMON","set":"workshop"},{"id":"kettle-golem","name":"Kettle Golem","rarity":"COMMON","set":"workshop"},{"id":"spare-key","name":"Spare Key","rarity":"COMMON","set":"workshop"},{"id":"clockwork-heron","name":"Clockwork Heron","rarity":"RARE","set":"workshop"},{"id":"glass-blower","name":"Glass Blower","rarity":"RARE","set":"workshop"},{"id":"magnet-thief","name":"Magnet Thief","rarity":"RARE","set":"workshop"},{"id":"puppet-without-strings","name":"Puppet Without Strings","rarity":"RARE","set":"workshop"},{"id":"thirteenth-hour","name":"The Thirteenth Hour","rarity":"LEGENDARY","set":"workshop"},{"id":"brass-dragon","name":"Brass Dragon","rarity":"LEGENDARY","set":"workshop"},{"id":"pocket-comet","name":"Pocket Comet","rarity":"COMMON","set":"night-sky"},{"id":"cloud-sheep","name":"Cloud Sheep","rarity":"COMMON","set":"night-sky"},{"id":"roof-astronomer","name":"Roof Astronomer","rarity":"COMMON","set":"night-sky"},{"id":"paper-moon","name":"Paper Moon","rarity":"COMMON","set":"night-sky"},{"id":"dusk-bat","name":"Dusk Bat","rarity":"COMMON","set":"night-sky"},{"id":"stray-kite","name":"Stray Kite","rarity":"COMMON","set":"night-sky"},{"id":"firefly-jar","name":"Firefly Jar","rarity":"COMMON","set":"night-sky"},{"id":"weather-vane","name":"Weather Vane","rarity":"COMMON","set":"night-sky"},{"id":"falling-wish","name":"Falling Wish","rarity":"COMMON","set":"night-sky"},{"id":"aurora-weaver","name":"Aurora Weaver","rarity":"RARE","set":"night-sky"},{"id":"moon-ferryman","name":"Moon Ferryman","rarity":"RARE","set":"night-sky"},{"id":"eclipse-twins","name":"Eclipse Twins","rarity":"RARE","set":"night-sky"},{"id":"star-cartographer","name":"Star Cartographer","rarity":"RARE","set":"night-sky"},{"id":"great-bear-awake","name":"The Great Bear Awake","rarity":"LEGENDARY","set":"night-sky"},{"id":"keeper-of-the-dawn","name":"Keeper of the Dawn","rarity":"LEGENDARY","set":"night-sky"}],"chests":[{"id":"base","name":"Base chest","cost_gold":100,"cards_per_open":3,"weights":{"COMMON":70,"LEGENDARY":5,"RARE":25},"guarantees":[{"rarity":"LEGENDARY","within":50}]},{"id":"premium","name":"Premium chest","cost_gold":250,"cards_per_open":5,"weights":{"COMMON":55,"LEGENDARY":10,"RARE":35},"guarantees":[{"rarity":"RARE","within":1},{"rarity":"LEGENDARY","within":4}]},{"id":"stargazer","name":"Stargazer's chest","cost_gold":150,"cards_per_open":3,"weights":{"COMMON":62,"LEGENDARY":8,"RARE":30},"sets":["night-sky"]}]}	2030-01-15 12:00:00+00	\N
\.


--
-- Data for Name: chest_open_items; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chest_open_items (id, chest_open_id, user_id, created_at, converted_gold, card_id, rarity, outcome_type) FROM stdin;
1	01b92571-ea00-717b-a698-7a868db94163	1	2030-01-15 12:00:00+00	\N	owl-archivist	RARE	NEW
2	01b92571-ea00-717b-a698-7a868db94163	1	2030-01-15 12:00:00+00	\N	acorn-squire	COMMON	NEW
3	01b92571-ea00-717b-a698-7a868db94163	1	2030-01-15 12:00:00+00	\N	pinecone-sentry	COMMON	NEW
4	01b92571-ea00-750d-bc09-d1f25df0fccb	1	2030-01-15 12:00:00+00	\N	roof-astronomer	COMMON	NEW
5	01b92571-ea00-750d-bc09-d1f25df0fccb	1	2030-01-15 12:00:00+00	\N	falling-wish	COMMON	NEW
6	01b92571-ea00-750d-bc09-d1f25df0fccb	1	2030-01-15 12:00:00+00	\N	mushroom-choir	RARE	NEW
7	01b92571-ea00-79fc-899b-93f2d126b4d4	1	2030-01-15 12:00:00+00	\N	tin-mouse	COMMON	NEW
8	01b92571-ea00-79fc-899b-93f2d126b4d4	1	2030-01-15 12:00:00+00	\N	rusty-anchor	COMMON	NEW
9	01b92571-ea00-79fc-899b-93f2d126b4d4	1	2030-01-15 12:00:00+00	\N	magnet-thief	RARE	NEW
10	01b92571-ea00-7b55-b7a0-a001daeb7f94	1	2030-01-15 12:00:00+00	\N	stray-kite	COMMON	NEW
11	01b92571-ea00-7b55-b7a0-a001daeb7f94	1	2030-01-15 12:00:00+00	\N	paper-glider	COMMON	NEW
12	01b92571-ea00-7b55-b7a0-a001daeb7f94	1	2030-01-15 12:00:00+00	\N	sleepy-dormouse	COMMON	NEW
13	01b92571-ea00-7c3f-8c9e-59d56df8db9f	1	2030-01-15 12:00:00+00	\N	cloud-sheep	COMMON	NEW
14	01b92571-ea00-7c3f-8c9e-59d56df8db9f	1	2030-01-15 12:00:00+00	\N	clockwork-heron	RARE	NEW
15	01b92571-ea00-7c3f-8c9e-59d56df8db9f	1	2030-01-15 12:00:00+00	\N	moss-toad	COMMON	NEW
16	01b92571-ea00-7130-8696-e1d47b7b4a17	1	2030-01-15 12:00:00+00	\N	pearl-diver	RARE	NEW
17	01b92571-ea00-7130-8696-e1d47b7b4a17	1	2030-01-15 12:00:00+00	\N	copper-beetle	COMMON	NEW
18	01b92571-ea00-7130-8696-e1d47b7b4a17	1	2030-01-15 12:00:00+00	\N	pocket-comet	COMMON	NEW
19	01b92571-ea00-78e7-a00b-de600d7e7969	1	2030-01-15 12:00:00+00	\N	island-whale	LEGENDARY	NEW
20	01b92571-ea00-78e7-a00b-de600d7e7969	1	2030-01-15 12:00:00+00	\N	net-mender	COMMON	NEW
21	01b92571-ea00-78e7-a00b-de600d7e7969	1	2030-01-15 12:00:00+00	\N	aurora-weaver	RARE	NEW
22	01b92571-ea00-74a1-9423-459f7e99c484	1	2030-01-15 12:00:00+00	\N	lost-screw	COMMON	NEW
23	01b92571-ea00-74a1-9423-459f7e99c484	1	2030-01-15 12:00:00+00	\N	wolf-of-the-fog	RARE	NEW
24	01b92571-ea00-74a1-9423-459f7e99c484	1	2030-01-15 12:00:00+00	\N	tide-pool-crab	COMMON	NEW
25	01b92571-ea00-7a52-9da5-4772160678c3	1	2030-01-15 12:00:00+00	\N	bramble-hare	COMMON	NEW
26	01b92571-ea00-7a52-9da5-4772160678c3	1	2030-01-15 12:00:00+00	\N	octopus-juggler	RARE	NEW
27	01b92571-ea00-7a52-9da5-4772160678c3	1	2030-01-15 12:00:00+00	\N	dock-cat	COMMON	NEW
28	01b92571-ea00-7273-9344-6adabe1fa300	1	2030-01-15 12:00:00+00	\N	soot-sweeper	COMMON	NEW
29	01b92571-ea00-7273-9344-6adabe1fa300	1	2030-01-15 12:00:00+00	\N	dusk-bat	COMMON	NEW
30	01b92571-ea00-7273-9344-6adabe1fa300	1	2030-01-15 12:00:00+00	\N	star-cartographer	RARE	NEW
31	01b92571-ea00-7ca2-8c5f-71e919de9492	1	2030-01-15 12:00:00+00	\N	wind-up-duck	COMMON	NEW
32	01b92571-ea00-7ca2-8c5f-71e919de9492	1	2030-01-15 12:00:00+00	\N	truffle-pig	COMMON	NEW
33	01b92571-ea00-7ca2-8c5f-71e919de9492	1	2030-01-15 12:00:00+00	\N	rain-snail	COMMON	NEW
34	01b92571-ea00-7adf-bc2b-bea6e8df7c24	1	2030-01-15 12:00:00+00	\N	hermit-landlord	COMMON	NEW
35	01b92571-ea00-7adf-bc2b-bea6e8df7c24	1	2030-01-15 12:00:00+00	\N	spare-key	COMMON	NEW
36	01b92571-ea00-7adf-bc2b-bea6e8df7c24	1	2030-01-15 12:00:00+00	\N	badger-locksmith	RARE	NEW
37	01b92571-ea00-7402-b668-cb0feddad5b9	1	2030-01-15 12:00:00+00	\N	kettle-golem	COMMON	NEW
38	01b92571-ea00-7402-b668-cb0feddad5b9	1	2030-01-15 12:00:00+00	\N	weather-vane	COMMON	NEW
39	01b92571-ea00-7402-b668-cb0feddad5b9	1	2030-01-15 12:00:00+00	\N	rope-boy	COMMON	NEW
40	01b92571-ea00-717a-b1af-5747dc22e269	1	2030-01-15 12:00:00+00	\N	ember-fox	COMMON	NEW
41	01b92571-ea00-717a-b1af-5747dc22e269	1	2030-01-15 12:00:00+00	\N	glass-blower	RARE	NEW
42	01b92571-ea00-717a-b1af-5747dc22e269	1	2030-01-15 12:00:00+00	\N	queen-of-low-tide	LEGENDARY	NEW
43	01b92571-ea00-719a-9c9c-b8ed058f119e	1	2030-01-15 12:00:00+00	\N	puppet-without-strings	RARE	NEW
44	01b92571-ea00-719a-9c9c-b8ed058f119e	1	2030-01-15 12:00:00+00	\N	paper-moon	COMMON	NEW
45	01b92571-ea00-719a-9c9c-b8ed058f119e	1	2030-01-15 12:00:00+00	\N	sardine-parade	COMMON	NEW
46	01b92571-ea00-7202-8d05-795d9f88fda1	2	2030-01-15 12:00:00+00	\N	keeper-of-the-dawn	LEGENDARY	NEW
47	01b92571-ea00-7202-8d05-795d9f88fda1	2	2030-01-15 12:00:00+00	\N	wind-up-duck	COMMON	NEW
48	01b92571-ea00-7202-8d05-795d9f88fda1	2	2030-01-15 12:00:00+00	\N	thieving-gull	COMMON	NEW
\.


--
-- Data for Name: chest_opens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chest_opens (id, user_id, player_version, spent_gold, created_at, chest_id, catalog_version, idempotency_key) FROM stdin;
01b92571-ea00-717b-a698-7a868db94163	1	4	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-1
01b92571-ea00-750d-bc09-d1f25df0fccb	1	5	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-2
01b92571-ea00-79fc-899b-93f2d126b4d4	1	6	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-3
01b92571-ea00-7b55-b7a0-a001daeb7f94	1	7	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-4
01b92571-ea00-7c3f-8c9e-59d56df8db9f	1	8	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-5
01b92571-ea00-7130-8696-e1d47b7b4a17	1	9	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-6
01b92571-ea00-78e7-a00b-de600d7e7969	1	10	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-7
01b92571-ea00-74a1-9423-459f7e99c484	1	11	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-8
01b92571-ea00-7a52-9da5-4772160678c3	1	12	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-9
01b92571-ea00-7273-9344-6adabe1fa300	1	13	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-10
01b92571-ea00-7ca2-8c5f-71e919de9492	1	14	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-11
01b92571-ea00-7adf-bc2b-bea6e8df7c24	1	15	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-12
01b92571-ea00-7402-b668-cb0feddad5b9	1	16	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-13
01b92571-ea00-717a-b1af-5747dc22e269	1	17	100	2030-01-15 12:00:00+00	base	315ba1c4d2e2f05d	key-14
01b92571-ea00-719a-9c9c-b8ed058f119e	1	19	100	2030-01-15 12:00:00+00	base	7cba61b6caac25f8	key-15
01b92571-ea00-7202-8d05-795d9f88fda1	2	2	100	2030-01-15 12:00:00+00	base	7cba61b6caac25f8	\N
\.


--
-- Data for Name: chests; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chests (id, name, cost_gold, cards_per_open, created_at) FROM stdin;
base	Base chest	100	3	2030-01-15 12:00:00+00
premium	Premium chest	250	5	2030-01-15 12:00:00+00
stargazer	Stargazer's chest	150	3	2030-01-15 12:00:00+00
\.


--
-- Data for Name: economy_totals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.economy_totals (day, shard, amount, kind, catalog_version, chest_id, name) FROM stdin;
2030-01-15	0	29	free_slots	315ba1c4d2e2f05d	base	COMMON
2030-01-15	0	3000	gold			REGISTER_BONUS
2030-01-15	0	5000	gold			ADMIN_GRANT
2030-01-15	0	100	gold			DAILY_REWARD
2030-01-15	0	11	free_slots	315ba1c4d2e2f05d	base	RARE
2030-01-15	0	1	free_slots	7cba61b6caac25f8	base	RARE
2030-01-15	0	-1600	gold			CHEST_OPEN
2030-01-15	0	2	opens	7cba61b6caac25f8	base	
2030-01-15	0	1	free_slots	7cba61b6caac25f8	base	LEGENDARY
2030-01-15	0	4	free_slots	7cba61b6caac25f8	base	COMMON
2030-01-15	0	2	free_slots	315ba1c4d2e2f05d	base	LEGENDARY
2030-01-15	0	14	opens	315ba1c4d2e2f05d	base	
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (user_id, created_at, key, endpoint, request_hash, response_body) FROM stdin;
1	2030-01-15 12:00:00+00	key-1	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01b92571-ea00-717b-a698-7a868db94163","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":6000,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"RARE","card_id":"owl-archivist","name":"Owl Archivist","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"acorn-squire","name":"Acorn Squire","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"pinecone-sentry","name":"Pinecone Sentry","converted_gold":null}],"roll":{"commitment":"25d3114290c37a34d56ca05a281f3b8292390cf9b40b9440783a8c08056c6660","client_seed":"server-cdccca58","nonce":0,"catalog_version":"315ba1c4d2e2f05d"}}
1	2030-01-15 12:00:00+00	key-2	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01b92571-ea00-750d-bc09-d1f25df0fccb","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5900,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"roof-astronomer","name":"Roof Astronomer","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"falling-wish","name":"Falling Wish","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"mushroom-choir","name":"Mushroom Choir","converted_gold":null}],"roll":{"commitment":"25d3114290c37a34d56ca05a281f3b8292390cf9b40b9440783a8c08056c6660","client_seed":"server-cdccca58","nonce":1,"catalog_version":"315ba1c4d2e2f05d"}}
1	2030-01-15 12:00:00+00	key-3	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01b92571-ea00-79fc-899b-93f2d126b4d4","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5800,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"tin-mouse","name":"Tin Mouse","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"rusty-anchor","name":"Rusty Anchor","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"magnet-thief","name":"Magnet Thief","converted_gold":null}],"roll":{"commitment":"25d3114290c37a34d56ca05a281f3b8292390cf9b40b9440783a8c08056c6660","client_seed":"server-cdccca58","nonce":2,"catalog_version":"315ba1c4d2e2f05d"}}
1	2030-01-15 12:00:00+00	key-4	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01b92571-ea00-7b55-b7a0-a001daeb7f94","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5700,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"stray-kite","name":"Stray Kite","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"paper-glider","name":"Paper Glider","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"sleepy-dormouse","name":"Sleepy Dormouse","converted_gold":null}],"roll":{"commitment":"25d3114290c37a34d56ca05a281f3b8292390cf9b40b9440783a8c08056c6660","client_seed":"server-cdccca58","nonce":3,"catalog_version":"315ba1c4d2e2f05d"}}
1	2030-01-15 12:00:00+00	key-5	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01b92571-ea00-7c3f-8c9e-59d56df8db9f","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5600,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"cloud-sheep","name":"Cloud Sheep","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"clockwork-heron","name":"Clockwork Heron","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"moss-toad","name":"Moss Toad","converted_gold":null}],"roll":{"commitment":"25d3114290c37a34d56ca05a281f3b8292390cf9b40b9440783a8c08056c6660","client_seed":"server-cdccca58","nonce":4,"catalog_version":"315ba1c4d2e2f05d"}}
1	2030-01-15 12:00:00+00	key-6	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01b92571-ea00-7130-8696-e1d47b7b4a17","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5500,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"RARE","card_id":"pearl-diver","name":"Pearl Diver","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"copper-beetle","name":"Copper Beetle","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"pocket-comet","name":"Pocket Comet","converted_gold":null}],"roll":{"commitment":"25d3114290c37a34d56ca05a281f3b8292390cf9b40b9440783a8c08056c6660","client_seed":"server-cdccca58","nonce":5,"catalog_version":"315ba1c4d2e2f05d"}}
1	2030-01-15 12:00:00+00	key-7	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01b92571-ea00-78e7-a00b-de600d7e7969","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5400,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"LEGENDARY","card_id":"island-whale","name":"The Island Whale","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"net-mender","name":"Net Mender","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"aurora-weaver","name":"Aurora Weaver","converted_gold":null}],"roll":{"commitment":"25d3114290c37a34d56ca05a281f3b8292390cf9b40b9440783a8c08056c6660","client_seed":"server-cdccca58","nonce":6,"catalog_version":"315ba1c4d2e2f05d"}}
1	2030-01-15 12:00:00+00	key-8	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01b92571-ea00-74a1-9423-459f7e99c484","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5300,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"lost-screw","name":"Lost Screw","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"wolf-of-the-fog","name":"Wolf of the Fog","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"tide-pool-crab","name":"Tide Pool Crab","converted_gold":null}],"roll":{"commitment":"25d3114290c37a34d56ca05a281f3b8292390cf9b40b9440783a8c08056c6660","client_seed":"server-cdccca58","nonce":7,"catalog_version":"315ba1c4d2e2f05d"}}
1	2030-01-15 12:00:00+00	key-9	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01b92571-ea00-7a52-9da5-4772160678c3","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5200,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"bramble-hare","name":"Bramble Hare","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"octopus-juggler","name":"Octopus Juggler","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"dock-cat","name":"Dock Cat","converted_gold":null}],"roll":{"commitment":"25d3114290c37a34d56ca05a281f3b8292390cf9b40b9440783a8c08056c6660","client_seed":"server-cdccca58","nonce":8,"catalog_version":"315ba1c4d2e2f05d"}}
1	2030-01-15 12:00:00+00	key-10	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01b92571-ea00-7273-9344-6adabe1fa300","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5100,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"soot-sweeper","name":"Soot Sweeper","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"dusk-bat","name":"Dusk Bat","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"star-cartographer","name":"Star Cartographer","converted_gold":null}],"roll":{"commitment":"25d3114290c37a34d56ca05a281f3b8292390cf9b40b9440783a8c08056c6660","client_seed":"server-cdccca58","nonce":9,"catalog_version":"315ba1c4d2e2f05d"}}
1	2030-01-15 12:00:00+00	key-11	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01b92571-ea00-7ca2-8c5f-71e919de9492","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":5000,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"wind-up-duck","name":"Wind-up Duck","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"truffle-pig","name":"Truffle Pig","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"rain-snail","name":"Rain Snail","converted_gold":null}],"roll":{"commitment":"25d3114290c37a34d56ca05a281f3b8292390cf9b40b9440783a8c08056c6660","client_seed":"server-cdccca58","nonce":10,"catalog_version":"315ba1c4d2e2f05d"}}
1	2030-01-15 12:00:00+00	key-12	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01b92571-ea00-7adf-bc2b-bea6e8df7c24","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":4900,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"hermit-landlord","name":"Hermit Landlord","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"spare-key","name":"Spare Key","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"badger-locksmith","name":"Badger Locksmith","converted_gold":null}],"roll":{"commitment":"25d3114290c37a34d56ca05a281f3b8292390cf9b40b9440783a8c08056c6660","client_seed":"server-cdccca58","nonce":11,"catalog_version":"315ba1c4d2e2f05d"}}
1	2030-01-15 12:00:00+00	key-13	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01b92571-ea00-7402-b668-cb0feddad5b9","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":4800,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"kettle-golem","name":"Kettle Golem","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"weather-vane","name":"Weather Vane","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"rope-boy","name":"Rope Boy","converted_gold":null}],"roll":{"commitment":"25d3114290c37a34d56ca05a281f3b8292390cf9b40b9440783a8c08056c6660","client_seed":"server-cdccca58","nonce":12,"catalog_version":"315ba1c4d2e2f05d"}}
1	2030-01-15 12:00:00+00	key-14	POST:/chests/{id}/open	ed8d7464681ddb8a46727a0a59b3dee1	{"open_id":"01b92571-ea00-717a-b1af-5747dc22e269","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":4700,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"COMMON","card_id":"ember-fox","name":"Ember Fox","converted_gold":null},{"outcome_type":"NEW","rarity":"RARE","card_id":"glass-blower","name":"Glass Blower","converted_gold":null},{"outcome_type":"NEW","rarity":"LEGENDARY","card_id":"queen-of-low-tide","name":"Queen of Low Tide","converted_gold":null}],"roll":{"commitment":"25d3114290c37a34d56ca05a281f3b8292390cf9b40b9440783a8c08056c6660","client_seed":"server-cdccca58","nonce":13,"catalog_version":"315ba1c4d2e2f05d"}}
1	2030-01-15 12:00:00+00	key-15	POST:/chests/{id}/open	86255ed555e7cacc8d9221c629f3a0a4	{"open_id":"01b92571-ea00-719a-9c9c-b8ed058f119e","chest_id":"base","spent_gold":100,"converted_gold":0,"balance":4600,"created_at":"2030-01-15T12:00:00Z","items":[{"outcome_type":"NEW","rarity":"RARE","card_id":"puppet-without-strings","name":"Puppet Without Strings","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"paper-moon","name":"Paper Moon","converted_gold":null},{"outcome_type":"NEW","rarity":"COMMON","card_id":"sardine-parade","name":"Sardine Parade","converted_gold":null}],"roll":{"commitment":"aef206593c53a7fbb653df9dd40e35137f670104a616149c6e5bb1ec92b80a2a","client_seed":"mine","nonce":0,"catalog_version":"7cba61b6caac25f8"}}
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
\\xd56308e3f19dd6dc21e1ccfa461d6e7e82cfefbf1df82e6966359fd6d561cb65	1	refresh	4433903643109208967	\\x30416c18e891cbd5ec3100d99aa6998f	\\xe19d7324f0f64eab14aa7e83b1cc4140cd0dfa8dc3b023a5cb27826c588f1d59	\N	\N	2030-01-15 12:00:00+00	2030-02-14 12:00:00+00
\\x46deb33253f10df6dce2e199ea19b5fd4aa83ead99f88c0e74827cd362fbecd4	1	cookie	4433903643109208967	\\x184cf7f41e87cea7283dd86a1b700aaa	\\x36aec4c465e762569c9f130fd6232279260e9d74dc74f37d9a6a473729019642	\N	\N	2030-01-15 12:00:00+00	2030-02-14 12:00:00+00
\.


--
-- Data for Name: misfortune_cards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.misfortune_cards (id, fingerprint, names, image, badluck) FROM stdin;
5798319671936331	034faa74e8b5046701fbd7299b11e526bda67ba3b22cf0bfe60fe8bef675f8f5	{"en": "The museum you came for is shut on your only day", "it": "Il museo per cui sei venuto è chiuso nel tuo unico giorno"}	cards/f5ee71180cde15cfb64c722a4e7f014e.svg	35.5
8683514325232581	03675efe3b5a8f46de800770fedeb2c19bed3980c0f971429b8e0aeac6d15ace	{"en": "You wipe every photo of the trip by mistake", "it": "Cancelli per sbaglio tutte le foto del viaggio"}	cards/729881e262803fcf9efa1b913f1ab3b1.svg	76
5696172303239347	041aa4ac1f7f27d019965fa3f1f1a03a3d723587493ac7ae3af544f9036be3b5	{"en": "You come home to a 2,000 euro roaming bill", "it": "Al ritorno trovi 2.000 euro di roaming in bolletta"}	cards/4ef13ebe1e350a63791b6fd6dc02e3bc.svg	80.5
7309789627841251	09514c2fb9b27fe7e51d3e671090d32f3c95972aecee0715aabd43c486ed2cb9	{"en": "You order by pointing, and get a plate of snails", "it": "Ordini indicando a caso e ti arriva un piatto di lumache"}	cards/36615406c4c097e7a9b4ec5999e7b777.svg	23.5
8093461815271576	0b844a172d4ba48e580f76102ff65d3e09be9fe2fd62f013115d5fa3d7405e57	{"en": "You get a flat tyre in the desert, with no spare", "it": "Buchi una gomma nel deserto, senza ruota di scorta"}	cards/57d8e67b2e948961bf206e13a6c576a5.svg	74.5
997895471947369	0cda5c95187d6a4b92c4f3c5810d872361f1106014cfcef4712142dc7801db68	{"en": "The hotel shower only runs ice cold", "it": "La doccia dell’albergo va solo gelata"}	cards/c2604c4a9919a25b744e1a9e34bdcdef.svg	32.5
8185563359165033	0f240a9d6bbc51becec5d9e5c3e48f278075e6ca7ac56acb606cd37a90bfbf03	{"en": "Your plug fits no socket in the country", "it": "La tua spina non entra in nessuna presa del paese"}	cards/dae787768c454b5953bae80f3b551e88.svg	17.5
3316237353397917	12962f19333595a52020bbde305e9f18e16896daf29fd50125015938b27a8f63	{"en": "Your tent floods at three in the morning", "it": "La tenda ti si allaga alle tre di notte"}	cards/ddf04bf338093f920e1327ba2b1511d0.svg	65.5
3499448872649846	12cea8f19daddae618a701ea84cccec49f0ca1bdcda07cdece6d4b83b010b852	{"en": "You sit on a cactus while posing for a photo", "it": "Ti siedi su un cactus mentre posi per una foto"}	cards/dae74a89eeaf3d85c9ae2579ef68171e.svg	56.5
7729656089935625	13a7de8829aa8de1030419c6bb8baf7ed9a0a19eec3cf6863c3003a76d599087	{"en": "Your “sea view” is a brick wall", "it": "La tua «vista mare» è un muro di mattoni"}	cards/5f22adc37d2d23bba0c14759ed66a547.svg	26.5
1458550678208832	154087ae851bd2805c1c333b05262b4c2f06b651bb8d8b7e55a26585f269b7ae	{"en": "One bad mussel keeps you in the bathroom all week", "it": "Una cozza andata a male ti tiene in bagno tutta la settimana"}	cards/2ccf253c3a27bfd683fea2b97c4d1034.svg	83.5
2930105967031790	23cc669452149dfb96fb61c6eedf5483f592f2b7495fb42065092be21228f259	{"en": "Your souvenir snow globe cracks on the way home", "it": "La palla di neve ricordo si rompe tornando a casa"}	cards/f5ac11713802f649cc45f2c8ad86a5fe.svg	14.5
6098881995480901	2fee19884417f0e92dfca72e125e343766db876169d7097a1d35e61f1bf76ba6	{"en": "You left a tap running at home for the whole month", "it": "Hai lasciato un rubinetto aperto a casa per tutto il mese"}	cards/ed7b89f14bf9a2ace8e195d915dfd9d5.svg	97.5
5497660299100893	463fff952448db6d0305e77e3cc57f1ee3191857d559760d257740f38141dc0e	{"en": "Your flip-flop snaps on scorching sand", "it": "L’infradito si rompe sulla sabbia rovente"}	cards/17b832c2468be0d6585faca19dc49216.svg	11.5
483160718593171	4863908cf261a1f22066f268b7f81875f9acd8e33bb35e12394a9d99849eec9f	{"en": "Your postcard gets home a week after you do", "it": "La tua cartolina arriva una settimana dopo di te"}	cards/c590e15be5db1831e1ff6070945aaa3d.svg	1
3749357536864610	4a3ecd1a6f5997d08d00664cd3c69ea4987d6fc6450b00f2e3e87921c5512935	{"en": "You sit on your sunglasses", "it": "Ti siedi sui tuoi occhiali da sole"}	cards/0b48baece30e4b0e3bf2d3a938d5fda0.svg	20.5
8940647045977954	5188902e4a4e560437b588637a168b9bff818767d59c9669872aa49d1d212729	{"en": "Your boat trip ends with a year on a desert island", "it": "La gita in barca finisce con un anno su un’isola deserta"}	cards/818c2335e21ce4cdca5b861edc0beaac.svg	100
7828732311805703	58128d1b55e048a8180f51b43fe98850af0dd2218fc51cf09ed5818405eef5b6	{"en": "You tan with your sunglasses on, like a panda", "it": "Ti abbronzi con gli occhiali addosso, come un panda"}	cards/f96a96d84691592dea0620e84469974a.svg	28
8686204266897930	58663c74b594e918daf1422ce050758e45a251b2faf215c753229a88cf4ce855	{"en": "Your wedding ring slips off in the sea, on your honeymoon", "it": "Perdi la fede in mare durante il viaggio di nozze"}	cards/220cb24b2f13d6a95a9cc0c8ad6e04ba.svg	86.5
6012301580482927	5b544d5db738a04cb3d3a5ed3c1e99470f80da4a5edc898393512e44ca1d1b1e	{"en": "At check-in you learn that your passport has expired", "it": "Al check-in scopri che il passaporto è scaduto"}	cards/18719855b6e3440e36b1fb9f7776c560.svg	88
5371021850244128	5ce37af4e407febb680022143c873907f8f84282616afaf7b6bd7fef181a2e9b	{"en": "You get the middle seat between two wrestlers", "it": "Ti tocca il posto centrale tra due lottatori"}	cards/ebee251828c75d251fc01b82f6d0be02.svg	29.5
3988244253492165	614ae9ab9af23fb5bba425d0978bc237bd641db316a42ced4b3f272d5b5d6d67	{"en": "You forget the handbrake and your car rolls into a lake", "it": "Scordi il freno a mano e l’auto finisce nel lago"}	cards/bf826c8b307e40f4e23690f0b253fb7a.svg	95
7010957066028777	65f7cfd0e7fef8ee3deafc4ea64ef2a4692b5d937c271cf6c13417eb115f5e21	{"en": "Your new boots give you blisters on day one", "it": "Gli scarponi nuovi ti fanno le vesciche il primo giorno"}	cards/b4efe0ed4081e0ef303c551fa0ea05ff.svg	43
2970030172848190	672d47b61a54e40487feb292d230d00520ce248c3bd5682f13df79b2f2212b2e	{"en": "A jellyfish stings you on your first swim", "it": "Una medusa ti punge al primo bagno"}	cards/fd89afe9635f6c830bfdca41e62c9310.svg	58
4538683148074727	698ca89b171c8e771cd9f6d819e6156960e7e949759fa42a36ea9884c4bf2e1a	{"en": "The taxi takes the scenic route and charges triple", "it": "Il taxi fa il giro panoramico e ti chiede il triplo"}	cards/1120090516118481b6dde4bd378bbd06.svg	44.5
2312314905418100	6ae9f46585bf987a073b278c0f0cb99765429c551ea206e42bd85bd805ef854a	{"en": "You break a leg stepping off the plane", "it": "Ti rompi una gamba scendendo dall’aereo"}	cards/29616a059e61d968a350d892aa057818.svg	93
4464812841600171	6be21054f7b5c6766e44163d932726fe44d4d7f059742bc05f859ede11a934f9	{"en": "The shampoo bursts all over your suitcase", "it": "Lo shampoo esplode dentro la valigia"}	cards/fc1d19e23b109766b050a6e3e8364f70.svg	31
5772814444725256	6cfb492b4bf2b7df579a2852ddbac8806d7aff38c7b7ce8483151d56750e3ad7	{"en": "You doze off on the wrong train and wake up abroad", "it": "Ti addormenti sul treno sbagliato e ti svegli all’estero"}	cards/74f5b419ea4c77f6688b1bf585b10a46.svg	61
335078275254865	7165e7439ea14a98363c7e78cf46064e890e7e4776a696e3ca5a7286214f7d1a	{"en": "Your boss has the next sunbed, and has brought work", "it": "Il tuo capo ha il lettino accanto e si è portato il lavoro"}	cards/9edf551ddb06a563d7c22c1c277bbe33.svg	55
3735430017484481	7a86a1861ec1b3d8c3af46845ce8373bbf429cb3f7ecf8e11e4fa289d22b75b6	{"en": "A rooster wakes you at five every morning", "it": "Un gallo ti sveglia ogni mattina alle cinque"}	cards/1916de077c99f40e15bc08d812ffbf70.svg	25
5151197775926219	7d9605f4151a206fed84449a1ed4dcbbafd6b9cf8dcec071f858462e57f389c8	{"en": "Your ice cream drops before the first lick", "it": "Il gelato ti cade prima della prima leccata"}	cards/d6b647d8770b549dcbf882ea45957924.svg	5.5
186873286869410	823e58a8be816ec078b29d6b549bb69943c0bec864d91d54a53596669145e1d0	{"en": "It rains on every one of your fourteen days at the seaside", "it": "Piove in ognuno dei tuoi quattordici giorni al mare"}	cards/0e66f016a369e58335c065bd55cb7c9c.svg	73
7430220476548332	87b7a7bc67c9278b86799020559f567a7876da8f722e1093eec149949790a673	{"en": "Your suitcase loses a wheel in a town of cobblestones", "it": "La valigia perde una ruota in un paese di sampietrini"}	cards/a94553ccf9a3082ef197d87997327bd7.svg	34
4329968917568957	8cb97de4838b07b630b9f860984acfb1b8c9f51d55c26e648b48e96eb0de09e8	{"en": "A pigeon scores a direct hit on your white shirt", "it": "Un piccione centra in pieno la tua camicia bianca"}	cards/59d13d5f762cf6fd15004a119aca75fa.svg	22
2591161469766978	8edccf6af9b9c2198116c23fc1d06a40faf09b71beef833081bd8d1dd9be5cc0	{"en": "Towels have taken every sunbed by seven", "it": "Alle sette ogni lettino è già occupato da un asciugamano"}	cards/5c621108f2324a51946e95c0619f34cc.svg	16
2608701374829183	8f6d3597c7bbc624065ac3ef0f62b98313f71ce8f586493811accb1c8daf81b6	{"en": "You are seasick for a twelve-hour crossing", "it": "Hai il mal di mare per dodici ore di traversata"}	cards/3a2176db041474475018befbbeb3b0ad.svg	59.5
6656013878311891	922cdd1539d15f8eb8b906f642ad37c2314bbd8c60ca995b37bc18f6545199b1	{"en": "The villa you paid for in full does not exist", "it": "La villa che hai pagato per intero non esiste"}	cards/71b46fe0a40db8c797cfd2a6bfea6d48.svg	89.5
6067135547736598	9712636c7c4995b0ab7549f7804b8ee2c058c492c6e73048258120fd1ffa63c9	{"en": "A volcano strands you at the airport for three weeks", "it": "Un vulcano ti blocca in aeroporto per tre settimane"}	cards/c60b1726c057f2cf54a8613ec33c6373.svg	91
6671495247049269	9a9209a8aa1a070f8edf094d61d6d8c499ebe4976ca68f69e6193a325688f0fa	{"en": "Your phone slips off the boat and sinks", "it": "Il telefono ti scivola dalla barca e affonda"}	cards/de659699a196b109fca3a86a45993f72.svg	79
5698602810275465	a3792b92985191aa791c617dd60add6448218e83967bca593c1992a6cb0148e3	{"en": "A baby cries beside you for the whole night flight", "it": "Un neonato ti piange accanto per tutto il volo notturno"}	cards/2c233441ca74eb988cb2e03f2ea22e8f.svg	41.5
653718205461621	a5f49695d6098c6ba614294add1be40a59e916cb1d58a44ca970572cd81fa296	{"en": "Mosquitoes bite you forty times in one night", "it": "Le zanzare ti pungono quaranta volte in una notte"}	cards/a374cd3a5954d8be2da842f9acb74783.svg	46
4288082703357404	a8a6592956085426b19e4094764d52eedc92b0e08a64782df1128a82a4c7f9ff	{"en": "The bed has bugs, and they come home with you", "it": "Il letto ha le cimici, e tornano a casa con te"}	cards/c05be9dd7a3c11a00fa5fe78ddd1c463.svg	71.5
6713061020253052	ac885df2ae44282be2cf4de4cdc0f10d87a3a7cb318dc51e5855e4b747ae6f97	{"en": "A seagull steals your chips", "it": "Un gabbiano ti ruba le patatine"}	cards/389c6b1d769a7d928806ad2128843c84.svg	10
6920525069386650	b43bb678a9ce60d11f82da70bd1a7a4a7fd7323ce193e3cfe0c710e5edbe8260	{"en": "The wind blows your new hat out to sea", "it": "Il vento si porta in mare il tuo cappello nuovo"}	cards/4890f4b331290363557b23d6cac4e613.svg	13
8081241096143850	b5defcf54c8db9df447af2500dd818c9b27c5afee33cc51a773cc49f3920da14	{"en": "Your thumb is in the best photo of the trip", "it": "Nella foto più bella del viaggio c’è il tuo pollice"}	cards/4bce7187dbcfd9f147d31a744f374b49.svg	4
4402695539676133	b68b805e8ef3d9f924fbef5e19abcde6f63f98f8858bbcb5bd5e819f300762ec	{"en": "A monkey runs off with the keys of your hire car", "it": "Una scimmia scappa con le chiavi dell’auto a noleggio"}	cards/de58e4d48c4470c44a4c31fee22ce3ce.svg	70
7027709889484798	b84f281cdf4f4770d071621446a510de2e61050dc439fad380baf970c15f2981	{"en": "A wave takes your swimsuit on a crowded beach", "it": "Un’onda ti sfila il costume in una spiaggia affollata"}	cards/d94bffa6657f2f3caa86810ad7c77d26.svg	52
8584615662242157	c08c227517f1dc2dd42bf3694bd73b000afe457008f3d84c698f055051f33a78	{"en": "You spend five hours in a jam with no air conditioning", "it": "Passi cinque ore in coda senza aria condizionata"}	cards/3dcde741c0d356ac829fde924416a62f.svg	53.5
314145390867603	c28b066a5f1357b41a41e20b33628b64bd76be3333053bd2c12d8e42855f5727	{"en": "You fall asleep in the sun and wake up lobster red", "it": "Ti addormenti al sole e ti svegli rosso come un’aragosta"}	cards/5ead927de2a745ad7bc799498068f01c.svg	62.5
299209785975748	c9f5f19471c80983e053d84d05de751cca98ad3fe10c1dc0cc05355d8cc52c36	{"en": "Your room is on the ninth floor and the lift is broken", "it": "La camera è al nono piano e l’ascensore è rotto"}	cards/523a3444595bafe7d2a88a7c1b8b3245.svg	38.5
7652882973970531	cc19c8be23f56f1475ede715eaba0eb9c9267946897b1e62e6b0289062547273	{"en": "The cruise ship sails on without you", "it": "La nave da crociera riparte senza di te"}	cards/66b419e697765e1458ec38d85c44d5ce.svg	85
7283235963970494	d1a73f5da32ca76ced360d2ff590bf2b3d7f69b71c636e349110f536883c869e	{"en": "There is sand in your sandwich", "it": "Hai la sabbia nel panino"}	cards/56b9f5ca7d456fc8117d9e37cd14b851.svg	2.5
4111363493777636	d25fea4ff309110ee28f84440c54de87ead2e6b8ad8c7f7ede7587b78468802d	{"en": "There is no snow at all in your skiing week", "it": "Nella tua settimana bianca non c’è un fiocco di neve"}	cards/b0a55c1773406018d8bd9393fe182478.svg	68.5
3360770434476827	d5aff45281bd2c5c207044f488fd14e78f945645455f9a143b646be91cef2246	{"en": "After a six-hour climb, the view is fog", "it": "Dopo sei ore di salita, il panorama è nebbia"}	cards/510360154b4b1fd7eb3ea976f1b46d0e.svg	37
3100874842301670	e12d8a82f1b0ed7a5807a05112dcbd660271382b39e99378e42c9108e41b1829	{"en": "You left your toothbrush at home", "it": "Hai lasciato a casa lo spazzolino"}	cards/62b9006b9096abbd9a72cb2f979adc9e.svg	7
1261556888509245	e9ea9815d92177e6f304f23ee4f9b2fb7969cc0c7e1b0cf687fe96e3f5c4193b	{"en": "The hotel pool is empty all week", "it": "La piscina dell’albergo è vuota per tutta la settimana"}	cards/33ea9df87cbcbf9275ac67c97a5040b9.svg	47.5
4088020557450847	ea3bc35ac09faf51743e2dcf3517b5ffe7bc9af3bedabc92bc7f79f6f5fd4187	{"en": "Your suitcase holidays on another continent", "it": "La tua valigia va in vacanza in un altro continente"}	cards/072e12724939f217fdcbcf093e8ca772.svg	77.5
6250318998051738	eab97743412b77e905b074d380ca34ad165fb1eda92734e85b91ca52e3fca5cc	{"en": "The chairlift stops for four hours with you on it", "it": "La seggiovia si ferma quattro ore con te sopra"}	cards/ea64527953f5ec8cd415c1b71d190532.svg	67
2529318199186788	ead7f7ea7c95cf366d1826cd6e9c98bf8e74f82b9b219851be962a886202c37d	{"en": "A pickpocket takes your wallet with all your cards", "it": "Un borseggiatore ti sfila il portafoglio con tutte le carte"}	cards/4b0f1679efc67f7ead453006082593bf.svg	82
7385510171950713	f1148c553256ecf4341cd701d34cf95ba2635dfcc18c63a3fdb98445355b784f	{"en": "A goat eats your only map, halfway along the trail", "it": "Una capra ti mangia l’unica mappa a metà sentiero"}	cards/eb508731b5a61dd6a2d55cff76ca386c.svg	40
2352531130865480	f668cdabfe0a37f20c4ff194ae8b5872de1f09b8df9d68be70e8e358f7a3438c	{"en": "A skunk sprays you and all your clothes", "it": "Una puzzola spruzza te e tutti i tuoi vestiti"}	cards/2eb68ae632b7ccb7f0a52628757dc889.svg	64
5104429973137968	f6a1ef2bff60041f3dd507441e38e3156166af99850fc31538e56a2bcd55d2b5	{"en": "Your giant inflatable flamingo bursts at launch", "it": "Il fenicottero gonfiabile gigante scoppia al varo"}	cards/0370e5a2d24b3c756466870910e396db.svg	19
2924647303123096	f764add25716feceee37ee541a4afa1bee3e274cad4694716e736264e51f20ae	{"en": "A wave flattens your prize sandcastle", "it": "Un’onda spiana il tuo castello di sabbia da concorso"}	cards/450da7d40b43d716e7b3e04b44fcff2c.svg	8.5
1714147172064915	fa82b2747c0834f3cada875f1e83651b3f896b598b50b6ba2546b1df13566fbb	{"en": "Your room is right above an all-night disco", "it": "La tua camera è proprio sopra una discoteca"}	cards/966b8524d8436b9bd43f676dffb49511.svg	50.5
43148974171863	fcba1b56ae6de2d83b3c66316cd42fc0f7142d76702712a0849a03a3e2ecc4f1	{"en": "You lock yourself out of the room in just a towel", "it": "Resti chiuso fuori dalla camera con il solo asciugamano"}	cards/d5c67dcaa8833f510ed3d4bc36e304ad.svg	49
\.


--
-- Data for Name: misfortune_games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.misfortune_games (id, number, user_id, status, started_at) FROM stdin;
4977867440771073	1	1	lost	2030-01-15 12:00:00+00
2619168516214981	2	1	ongoing	2030-01-15 12:00:00+00
\.


--
-- Data for Name: misfortune_initial_cards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.misfortune_initial_cards (game_id, card_id, user_id) FROM stdin;
4977867440771073	6920525069386650	1
4977867440771073	299209785975748	1
4977867440771073	8093461815271576	1
2619168516214981	2930105967031790	1
2619168516214981	5104429973137968	1
2619168516214981	6671495247049269	1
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
4977867440771073	5772814444725256	1	\N	4	0	\N
4977867440771073	8081241096143850	1	\N	5	0	\N
4977867440771073	3499448872649846	1	2030-01-15 12:00:00+00	1	1	wrong
4977867440771073	6250318998051738	1	2030-01-15 12:00:00+00	2	1	wrong
4977867440771073	5497660299100893	1	2030-01-15 12:00:00+00	3	1	wrong
2619168516214981	8940647045977954	1	\N	2	0	\N
2619168516214981	6012301580482927	1	\N	3	0	\N
2619168516214981	2352531130865480	1	\N	4	0	\N
2619168516214981	8683514325232581	1	\N	5	0	\N
2619168516214981	5696172303239347	1	2030-01-15 12:00:00+00	1	1	wrong
\.


--
-- Data for Name: revealed_seeds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.revealed_seeds (user_id, player_version, opens, revealed_at, server_seed, client_seed) FROM stdin;
1	18	14	2030-01-15 12:00:00+00	\\xed93721e75c60f32d1481807c56cc999ace8f07b0c05d62fe06541e88a9558d8	server-cdccca58
\.


--
-- Data for Name: roll_seeds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.roll_seeds (user_id, server_seed, next_seed, client_seed, era) FROM stdin;
3	\\x0ddefa795ef270f0768a2af3259a7f640410334e7b5c149ed7c86e6891981311	\\x6ec178bfb83d4e3159cd2d8959cab4447a92883ed1f258af81a5ae3223bfa570	server-fe60b613	5666ada41e300a9a
1	\\x405920e6f34ee9c18dea64b4c85c49024c1b39929299a7d00fba7ebb1d0369e9	\\xb394244fc3e2d2231186ec267f6641f6c354204bd7930b49bae073ff1a3044b1	mine	5666ada41e300a9a
\.


--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schema_migrations (name, applied_at) FROM stdin;
0001_accounts.sql	2026-12-25 10:07:18.751493+00
0002_chests.sql	2026-12-25 10:07:18.7654+00
0003_misfortune.sql	2026-12-25 10:07:18.787892+00
0004_smuggling.sql	2026-12-25 10:07:18.796879+00
\.


--
-- Data for Name: secrets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.secrets (name, value) FROM stdin;
jwt	7ODCHZL2FWVJL63NAPVYAWTWGGMZMXXJ3PHD4MQMDYXYSKZCHHQQ
admin	G4AEBADAFPJW4I4RBC5COJ2JKU
\.


--
-- Data for Name: seed_era; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seed_era (only_row, token) FROM stdin;
t	cad0be56-8eea-4006-a3fb-6017945596c8
\.


--
-- Data for Name: smuggling_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.smuggling_events (id, number, document) FROM stdin;
\.


--
-- Data for Name: smuggling_missions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.smuggling_missions (id, number, document) FROM stdin;
fe3e250ca4d645dd	1	{"id": "fe3e250ca4d645dd", "loot": {"lemons": 6}, "risk": 0.18, "type": "THEFT", "title": {"en": "Prune the prefect's lemon trees", "it": "Dai una potata ai limoni del prefetto"}, "city_id": "genova", "min_level": 1, "recipe_id": "prefect-lemons", "reward_xp": 35, "expires_at": "2030-01-15T12:04:11Z", "reward_money": 261, "duration_seconds": 60, "reward_reputation": 1}
2fa43a9a3d00531d	2	{"id": "2fa43a9a3d00531d", "loot": {"tobacco": 3}, "risk": 0.18, "type": "THEFT", "title": {"en": "Mislay a seized bale of tobacco", "it": "Fai smarrire una balla di tabacco sequestrata"}, "city_id": "genova", "min_level": 1, "recipe_id": "seized-tobacco", "reward_xp": 35, "expires_at": "2030-01-15T12:06:29Z", "reward_money": 268, "duration_seconds": 60, "reward_reputation": 1}
3c5ad8f0b5694f68	3	{"id": "3c5ad8f0b5694f68", "risk": 0.25, "type": "DELIVERY", "title": {"en": "Silk for a bishop who preaches poverty", "it": "Seta per un vescovo che predica povertà"}, "city_id": "genova", "requires": {"silk": 4}, "min_level": 3, "recipe_id": "bishop-silk", "reward_xp": 100, "expires_at": "2030-01-15T12:06:33Z", "reward_money": 2069, "duration_seconds": 240, "reward_reputation": 2}
527af78f5cf66aeb	4	{"id": "527af78f5cf66aeb", "loot": {"oil": 3, "spices": 2}, "risk": 0.33, "type": "THEFT", "title": {"en": "Lighten the admiral's pantry", "it": "Alleggerisci la dispensa dell'ammiraglio"}, "city_id": "genova", "min_level": 3, "recipe_id": "admiral-pantry", "reward_xp": 100, "expires_at": "2030-01-15T12:04:37Z", "reward_money": 598, "duration_seconds": 240, "reward_reputation": 2}
4335b8f2add98909	5	{"id": "4335b8f2add98909", "risk": 0.1, "type": "INTEL", "title": {"en": "Get a shave next to the harbour master", "it": "Fatti radere accanto al capitano del porto"}, "city_id": "genova", "min_level": 1, "recipe_id": "barber-gossip", "reward_xp": 63, "expires_at": "2030-01-15T12:04:27Z", "reward_money": 302, "duration_seconds": 60, "reward_reputation": 2}
35700b6a6e98e446	6	{"id": "35700b6a6e98e446", "loot": {"lemons": 6}, "risk": 0.18, "type": "THEFT", "title": {"en": "Prune the prefect's lemon trees", "it": "Dai una potata ai limoni del prefetto"}, "city_id": "venezia", "min_level": 1, "recipe_id": "prefect-lemons", "reward_xp": 35, "expires_at": "2030-01-15T12:08:14Z", "reward_money": 234, "duration_seconds": 60, "reward_reputation": 1}
3f3af853e185f194	7	{"id": "3f3af853e185f194", "risk": 0.45, "type": "SMUGGLING", "title": {"en": "A gondola with a false bottom", "it": "Una gondola col doppio fondo"}, "city_id": "venezia", "requires": {"spices": 4}, "min_level": 3, "recipe_id": "gondola-spices", "reward_xp": 120, "expires_at": "2030-01-15T12:06:58Z", "reward_money": 2942, "duration_seconds": 240, "reward_reputation": 2}
9eb568db348f0a98	8	{"id": "9eb568db348f0a98", "risk": 0.25, "type": "DELIVERY", "title": {"en": "Silk for a bishop who preaches poverty", "it": "Seta per un vescovo che predica povertà"}, "city_id": "venezia", "requires": {"silk": 4}, "min_level": 3, "recipe_id": "bishop-silk", "reward_xp": 100, "expires_at": "2030-01-15T12:04:20Z", "reward_money": 1935, "duration_seconds": 240, "reward_reputation": 2}
e6147cd2d3adf6cf	9	{"id": "e6147cd2d3adf6cf", "risk": 0.65, "type": "SMUGGLING", "title": {"en": "Coral passed off as rosaries", "it": "Corallo spacciato per rosari"}, "city_id": "venezia", "requires": {"coral": 5}, "min_level": 6, "recipe_id": "coral-rosaries", "reward_xp": 312, "expires_at": "2030-01-15T12:04:48Z", "reward_money": 6472, "duration_seconds": 600, "reward_reputation": 4}
476bfc3d55162ff5	10	{"id": "476bfc3d55162ff5", "risk": 0.3, "type": "SMUGGLING", "title": {"en": "Untaxed salt inside the procession's saint", "it": "Sale senza gabella nel santo in processione"}, "city_id": "venezia", "requires": {"salt": 8}, "min_level": 1, "recipe_id": "salt-statue", "reward_xp": 42, "expires_at": "2030-01-15T12:08:18Z", "reward_money": 1309, "duration_seconds": 60, "reward_reputation": 1}
c75dc3eeaab9a2e6	11	{"id": "c75dc3eeaab9a2e6", "loot": {"tobacco": 3}, "risk": 0.18, "type": "THEFT", "title": {"en": "Mislay a seized bale of tobacco", "it": "Fai smarrire una balla di tabacco sequestrata"}, "city_id": "trieste", "min_level": 1, "recipe_id": "seized-tobacco", "reward_xp": 35, "expires_at": "2030-01-15T12:07:50Z", "reward_money": 274, "duration_seconds": 60, "reward_reputation": 1}
254924a8f504f860	12	{"id": "254924a8f504f860", "loot": {"lemons": 6}, "risk": 0.18, "type": "THEFT", "title": {"en": "Prune the prefect's lemon trees", "it": "Dai una potata ai limoni del prefetto"}, "city_id": "trieste", "min_level": 1, "recipe_id": "prefect-lemons", "reward_xp": 35, "expires_at": "2030-01-15T12:05:46Z", "reward_money": 222, "duration_seconds": 60, "reward_reputation": 1}
59ef4174f5c36ed1	13	{"id": "59ef4174f5c36ed1", "risk": 0.25, "type": "DELIVERY", "title": {"en": "Silk for a bishop who preaches poverty", "it": "Seta per un vescovo che predica povertà"}, "city_id": "trieste", "requires": {"silk": 4}, "min_level": 3, "recipe_id": "bishop-silk", "reward_xp": 100, "expires_at": "2030-01-15T12:05:45Z", "reward_money": 2073, "duration_seconds": 240, "reward_reputation": 2}
3df2b1ae5662a746	14	{"id": "3df2b1ae5662a746", "risk": 0.45, "type": "INTEL", "title": {"en": "Copy the second set of customs books", "it": "Copia il secondo registro della dogana"}, "city_id": "trieste", "min_level": 6, "recipe_id": "customs-ledger", "reward_xp": 468, "expires_at": "2030-01-15T12:04:50Z", "reward_money": 1512, "duration_seconds": 600, "reward_reputation": 8}
a769b4c4a3300f04	15	{"id": "a769b4c4a3300f04", "risk": 0.1, "type": "INTEL", "title": {"en": "Count the patrols from a café table", "it": "Conta le ronde dal tavolino del caffè"}, "city_id": "trieste", "min_level": 1, "recipe_id": "count-patrols", "reward_xp": 63, "expires_at": "2030-01-15T12:07:38Z", "reward_money": 251, "duration_seconds": 60, "reward_reputation": 2}
e996d9b6ce462f9a	16	{"id": "e996d9b6ce462f9a", "risk": 0.1, "type": "INTEL", "title": {"en": "Count the patrols from a café table", "it": "Conta le ronde dal tavolino del caffè"}, "city_id": "livorno", "min_level": 1, "recipe_id": "count-patrols", "reward_xp": 63, "expires_at": "2030-01-15T12:07:24Z", "reward_money": 309, "duration_seconds": 60, "reward_reputation": 2}
99a806c4c152fa34	17	{"id": "99a806c4c152fa34", "loot": {"tobacco": 3}, "risk": 0.18, "type": "THEFT", "title": {"en": "Mislay a seized bale of tobacco", "it": "Fai smarrire una balla di tabacco sequestrata"}, "city_id": "livorno", "min_level": 1, "recipe_id": "seized-tobacco", "reward_xp": 35, "expires_at": "2030-01-15T12:04:53Z", "reward_money": 272, "duration_seconds": 60, "reward_reputation": 1}
dc60ffa4ec46a5bc	18	{"id": "dc60ffa4ec46a5bc", "risk": 0.65, "type": "SMUGGLING", "title": {"en": "Coral passed off as rosaries", "it": "Corallo spacciato per rosari"}, "city_id": "livorno", "requires": {"coral": 5}, "min_level": 6, "recipe_id": "coral-rosaries", "reward_xp": 312, "expires_at": "2030-01-15T12:05:30Z", "reward_money": 6482, "duration_seconds": 600, "reward_reputation": 4}
772fb2890ae4fb31	19	{"id": "772fb2890ae4fb31", "risk": 0.25, "type": "DELIVERY", "title": {"en": "Silk for a bishop who preaches poverty", "it": "Seta per un vescovo che predica povertà"}, "city_id": "livorno", "requires": {"silk": 4}, "min_level": 3, "recipe_id": "bishop-silk", "reward_xp": 100, "expires_at": "2030-01-15T12:04:24Z", "reward_money": 1877, "duration_seconds": 240, "reward_reputation": 2}
066774a5c1f89da4	20	{"id": "066774a5c1f89da4", "risk": 0.3, "type": "SMUGGLING", "title": {"en": "Untaxed salt inside the procession's saint", "it": "Sale senza gabella nel santo in processione"}, "city_id": "livorno", "requires": {"salt": 8}, "min_level": 1, "recipe_id": "salt-statue", "reward_xp": 42, "expires_at": "2030-01-15T12:05:57Z", "reward_money": 1164, "duration_seconds": 60, "reward_reputation": 1}
91758280802a6774	21	{"id": "91758280802a6774", "risk": 0.1, "type": "INTEL", "title": {"en": "Count the patrols from a café table", "it": "Conta le ronde dal tavolino del caffè"}, "city_id": "ancona", "min_level": 1, "recipe_id": "count-patrols", "reward_xp": 63, "expires_at": "2030-01-15T12:06:46Z", "reward_money": 302, "duration_seconds": 60, "reward_reputation": 2}
2a0a205701a7b661	22	{"id": "2a0a205701a7b661", "risk": 0.45, "type": "SMUGGLING", "title": {"en": "Tobacco under the anchovies", "it": "Tabacco sotto le acciughe"}, "city_id": "ancona", "requires": {"tobacco": 10}, "min_level": 3, "recipe_id": "tobacco-nets", "reward_xp": 120, "expires_at": "2030-01-15T12:08:09Z", "reward_money": 3547, "duration_seconds": 240, "reward_reputation": 2}
b9b21b0eb3c59ecc	23	{"id": "b9b21b0eb3c59ecc", "risk": 0.3, "type": "SMUGGLING", "title": {"en": "Untaxed salt inside the procession's saint", "it": "Sale senza gabella nel santo in processione"}, "city_id": "ancona", "requires": {"salt": 8}, "min_level": 1, "recipe_id": "salt-statue", "reward_xp": 42, "expires_at": "2030-01-15T12:05:29Z", "reward_money": 1354, "duration_seconds": 60, "reward_reputation": 1}
288f5af9226fd82e	24	{"id": "288f5af9226fd82e", "loot": {"oil": 3, "spices": 2}, "risk": 0.33, "type": "THEFT", "title": {"en": "Lighten the admiral's pantry", "it": "Alleggerisci la dispensa dell'ammiraglio"}, "city_id": "ancona", "min_level": 3, "recipe_id": "admiral-pantry", "reward_xp": 100, "expires_at": "2030-01-15T12:05:34Z", "reward_money": 607, "duration_seconds": 240, "reward_reputation": 2}
6bbf465630d75065	25	{"id": "6bbf465630d75065", "loot": {"lemons": 6}, "risk": 0.18, "type": "THEFT", "title": {"en": "Prune the prefect's lemon trees", "it": "Dai una potata ai limoni del prefetto"}, "city_id": "ancona", "min_level": 1, "recipe_id": "prefect-lemons", "reward_xp": 35, "expires_at": "2030-01-15T12:04:32Z", "reward_money": 262, "duration_seconds": 60, "reward_reputation": 1}
de4b4dc71b4b0b62	26	{"id": "de4b4dc71b4b0b62", "risk": 0.1, "type": "INTEL", "title": {"en": "Get a shave next to the harbour master", "it": "Fatti radere accanto al capitano del porto"}, "city_id": "napoli", "min_level": 1, "recipe_id": "barber-gossip", "reward_xp": 63, "expires_at": "2030-01-15T12:06:14Z", "reward_money": 271, "duration_seconds": 60, "reward_reputation": 2}
afe002e19a8f7dd9	27	{"id": "afe002e19a8f7dd9", "risk": 0.1, "type": "INTEL", "title": {"en": "Count the patrols from a café table", "it": "Conta le ronde dal tavolino del caffè"}, "city_id": "napoli", "min_level": 1, "recipe_id": "count-patrols", "reward_xp": 63, "expires_at": "2030-01-15T12:07:26Z", "reward_money": 277, "duration_seconds": 60, "reward_reputation": 2}
22df2bcb85463d67	28	{"id": "22df2bcb85463d67", "loot": {"antiques": 4}, "risk": 0.73, "type": "THEFT", "title": {"en": "Leave the museum some very good copies", "it": "Lascia al museo delle ottime copie"}, "city_id": "napoli", "min_level": 10, "recipe_id": "museum-copies", "reward_xp": 700, "expires_at": "2030-01-15T12:06:34Z", "reward_money": 2257, "duration_seconds": 1500, "reward_reputation": 8}
876f9d0fd69d9818	29	{"id": "876f9d0fd69d9818", "risk": 0.65, "type": "SMUGGLING", "title": {"en": "Coral passed off as rosaries", "it": "Corallo spacciato per rosari"}, "city_id": "napoli", "requires": {"coral": 5}, "min_level": 6, "recipe_id": "coral-rosaries", "reward_xp": 312, "expires_at": "2030-01-15T12:05:57Z", "reward_money": 7277, "duration_seconds": 600, "reward_reputation": 4}
89268047c3ca5665	30	{"id": "89268047c3ca5665", "loot": {"clocks": 3}, "risk": 0.53, "type": "THEFT", "title": {"en": "Steal the judge's time", "it": "Ruba il tempo al giudice"}, "city_id": "napoli", "min_level": 6, "recipe_id": "judge-clocks", "reward_xp": 260, "expires_at": "2030-01-15T12:05:00Z", "reward_money": 1075, "duration_seconds": 600, "reward_reputation": 4}
1a41d61a085be861	31	{"id": "1a41d61a085be861", "loot": {"lemons": 6}, "risk": 0.18, "type": "THEFT", "title": {"en": "Prune the prefect's lemon trees", "it": "Dai una potata ai limoni del prefetto"}, "city_id": "bari", "min_level": 1, "recipe_id": "prefect-lemons", "reward_xp": 35, "expires_at": "2030-01-15T12:04:56Z", "reward_money": 225, "duration_seconds": 60, "reward_reputation": 1}
8cf17d2aadaf8e3e	32	{"id": "8cf17d2aadaf8e3e", "risk": 0.1, "type": "INTEL", "title": {"en": "Count the patrols from a café table", "it": "Conta le ronde dal tavolino del caffè"}, "city_id": "bari", "min_level": 1, "recipe_id": "count-patrols", "reward_xp": 63, "expires_at": "2030-01-15T12:05:21Z", "reward_money": 249, "duration_seconds": 60, "reward_reputation": 2}
af19fc3c2f4d791e	33	{"id": "af19fc3c2f4d791e", "risk": 0.1, "type": "INTEL", "title": {"en": "Get a shave next to the harbour master", "it": "Fatti radere accanto al capitano del porto"}, "city_id": "bari", "min_level": 1, "recipe_id": "barber-gossip", "reward_xp": 63, "expires_at": "2030-01-15T12:08:03Z", "reward_money": 268, "duration_seconds": 60, "reward_reputation": 2}
54d8550ab679c796	34	{"id": "54d8550ab679c796", "risk": 0.1, "type": "DELIVERY", "title": {"en": "The wedding has run dry", "it": "Alle nozze è finito il vino"}, "city_id": "bari", "requires": {"wine": 4}, "min_level": 1, "recipe_id": "wedding-wine", "reward_xp": 35, "expires_at": "2030-01-15T12:08:29Z", "reward_money": 674, "duration_seconds": 60, "reward_reputation": 1}
326e51d0d71e18f8	35	{"id": "326e51d0d71e18f8", "risk": 0.25, "type": "INTEL", "title": {"en": "Learn what the lighthouse is really saying", "it": "Scopri che cosa dice davvero il faro"}, "city_id": "bari", "min_level": 3, "recipe_id": "lighthouse-code", "reward_xp": 180, "expires_at": "2030-01-15T12:05:16Z", "reward_money": 776, "duration_seconds": 240, "reward_reputation": 4}
0424e43adc861e62	36	{"id": "0424e43adc861e62", "risk": 0.1, "type": "INTEL", "title": {"en": "Count the patrols from a café table", "it": "Conta le ronde dal tavolino del caffè"}, "city_id": "cagliari", "min_level": 1, "recipe_id": "count-patrols", "reward_xp": 63, "expires_at": "2030-01-15T12:05:26Z", "reward_money": 316, "duration_seconds": 60, "reward_reputation": 2}
24dedd5c20e9132e	37	{"id": "24dedd5c20e9132e", "loot": {"oil": 3, "spices": 2}, "risk": 0.33, "type": "THEFT", "title": {"en": "Lighten the admiral's pantry", "it": "Alleggerisci la dispensa dell'ammiraglio"}, "city_id": "cagliari", "min_level": 3, "recipe_id": "admiral-pantry", "reward_xp": 100, "expires_at": "2030-01-15T12:08:59Z", "reward_money": 618, "duration_seconds": 240, "reward_reputation": 2}
0a58adebd7e6d266	38	{"id": "0a58adebd7e6d266", "risk": 0.1, "type": "INTEL", "title": {"en": "Get a shave next to the harbour master", "it": "Fatti radere accanto al capitano del porto"}, "city_id": "cagliari", "min_level": 1, "recipe_id": "barber-gossip", "reward_xp": 63, "expires_at": "2030-01-15T12:08:45Z", "reward_money": 307, "duration_seconds": 60, "reward_reputation": 2}
313ef2a1e62106b7	39	{"id": "313ef2a1e62106b7", "risk": 0.3, "type": "SMUGGLING", "title": {"en": "Untaxed salt inside the procession's saint", "it": "Sale senza gabella nel santo in processione"}, "city_id": "cagliari", "requires": {"salt": 8}, "min_level": 1, "recipe_id": "salt-statue", "reward_xp": 42, "expires_at": "2030-01-15T12:07:40Z", "reward_money": 1109, "duration_seconds": 60, "reward_reputation": 1}
6341dcfe4f05c2a4	40	{"id": "6341dcfe4f05c2a4", "risk": 0.1, "type": "DELIVERY", "title": {"en": "The wedding has run dry", "it": "Alle nozze è finito il vino"}, "city_id": "cagliari", "requires": {"wine": 4}, "min_level": 1, "recipe_id": "wedding-wine", "reward_xp": 35, "expires_at": "2030-01-15T12:04:06Z", "reward_money": 686, "duration_seconds": 60, "reward_reputation": 1}
e13a506d02cbbd42	41	{"id": "e13a506d02cbbd42", "loot": {"lemons": 6}, "risk": 0.18, "type": "THEFT", "title": {"en": "Prune the prefect's lemon trees", "it": "Dai una potata ai limoni del prefetto"}, "city_id": "palermo", "min_level": 1, "recipe_id": "prefect-lemons", "reward_xp": 35, "expires_at": "2030-01-15T12:08:33Z", "reward_money": 211, "duration_seconds": 60, "reward_reputation": 1}
43d1eae856a6f4d4	42	{"id": "43d1eae856a6f4d4", "risk": 0.45, "type": "DELIVERY", "title": {"en": "A new chandelier before the curtain rises", "it": "Un lampadario nuovo prima del sipario"}, "city_id": "palermo", "requires": {"glass": 6}, "min_level": 6, "recipe_id": "opera-chandelier", "reward_xp": 260, "expires_at": "2030-01-15T12:04:32Z", "reward_money": 3658, "duration_seconds": 600, "reward_reputation": 4}
65b3c27f4f09dd8f	43	{"id": "65b3c27f4f09dd8f", "risk": 0.45, "type": "SMUGGLING", "title": {"en": "Tobacco under the anchovies", "it": "Tabacco sotto le acciughe"}, "city_id": "palermo", "requires": {"tobacco": 10}, "min_level": 3, "recipe_id": "tobacco-nets", "reward_xp": 120, "expires_at": "2030-01-15T12:05:21Z", "reward_money": 3367, "duration_seconds": 240, "reward_reputation": 2}
b09b9364b23a016d	44	{"id": "b09b9364b23a016d", "risk": 0.25, "type": "INTEL", "title": {"en": "Learn what the lighthouse is really saying", "it": "Scopri che cosa dice davvero il faro"}, "city_id": "palermo", "min_level": 3, "recipe_id": "lighthouse-code", "reward_xp": 180, "expires_at": "2030-01-15T12:08:01Z", "reward_money": 702, "duration_seconds": 240, "reward_reputation": 4}
b6a123603aa54459	45	{"id": "b6a123603aa54459", "risk": 0.1, "type": "DELIVERY", "title": {"en": "The wedding has run dry", "it": "Alle nozze è finito il vino"}, "city_id": "palermo", "requires": {"wine": 4}, "min_level": 1, "recipe_id": "wedding-wine", "reward_xp": 35, "expires_at": "2030-01-15T12:08:02Z", "reward_money": 647, "duration_seconds": 60, "reward_reputation": 1}
\.


--
-- Data for Name: smuggling_players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.smuggling_players (user_id, version, name, suspended, money, level, xp, reputation, city_id, cargo, taken, created_at) FROM stdin;
1	4	keeper	f	952	1	0	0	genova	{"salt": 2}	{"fe3e250ca4d645dd": "2030-01-15T12:04:11Z"}	2030-01-15 12:00:00+00
\.


--
-- Data for Name: smuggling_receipts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.smuggling_receipts (user_id, key, request_hash, response_body, created_at) FROM stdin;
1	key-16	0af3d80a9703918e4f7817e071debfaa	{"total":63,"player":{"id":1,"name":"keeper","money":937,"level":1,"xp":0,"xpToNextLevel":100,"reputation":0,"currentCity":{"id":"genova","name":"Genoa"},"maxActiveMissions":3}}	2030-01-15 12:00:00+00
1	key-17	7f98bcdc33c3dc2f3214e2687b36d376	{"total":15,"player":{"id":1,"name":"keeper","money":952,"level":1,"xp":0,"xpToNextLevel":100,"reputation":0,"currentCity":{"id":"genova","name":"Genoa"},"maxActiveMissions":3}}	2030-01-15 12:00:00+00
1	key-18	1a06882183c84d1af1119824955874d4	{"id":"ec9e1b17bb20260a","mission":{"id":"fe3e250ca4d645dd","cityId":"genova","type":"THEFT","title":"Prune the prefect's lemon trees","risk":0.18,"successChance":0.852,"minLevel":1,"durationSeconds":60,"rewardMoney":261,"rewardXp":35,"rewardReputation":1,"fine":78,"requiredItems":[],"loot":[{"itemId":"lemons","name":"Lemons","quantity":6}],"expiresAt":"2030-01-15T12:04:11Z"},"startedAt":"2030-01-15T12:00:00Z","completesAt":"2030-01-15T12:01:00Z","claimable":false}	2030-01-15 12:00:00+00
\.


--
-- Data for Name: smuggling_runs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.smuggling_runs (id, number, user_id, mission, chance, fine, succeeds, started_at, completes_at, outcome, money, settled_at) FROM stdin;
ec9e1b17bb20260a	1	1	{"id": "fe3e250ca4d645dd", "loot": {"lemons": 6}, "risk": 0.18, "type": "THEFT", "title": {"en": "Prune the prefect's lemon trees", "it": "Dai una potata ai limoni del prefetto"}, "city_id": "genova", "min_level": 1, "recipe_id": "prefect-lemons", "reward_xp": 35, "expires_at": "2030-01-15T12:04:11Z", "reward_money": 261, "duration_seconds": 60, "reward_reputation": 1}	0.852	78	t	2030-01-15 12:00:00+00	2030-01-15 12:01:00+00	\N	0	\N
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

COPY public.user_cards (user_id, obtained_at, card_id) FROM stdin;
1	2030-01-15 12:00:00+00	owl-archivist
1	2030-01-15 12:00:00+00	acorn-squire
1	2030-01-15 12:00:00+00	pinecone-sentry
1	2030-01-15 12:00:00+00	roof-astronomer
1	2030-01-15 12:00:00+00	falling-wish
1	2030-01-15 12:00:00+00	mushroom-choir
1	2030-01-15 12:00:00+00	tin-mouse
1	2030-01-15 12:00:00+00	rusty-anchor
1	2030-01-15 12:00:00+00	magnet-thief
1	2030-01-15 12:00:00+00	stray-kite
1	2030-01-15 12:00:00+00	paper-glider
1	2030-01-15 12:00:00+00	sleepy-dormouse
1	2030-01-15 12:00:00+00	cloud-sheep
1	2030-01-15 12:00:00+00	clockwork-heron
1	2030-01-15 12:00:00+00	moss-toad
1	2030-01-15 12:00:00+00	pearl-diver
1	2030-01-15 12:00:00+00	copper-beetle
1	2030-01-15 12:00:00+00	pocket-comet
1	2030-01-15 12:00:00+00	island-whale
1	2030-01-15 12:00:00+00	net-mender
1	2030-01-15 12:00:00+00	aurora-weaver
1	2030-01-15 12:00:00+00	lost-screw
1	2030-01-15 12:00:00+00	wolf-of-the-fog
1	2030-01-15 12:00:00+00	tide-pool-crab
1	2030-01-15 12:00:00+00	bramble-hare
1	2030-01-15 12:00:00+00	octopus-juggler
1	2030-01-15 12:00:00+00	dock-cat
1	2030-01-15 12:00:00+00	soot-sweeper
1	2030-01-15 12:00:00+00	dusk-bat
1	2030-01-15 12:00:00+00	star-cartographer
1	2030-01-15 12:00:00+00	wind-up-duck
1	2030-01-15 12:00:00+00	truffle-pig
1	2030-01-15 12:00:00+00	rain-snail
1	2030-01-15 12:00:00+00	hermit-landlord
1	2030-01-15 12:00:00+00	spare-key
1	2030-01-15 12:00:00+00	badger-locksmith
1	2030-01-15 12:00:00+00	kettle-golem
1	2030-01-15 12:00:00+00	weather-vane
1	2030-01-15 12:00:00+00	rope-boy
1	2030-01-15 12:00:00+00	ember-fox
1	2030-01-15 12:00:00+00	glass-blower
1	2030-01-15 12:00:00+00	queen-of-low-tide
1	2030-01-15 12:00:00+00	puppet-without-strings
1	2030-01-15 12:00:00+00	paper-moon
1	2030-01-15 12:00:00+00	sardine-parade
2	2030-01-15 12:00:00+00	keeper-of-the-dawn
2	2030-01-15 12:00:00+00	wind-up-duck
2	2030-01-15 12:00:00+00	thieving-gull
\.


--
-- Data for Name: user_profiles; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.user_profiles (user_id, nickname, nickname_key, is_collection_public, created_at) FROM stdin;
1	keeper	keeper	t	2030-01-15 12:00:00+00
3	banned	banned	t	2030-01-15 12:00:00+00
\.


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.users (id, email, email_key, password_hash, stamp, stamped_at, reset_hash, reset_expires_at, banned_at, deleted_at, created_at) FROM stdin;
1	keeper@example.com	keeper@example.com	$argon2id$v=19$m=19456,t=2,p=1$h1mW1uX3khhAHZWgd5H5Ow$7P4hFT/wydLHztSUxluNm0PSuc9adNG0kNzwLP9Qh6o	4433903643109208967	\N	\N	\N	\N	\N	2030-01-15 12:00:00+00
2	\N	\N	\N	1649955466494722210	2026-12-25 10:07:19.306399+00	\N	\N	\N	2030-01-15 12:00:00+00	2030-01-15 12:00:00+00
3	banned@example.com	banned@example.com	$argon2id$v=19$m=19456,t=2,p=1$JV1u+MCIGwZpM658SkK0ng$pF6U5ilSGocimH0R3T8/QmuXMYFMWTm1WrYkuQIN/6Y	7549257595764026613	2026-12-25 10:07:19.309945+00	\N	\N	2030-01-15 12:00:00+00	\N	2030-01-15 12:00:00+00
\.


--
-- Data for Name: wallet_transactions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.wallet_transactions (id, user_id, amount, created_at, reference_id, type, reason) FROM stdin;
1	1	1000	2030-01-15 12:00:00+00	\N	CREDIT	REGISTER_BONUS
2	2	1000	2030-01-15 12:00:00+00	\N	CREDIT	REGISTER_BONUS
3	3	1000	2030-01-15 12:00:00+00	\N	CREDIT	REGISTER_BONUS
4	1	5000	2030-01-15 12:00:00+00	\N	CREDIT	ADMIN_GRANT
5	1	100	2030-01-15 12:00:00+00	\N	CREDIT	DAILY_REWARD
6	1	100	2030-01-15 12:00:00+00	01b92571-ea00-717b-a698-7a868db94163	DEBIT	CHEST_OPEN
7	1	100	2030-01-15 12:00:00+00	01b92571-ea00-750d-bc09-d1f25df0fccb	DEBIT	CHEST_OPEN
8	1	100	2030-01-15 12:00:00+00	01b92571-ea00-79fc-899b-93f2d126b4d4	DEBIT	CHEST_OPEN
9	1	100	2030-01-15 12:00:00+00	01b92571-ea00-7b55-b7a0-a001daeb7f94	DEBIT	CHEST_OPEN
10	1	100	2030-01-15 12:00:00+00	01b92571-ea00-7c3f-8c9e-59d56df8db9f	DEBIT	CHEST_OPEN
11	1	100	2030-01-15 12:00:00+00	01b92571-ea00-7130-8696-e1d47b7b4a17	DEBIT	CHEST_OPEN
12	1	100	2030-01-15 12:00:00+00	01b92571-ea00-78e7-a00b-de600d7e7969	DEBIT	CHEST_OPEN
13	1	100	2030-01-15 12:00:00+00	01b92571-ea00-74a1-9423-459f7e99c484	DEBIT	CHEST_OPEN
14	1	100	2030-01-15 12:00:00+00	01b92571-ea00-7a52-9da5-4772160678c3	DEBIT	CHEST_OPEN
15	1	100	2030-01-15 12:00:00+00	01b92571-ea00-7273-9344-6adabe1fa300	DEBIT	CHEST_OPEN
16	1	100	2030-01-15 12:00:00+00	01b92571-ea00-7ca2-8c5f-71e919de9492	DEBIT	CHEST_OPEN
17	1	100	2030-01-15 12:00:00+00	01b92571-ea00-7adf-bc2b-bea6e8df7c24	DEBIT	CHEST_OPEN
18	1	100	2030-01-15 12:00:00+00	01b92571-ea00-7402-b668-cb0feddad5b9	DEBIT	CHEST_OPEN
19	1	100	2030-01-15 12:00:00+00	01b92571-ea00-717a-b1af-5747dc22e269	DEBIT	CHEST_OPEN
20	1	100	2030-01-15 12:00:00+00	01b92571-ea00-719a-9c9c-b8ed058f119e	DEBIT	CHEST_OPEN
21	2	100	2030-01-15 12:00:00+00	01b92571-ea00-7202-8d05-795d9f88fda1	DEBIT	CHEST_OPEN
\.


--
-- Data for Name: wallets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.wallets (user_id, balance, version, nonce, next_daily_at, suspended, guarantee_counters, owned_layout, owned) FROM stdin;
1	4600	19	1	2030-01-16 00:00:00+00	f	[{"chest":"base","rarity":"LEGENDARY","misses":1}]	db77f57eefea4847	\\xfdedfebf7ff54b01
2	900	4	1	\N	t	\N	db77f57eefea4847	\\x0000004008008000
3	1000	2	0	\N	t	\N	db77f57eefea4847	\\x0000000000000000
\.


--
-- Name: admin_changes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.admin_changes_id_seq', 4, true);


--
-- Name: chest_open_items_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.chest_open_items_id_seq', 48, true);


--
-- Name: misfortune_games_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.misfortune_games_number_seq', 2, true);


--
-- Name: smuggling_events_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.smuggling_events_number_seq', 1, false);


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

SELECT pg_catalog.setval('public.users_id_seq', 3, true);


--
-- Name: wallet_transactions_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.wallet_transactions_id_seq', 21, true);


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
    ADD CONSTRAINT chest_open_items_pkey PRIMARY KEY (chest_open_id, id);


--
-- Name: chest_opens chest_opens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chest_opens
    ADD CONSTRAINT chest_opens_pkey PRIMARY KEY (id);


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
-- Name: economy_totals economy_totals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.economy_totals
    ADD CONSTRAINT economy_totals_pkey PRIMARY KEY (day, shard, kind, catalog_version, chest_id, name);


--
-- Name: idempotency_keys idempotency_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (user_id, key, endpoint);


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
-- Name: wallet_transactions wallet_transactions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.wallet_transactions
    ADD CONSTRAINT wallet_transactions_pkey PRIMARY KEY (user_id, id);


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
-- Name: logins_user_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX logins_user_id ON public.logins USING btree (user_id);


--
-- Name: misfortune_games_demo; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX misfortune_games_demo ON public.misfortune_games USING btree (started_at) WHERE (user_id IS NULL);


--
-- Name: misfortune_games_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX misfortune_games_user ON public.misfortune_games USING btree (user_id, number) WHERE (user_id IS NOT NULL);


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
-- Name: chest_open_items chest_open_items_chest_open_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chest_open_items
    ADD CONSTRAINT chest_open_items_chest_open_id_fkey FOREIGN KEY (chest_open_id) REFERENCES public.chest_opens(id);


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
-- Name: idempotency_keys idempotency_keys_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: logins logins_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.logins
    ADD CONSTRAINT logins_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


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


