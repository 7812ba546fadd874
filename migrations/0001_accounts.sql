-- What all games share. A deleted account keeps its row, without personal data,
-- so that the ledgers still add up.
CREATE TABLE users (
    id               bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    email            text UNIQUE,
    -- The email without letter case or Unicode variants.
    email_key        text COLLATE "C" UNIQUE,
    password_hash    text,
    -- Every token carries the stamp; replacing it ends them all.
    stamp            bigint NOT NULL,
    stamped_at       timestamptz,
    reset_hash       bytea,
    reset_expires_at timestamptz,
    banned_at        timestamptz,
    deleted_at       timestamptz,
    created_at       timestamptz NOT NULL,
    CHECK (deleted_at IS NOT NULL OR num_nulls(email, email_key, password_hash) = 0)
);
CREATE INDEX users_stamped_at ON users (stamped_at) WHERE stamped_at IS NOT NULL;

CREATE TABLE user_profiles (
    user_id              bigint PRIMARY KEY REFERENCES users,
    nickname             text NOT NULL UNIQUE,
    nickname_key         text COLLATE "C" NOT NULL UNIQUE,
    is_collection_public boolean NOT NULL,
    created_at           timestamptz NOT NULL
);

-- One row for each family of refresh tokens, and for each cookie. Hashes only.
CREATE TABLE logins (
    id            bytea PRIMARY KEY,
    user_id       bigint NOT NULL REFERENCES users,
    kind          text NOT NULL,
    stamp         bigint NOT NULL,
    tag_key       bytea NOT NULL,
    current_hash  bytea NOT NULL,
    previous_hash bytea,
    salt          bytea,
    created_at    timestamptz NOT NULL,
    expires_at    timestamptz NOT NULL
);
CREATE INDEX logins_user_id ON logins (user_id);

CREATE TABLE admin_changes (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    action          text NOT NULL,
    user_id         bigint REFERENCES users,
    detail          text NOT NULL,
    note            text NOT NULL,
    idempotency_key text COLLATE "C" UNIQUE,
    request_hash    text,
    response_body   text,
    created_at      timestamptz NOT NULL
);
CREATE INDEX admin_changes_user_id ON admin_changes (user_id, id);

CREATE TABLE secrets (
    name  text PRIMARY KEY,
    value text NOT NULL
);

-- The start of the last period that each periodic job has run for.
CREATE TABLE jobs (
    name   text PRIMARY KEY,
    period timestamptz
);
