-- Every key of a per-player table has user_id, so that the tables can be spread over
-- machines by it, and the ledger is ordered by the player's version, not by a sequence.
--
-- This is the one migration whose locks last longer as the history grows. It keeps
-- the column and the indexes that an operator has made beforehand: see docs/production.md.
LOCK TABLE wallets, wallet_transactions, chest_opens, chest_open_items;

-- wallets.version once the posting's step was saved. It is 0 in rows from before the upgrade.
ALTER TABLE wallet_transactions ADD COLUMN IF NOT EXISTS player_version bigint NOT NULL DEFAULT 0;

CREATE UNIQUE INDEX IF NOT EXISTS wallet_transactions_key ON wallet_transactions (user_id, player_version, id);
-- An open's id starts with its time, so with the id first new rows go to the end of these two.
CREATE UNIQUE INDEX IF NOT EXISTS chest_opens_key ON chest_opens (id, user_id);
CREATE UNIQUE INDEX IF NOT EXISTS chest_open_items_key ON chest_open_items (chest_open_id, user_id, id);

ALTER TABLE chest_open_items DROP CONSTRAINT chest_open_items_chest_open_id_fkey;

ALTER TABLE wallet_transactions
    DROP CONSTRAINT wallet_transactions_pkey,
    ADD CONSTRAINT wallet_transactions_pkey PRIMARY KEY USING INDEX wallet_transactions_key;
ALTER TABLE chest_opens
    DROP CONSTRAINT chest_opens_pkey,
    ADD CONSTRAINT chest_opens_pkey PRIMARY KEY USING INDEX chest_opens_key;
ALTER TABLE chest_open_items
    DROP CONSTRAINT chest_open_items_pkey,
    ADD CONSTRAINT chest_open_items_pkey PRIMARY KEY USING INDEX chest_open_items_key;

-- NOT VALID binds new rows at once. 0009 checks the old ones, without stopping play.
ALTER TABLE chest_open_items
    ADD CONSTRAINT chest_open_items_open_fkey FOREIGN KEY (chest_open_id, user_id) REFERENCES chest_opens NOT VALID;
