CREATE TABLE wallets (
  id          uuid   NOT NULL UNIQUE, -- the ledger knows a wallet by this alone, so that a customer can be erased
  balance     bigint NOT NULL CONSTRAINT never_overdrawn CHECK (balance >= 0),
  entries     bigint NOT NULL,        -- how many ledger entries add up to the balance
  customer_id text COLLATE "C",
  currency    text COLLATE "C",
  PRIMARY KEY (customer_id, currency)
) WITH (fillfactor = 30); -- Room for a row's next versions in its own page, which spares the indexes.

-- Append-only. A row names both of its accounts, so it cannot be out of balance.
CREATE TABLE ledger (
  number        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, -- drawn under the wallets' locks, so in their order
  amount        bigint      NOT NULL CHECK (amount > 0),
  at            timestamptz NOT NULL DEFAULT now(),
  id            uuid        NOT NULL,
  order_id      uuid,
  debit_wallet  uuid,
  credit_wallet uuid,
  kind          text        NOT NULL,
  currency      text        NOT NULL,
  debit         text        NOT NULL,
  credit        text        NOT NULL,
  actor         text
);
CREATE INDEX ON ledger (debit_wallet, number) WHERE debit_wallet IS NOT NULL;
CREATE INDEX ON ledger (credit_wallet, number) WHERE credit_wallet IS NOT NULL;
CREATE INDEX ON ledger (order_id, number) WHERE order_id IS NOT NULL;
CREATE INDEX ON ledger (at, number);

-- One row per order, never purged: it is what makes a late or replayed event harmless.
CREATE TABLE payments (
  order_id         uuid PRIMARY KEY,
  total            bigint  NOT NULL,
  owed             bigint  NOT NULL,
  paid             bigint  NOT NULL,
  refunded         bigint  NOT NULL,
  refunded_outside bigint  NOT NULL,
  order_version    int     NOT NULL,
  revision         int     NOT NULL,
  reserved         boolean NOT NULL,
  called_off       boolean NOT NULL,
  needs_operator   boolean GENERATED ALWAYS AS (concerns IS NOT NULL) STORED,
  currency         text,             -- null until the order itself has been seen
  customer_id      text,
  standing         text,
  unpaid_standing  text GENERATED ALWAYS AS (nullif(standing, 'PAID')) STORED,
  concerns         text,             -- what needs an operator, comma-separated
  reference        text,             -- the provider's id
  card             text              -- JSON: all that only a card payment has
);
CREATE INDEX ON payments (unpaid_standing, order_id) WHERE unpaid_standing IS NOT NULL;
CREATE INDEX ON payments (reference) WHERE reference IS NOT NULL;
CREATE INDEX ON payments (order_id) WHERE needs_operator;
CREATE INDEX ON payments (customer_id) WHERE customer_id IS NOT NULL; -- for an erasure
