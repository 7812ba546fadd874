-- Holds the old rows to the constraints of 0006 and 0007. It reads whole tables, so it
-- is a transaction of its own, whose locks let play go on.
ALTER TABLE user_cards VALIDATE CONSTRAINT user_cards_copies_check;
ALTER TABLE chest_open_items
    VALIDATE CONSTRAINT chest_open_items_check,
    VALIDATE CONSTRAINT chest_open_items_open_fkey,
    VALIDATE CONSTRAINT chest_open_items_drawn_card_id_fkey;

-- Without statistics of the new columns, the audit is planned as if every open had other currencies.
-- A new database is left alone, since plans made for empty tables scan them whole.
DO $$
BEGIN
    IF EXISTS (SELECT FROM chest_opens) THEN
        ANALYZE chest_opens (other_spent, other_credited), wallet_transactions (player_version);
    END IF;
END $$;
