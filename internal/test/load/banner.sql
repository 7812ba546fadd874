-- The holdings of those players in the banner example, where the even ones have each card at its most copies.
INSERT INTO wallets (user_id, balance, version, nonce, owned_layout, owned, extra_copies, has_new_state)
SELECT id, 1000, opens + 1, opens, layout, CASE id % 2 WHEN 0 THEN all_cards ELSE few_cards END,
    CASE id % 2 WHEN 0 THEN all_copies ELSE '' END, true
FROM plan, given;
INSERT INTO wallet_balances (user_id, currency, balance)
SELECT id, currency, balance FROM plan, (VALUES ('dew', 100), ('gems', 1000000000)) balances(currency, balance)
WHERE currency = 'gems' OR id % 2 = 0 ORDER BY id;
INSERT INTO user_cards (user_id, card_id, obtained_at, copies)
SELECT id, cards[n], now(), CASE id % 2 WHEN 0 THEN most_copies[n] ELSE 1 END FROM plan, given, generate_series(1, owned) n;
