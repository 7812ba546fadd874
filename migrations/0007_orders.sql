-- A player's keys are one namespace, so the receipts that answer no open (voided
-- keys, and changes to the account) share the table and the endpoint of those that do.
ALTER TABLE idempotency_keys ADD COLUMN is_open boolean NOT NULL DEFAULT true;
