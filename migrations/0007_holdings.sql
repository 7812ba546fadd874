-- Currencies, copies, and cards that move outside an open. wallets.balance and
-- wallet_transactions stay gold only, since operators and release 1.0.0 add them up.
-- Each jsonb column here is an object of amounts by currency, without gold, or null.
LOCK TABLE users, cards IN SHARE ROW EXCLUSIVE MODE;
LOCK TABLE catalog_state, wallets, idempotency_keys, chest_opens, chest_open_items, user_cards, chests;

ALTER TABLE wallets
    -- The copies past the first, packed in owned_layout and rebuilt with owned.
    ADD COLUMN extra_copies  bytea NOT NULL DEFAULT '',
    -- What the player has used of each limit, as JSON.
    ADD COLUMN limit_uses    text,
    -- A card has come or gone outside an open.
    ADD COLUMN moved_cards   boolean NOT NULL DEFAULT false,
    -- The player has, or once had, something that release 1.0.0 does not know. Until
    -- then, a load does not look in wallet_balances.
    ADD COLUMN has_new_state boolean NOT NULL DEFAULT false;

CREATE TABLE wallet_balances (
    user_id  bigint NOT NULL REFERENCES users,
    balance  bigint NOT NULL CHECK (balance >= 0),
    currency text COLLATE "C" NOT NULL CHECK (currency <> 'gold'),
    PRIMARY KEY (user_id, currency)
) WITH (fillfactor = 70);

CREATE TABLE currency_transactions (
    -- From the sequence of wallet_transactions, so that it orders a step's postings over both tables.
    id             bigint NOT NULL,
    user_id        bigint NOT NULL REFERENCES users,
    player_version bigint NOT NULL,
    amount         bigint NOT NULL CHECK (amount > 0),
    balance_after  bigint NOT NULL CHECK (balance_after >= 0),
    created_at     timestamptz NOT NULL,
    reference_id   uuid,
    currency       text COLLATE "C" NOT NULL,
    type           text NOT NULL CHECK (type IN ('CREDIT', 'DEBIT')),
    reason         text NOT NULL,
    PRIMARY KEY (user_id, player_version, id)
);
CREATE INDEX currency_transactions_by_currency ON currency_transactions (user_id, currency, player_version, id);

-- The ledger of cards is this table and chest_open_items together.
CREATE TABLE card_moves (
    user_id        bigint NOT NULL REFERENCES users,
    player_version bigint NOT NULL,
    created_at     timestamptz NOT NULL,
    delta          integer NOT NULL CHECK (delta <> 0),
    card_id        text COLLATE "C" NOT NULL REFERENCES cards,
    reason         text NOT NULL,
    PRIMARY KEY (user_id, player_version, card_id)
);

-- A card's row goes with its last copy.
ALTER TABLE user_cards
    ADD COLUMN copies integer NOT NULL DEFAULT 1,
    ADD CONSTRAINT user_cards_copies_check CHECK (copies BETWEEN 1 AND 255) NOT VALID;

ALTER TABLE chest_opens
    ADD COLUMN other_spent    jsonb,
    -- Conversions and the bonus, after any cap.
    ADD COLUMN other_credited jsonb;

ALTER TABLE chest_open_items
    -- The card that converted, in a chest that allows duplicates.
    ADD COLUMN drawn_card_id   text COLLATE "C",
    -- Before any cap.
    ADD COLUMN other_converted jsonb,
    ADD CONSTRAINT chest_open_items_drawn_card_id_fkey FOREIGN KEY (drawn_card_id) REFERENCES cards NOT VALID,
    DROP CONSTRAINT chest_open_items_check,
    ADD CONSTRAINT chest_open_items_check CHECK (
        outcome_type IN ('NEW', 'COPY') AND card_id IS NOT NULL AND num_nonnulls(converted_gold, other_converted, drawn_card_id) = 0
        OR outcome_type = 'CONVERTED' AND card_id IS NULL AND converted_gold IS NOT NULL) NOT VALID;

ALTER TABLE chests ADD COLUMN other_cost jsonb;

-- A player's keys are one namespace, so the receipts that answer no single open (other
-- orders, voided keys, and changes to the account) share the table and the endpoint of those that do.
ALTER TABLE idempotency_keys ADD COLUMN is_open boolean NOT NULL DEFAULT true;

-- current_version again, if that catalog has a key that release 1.0.0 does not know. That
-- release cannot read such a catalog whole, and its publish leaves this column behind and fails.
ALTER TABLE catalog_state
    ADD COLUMN version_with_new_keys text,
    ADD CONSTRAINT release_1_0_0_cannot_replace_a_catalog_with_new_keys CHECK (version_with_new_keys = current_version);

CREATE TYPE total_row AS (
    day date, kind text, catalog_version text, chest_id text, name text, currency text, amount bigint);

-- What one statement added to the totals, under one of its players and their new version, so
-- that no two statements write one row. The store moves these into economy_totals every few seconds.
CREATE TABLE pending_totals (
    user_id        bigint NOT NULL,
    player_version bigint NOT NULL,
    totals         total_row[] NOT NULL,
    PRIMARY KEY (user_id, player_version)
);
-- A row lives for seconds, so compressing it would be waste.
ALTER TABLE pending_totals SET (toast_tuple_target = 8160);
