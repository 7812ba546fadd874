-- Gioco della Sfortuna. Pictures and cards are only ever added: an edited card is
-- a new row, and games keep the one that they drew.
CREATE TABLE misfortune_pictures (
    path text PRIMARY KEY,
    data bytea NOT NULL
);

CREATE TABLE misfortune_cards (
    id          bigint PRIMARY KEY,
    fingerprint text NOT NULL UNIQUE,
    -- By language code.
    names       jsonb NOT NULL,
    image       text NOT NULL REFERENCES misfortune_pictures,
    badluck     double precision NOT NULL CHECK (badluck BETWEEN 1 AND 100)
);

-- In this table and the next two, user_id is NULL for a demo.
CREATE TABLE misfortune_games (
    -- Random, so the order of creation needs a column of its own.
    id         bigint PRIMARY KEY,
    number     bigint GENERATED ALWAYS AS IDENTITY,
    user_id    bigint REFERENCES users,
    status     text NOT NULL CHECK (status IN ('ongoing', 'won', 'lost')),
    started_at timestamptz NOT NULL
);
CREATE INDEX misfortune_games_user ON misfortune_games (user_id, number) WHERE user_id IS NOT NULL;
CREATE INDEX misfortune_games_demo ON misfortune_games (started_at) WHERE user_id IS NULL;

CREATE TABLE misfortune_initial_cards (
    game_id bigint NOT NULL REFERENCES misfortune_games ON DELETE CASCADE,
    card_id bigint NOT NULL REFERENCES misfortune_cards,
    user_id bigint,
    PRIMARY KEY (game_id, card_id)
);

-- Every round that a game may need is drawn at its start. Until a round is dealt,
-- it has no started_at and no result.
CREATE TABLE misfortune_rounds (
    game_id    bigint NOT NULL REFERENCES misfortune_games ON DELETE CASCADE,
    card_id    bigint NOT NULL REFERENCES misfortune_cards,
    user_id    bigint,
    started_at timestamptz,
    number     smallint NOT NULL CHECK (number > 0),
    position   smallint NOT NULL DEFAULT 0,
    result     text CHECK (result IN ('open', 'correct', 'wrong', 'late', 'timeout')),
    PRIMARY KEY (game_id, number),
    CHECK ((started_at IS NULL) = (result IS NULL))
);
