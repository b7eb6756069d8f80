CREATE TABLE stock (
  sku       text COLLATE "C" PRIMARY KEY,
  on_hand   bigint NOT NULL,
  reserved  bigint NOT NULL CHECK (reserved >= 0),
  tolerated bigint NOT NULL CHECK (tolerated >= 0), -- a shortfall that someone recorded on purpose
  edition   bigint NOT NULL,                        -- how often on_hand has been written: the ETag
  movements bigint NOT NULL,                        -- the number of the latest movement
  CONSTRAINT never_oversold CHECK (reserved <= on_hand + tolerated)
) WITH (fillfactor = 30); -- Room for a row's next versions in its own page, which spares the index.

-- Append-only. A SKU's movements are numbered without gaps, and add up to its totals.
CREATE TABLE movements (
  number         bigint      NOT NULL,
  on_hand_delta  bigint      NOT NULL,
  reserved_delta bigint      NOT NULL,
  at             timestamptz NOT NULL DEFAULT now(),
  order_id       uuid,
  sku            text COLLATE "C" NOT NULL,
  kind           text        NOT NULL,
  actor          text,
  reason         text,
  PRIMARY KEY (sku, number)
);

-- One row per order, never purged: it is what makes a late or replayed event harmless.
CREATE TABLE reservations (
  order_id      uuid PRIMARY KEY,
  order_version int  NOT NULL,
  status        text NOT NULL,
  items         text NOT NULL, -- JSON
  shortages     text NOT NULL  -- JSON
) WITH (toast_tuple_target = 8160); -- Compressing a row that fits its page costs more than it saves.
