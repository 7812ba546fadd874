-- Contrabbandieri. Cities and items live in the balance file, so their ids have
-- no foreign keys here, and rows may name some that the file no longer has.
CREATE TABLE smuggling_players (
    user_id    bigint PRIMARY KEY REFERENCES users,
    version    bigint NOT NULL,
    -- Copies of the account's nickname and of its ban or deletion, so that a
    -- leaderboard is one walk along an index.
    name       text NOT NULL,
    suspended  boolean NOT NULL DEFAULT false,
    money      bigint NOT NULL CHECK (money >= 0),
    level      bigint NOT NULL CHECK (level >= 1),
    xp         bigint NOT NULL CHECK (xp >= 0),
    reputation bigint NOT NULL,
    city_id    text NOT NULL,
    -- Quantities by item id.
    cargo      jsonb NOT NULL CHECK (NOT jsonb_path_exists(cargo, '$.* ? (@ <= 0)')),
    -- The expiry of each mission started that may still be on a board, by its id.
    taken      jsonb NOT NULL,
    created_at timestamptz NOT NULL
);
CREATE INDEX smuggling_players_money ON smuggling_players (money DESC, user_id) WHERE NOT suspended;
CREATE INDEX smuggling_players_reputation ON smuggling_players (reputation DESC, user_id) WHERE NOT suspended;

CREATE TABLE smuggling_transactions (
    id           bigint GENERATED ALWAYS AS IDENTITY,
    user_id      bigint NOT NULL REFERENCES smuggling_players,
    -- Negative for a debit.
    amount       bigint NOT NULL CHECK (amount <> 0),
    reason       text NOT NULL,
    -- The item, the destination or the run.
    reference_id text,
    quantity     bigint NOT NULL,
    -- The player's money and city afterwards.
    balance      bigint NOT NULL,
    city_id      text NOT NULL,
    created_at   timestamptz NOT NULL,
    PRIMARY KEY (user_id, id)
);

-- Missions that players have started. A run is active until it has an outcome.
CREATE TABLE smuggling_runs (
    id           text COLLATE "C" PRIMARY KEY,
    number       bigint GENERATED ALWAYS AS IDENTITY,
    user_id      bigint NOT NULL REFERENCES smuggling_players,
    mission      jsonb NOT NULL,
    chance       double precision NOT NULL,
    fine         bigint NOT NULL,
    -- The luck drawn at the start. Never show it while the run is active.
    succeeds     boolean NOT NULL,
    started_at   timestamptz NOT NULL,
    completes_at timestamptz NOT NULL,
    outcome      text,
    -- The reward, or minus the fine paid.
    money        bigint NOT NULL DEFAULT 0,
    settled_at   timestamptz,
    CHECK ((outcome IS NULL) = (settled_at IS NULL))
);
CREATE INDEX smuggling_runs_user_id ON smuggling_runs (user_id, number);
CREATE INDEX smuggling_runs_active ON smuggling_runs (user_id) WHERE outcome IS NULL;
CREATE INDEX smuggling_runs_due ON smuggling_runs (completes_at) WHERE outcome IS NULL;

CREATE TABLE smuggling_receipts (
    user_id       bigint NOT NULL REFERENCES smuggling_players,
    key           text COLLATE "C" NOT NULL,
    request_hash  text NOT NULL,
    response_body text NOT NULL,
    created_at    timestamptz NOT NULL,
    PRIMARY KEY (user_id, key)
);

-- pressure is the net units bought, in millionths, as of traded_at. The recovery
-- since then is worked out on reading.
CREATE TABLE smuggling_stocks (
    city_id   text NOT NULL,
    item_id   text NOT NULL,
    pressure  bigint NOT NULL DEFAULT 0,
    traded_at timestamptz,
    PRIMARY KEY (city_id, item_id)
);

-- The boards and the current events. The minute's job deletes what is over.
CREATE TABLE smuggling_missions (
    id       text PRIMARY KEY,
    number   bigint GENERATED ALWAYS AS IDENTITY,
    document jsonb NOT NULL
);

CREATE TABLE smuggling_events (
    id       text PRIMARY KEY,
    number   bigint GENERATED ALWAYS AS IDENTITY,
    document jsonb NOT NULL
);
