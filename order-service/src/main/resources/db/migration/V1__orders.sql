-- What was ordered. It is apart from the progress so that a change of status rewrites neither it nor its indexes.
CREATE TABLE orders (
  id          uuid PRIMARY KEY,
  customer_id text COLLATE "C",
  reference   text COLLATE "C",
  purchase    text NOT NULL -- JSON
) WITH (toast_tuple_target = 8160); -- Compressing a row that fits its page costs more than it saves.
CREATE INDEX ON orders (customer_id, id) WHERE customer_id IS NOT NULL;
CREATE INDEX ON orders (reference, id) WHERE reference IS NOT NULL;

-- How far each order has come. This is the row whose lock decides between cancel, ship and refund.
CREATE TABLE progress (
  order_id      uuid PRIMARY KEY,
  due_at        timestamptz,   -- the next reminder, or the deadline
  waiting_since timestamptz,   -- for an answer from another service
  bytes         int  NOT NULL, -- of the purchase, so that a batch or a page knows its size before it reads
  status        text COLLATE "C" NOT NULL,
  provider      text NOT NULL,
  state         text NOT NULL, -- JSON
    opening       text NOT NULL  -- a line of JSON for each thing that happened until it left PENDING
) WITH (autovacuum_vacuum_scale_factor = 0.02);
CREATE INDEX ON progress (status, order_id);
CREATE INDEX ON progress (due_at) WHERE due_at IS NOT NULL;

-- Append-only: the rest of each order's timeline. Its opening rides on progress, which is written then anyway.
CREATE TABLE history (
  order_id uuid        NOT NULL,
  seq      bigint      GENERATED ALWAYS AS IDENTITY (CACHE 100),
  at       timestamptz NOT NULL,
  service  text        NOT NULL,
  event    text        NOT NULL,
  actor    text,
  detail   text,
  PRIMARY KEY (order_id, seq)
);

-- Append-only: shipments, line cancellations, returns and refunds.
CREATE TABLE amendments (
  order_id  uuid NOT NULL,
  kind      text NOT NULL,
  id        uuid NOT NULL,
  amendment text NOT NULL, -- JSON
  PRIMARY KEY (order_id, kind, id)
);

-- The key pair with which the payment service sends client secrets here.
CREATE TABLE seal (
  only_row    boolean PRIMARY KEY DEFAULT true CHECK (only_row),
  public_key  text NOT NULL,
  private_key text NOT NULL
);
