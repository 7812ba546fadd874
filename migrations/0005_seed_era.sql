-- The seed era, on hosts that withhold some of what it is made from.
--
-- Where everything is allowed, current_seed_era() gives the same text as in 0002. So
-- seed_era's row must not be updated or rewritten here: its xmin is part of the era.

-- Neon restores to a new branch of its own, and leaves PostgreSQL's timeline at 1.
-- This is the branch that the column was added on, and null on any other host.
ALTER TABLE seed_era ADD COLUMN first_neon_timeline text DEFAULT current_setting('neon.timeline_id', true);

-- Each of the next two is null where the host lacks or refuses its functions. Hosts
-- refuse with different error codes, so any counts. A passing error costs only a
-- renewal of some seeds.

CREATE FUNCTION seed_era_cluster() RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (pg_control_system()).system_identifier;
EXCEPTION WHEN OTHERS THEN
    RETURN NULL;
END $$;

CREATE FUNCTION seed_era_timeline() RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN left(pg_walfile_name(pg_current_wal_lsn()), 8);
EXCEPTION WHEN OTHERS THEN
    RETURN NULL;
END $$;

-- The era of the node that runs this, from its row of seed_era. It reads no table, so Citus
-- can run it beside a player's rows, on the worker whose restore would expose their seeds.
CREATE FUNCTION seed_era_of(token uuid, stored_by xid, first_neon_timeline text) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    -- A standby refuses the WAL functions too, and must not pass for a new era.
    IF pg_is_in_recovery() THEN
        RAISE read_only_sql_transaction USING MESSAGE = 'the database is a standby';
    END IF;
    RETURN left(encode(sha256(convert_to(concat_ws('/', token, stored_by, seed_era_cluster(), seed_era_timeline(),
        nullif(current_setting('neon.timeline_id', true), first_neon_timeline)), 'UTF8')), 'hex'), 16);
END $$;

CREATE OR REPLACE FUNCTION current_seed_era() RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT seed_era_of(token, xmin, first_neon_timeline) FROM seed_era WHERE only_row);
END $$;
