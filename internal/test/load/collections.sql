-- The gold and the cards of those players, in a plain catalog.
INSERT INTO wallets (user_id, balance, version, nonce, owned_layout, owned)
SELECT id, 1000000000, opens + 1, opens, layout, CASE id % 2 WHEN 0 THEN all_cards ELSE few_cards END FROM plan, given;
INSERT INTO user_cards (user_id, card_id, obtained_at)
SELECT id, unnest(cards[1:owned]), now() FROM plan, given;
