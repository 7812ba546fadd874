-- How far `api distribute` has come. docs/citus.md says how to go back.
CREATE TABLE distribution (
    only_row     boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- Set while it runs, or after it was killed: the statements that add the foreign keys again.
    dropped_keys text[],
    -- It has finished. Each statement now serves one player, whose postings are numbered from their own last one.
    per_player   boolean NOT NULL DEFAULT false
);
INSERT INTO distribution DEFAULT VALUES;
