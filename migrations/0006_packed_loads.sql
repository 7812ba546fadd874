-- load_players, but it lists at most most_cards of a collection that is packed for
-- another card list, so that a large one cannot hold up the players who share the
-- statement. load_players stays for instances of 1.0.0, during an upgrade.
CREATE FUNCTION load_players_bounded(user_ids bigint[], layouts text[], keys text[], most_cards integer)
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
            THEN ARRAY(SELECT c.card_id COLLATE "default" FROM user_cards c WHERE c.user_id = p.id LIMIT most_cards) END,
        s.server_seed, s.next_seed, s.client_seed, s.era <> this_era, k.request_hash, k.response_body
    FROM ROWS FROM (unnest(user_ids), unnest(layouts), unnest(keys)) WITH ORDINALITY p(id, layout, key, place)
    CROSS JOIN LATERAL (SELECT * FROM wallets WHERE user_id = p.id LIMIT 1) w
    LEFT JOIN LATERAL (SELECT * FROM roll_seeds WHERE user_id = p.id LIMIT 1) s ON true
    LEFT JOIN LATERAL (
        SELECT * FROM idempotency_keys i
        WHERE i.user_id = p.id AND i.key = p.key AND i.endpoint = 'POST:/chests/{id}/open' LIMIT 1) k ON true;
END $$;
