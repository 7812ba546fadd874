-- The text of save_players in 0002 cannot work after these two changes. So they come some
-- transactions after its replacement, and the lock on wallets waits for calls that began with it.
LOCK TABLE wallets, wallet_transactions, economy_totals;

ALTER TABLE wallet_transactions ALTER COLUMN player_version DROP DEFAULT;
ALTER TABLE economy_totals
    ADD COLUMN currency text COLLATE "C" NOT NULL DEFAULT '',
    DROP CONSTRAINT economy_totals_pkey,
    ADD CONSTRAINT economy_totals_pkey PRIMARY KEY (day, shard, kind, catalog_version, chest_id, name, currency);
