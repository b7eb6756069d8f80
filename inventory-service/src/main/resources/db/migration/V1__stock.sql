CREATE TABLE stock (
  sku       text COLLATE "C" PRIMARY KEY,
  on_hand   bigint NOT NULL,
  reserved  bigint NOT NULL CHECK (reserved >= 0),
  tolerated bigint NOT NULL CHECK (tolerated >= 0), -- a shortfall that someone recorded on purpose
  edition   bigint NOT NULL,                        -- how often on_hand has been written: the ETag
  movements bigint NOT NULL,                        -- the number of the latest movement
  CONSTRAINT never_oversold CHECK (reserved <= on_hand + tolerated)
) WITH (fillfactor = 30); -- Room for a row's next versions in its own page, which spares the index.

-- Append-only. A SKU's movements are numbered without gaps, and add up to its totals. A row is a run of up to 100 like
-- movements from one transaction, because a row and an index entry for each would cost more than all else here.
CREATE TABLE movement_runs (
    last            bigint      NOT NULL, -- the number of the run's last movement
    at              timestamptz NOT NULL DEFAULT now(),
    sku             text COLLATE "C" NOT NULL,
    kind            text        NOT NULL,
    on_hand_deltas  bigint[]    NOT NULL,
    reserved_deltas bigint[]    NOT NULL,
    order_ids       uuid[],
    actor           text,
    reason          text,
    PRIMARY KEY (sku, last)
) WITH (toast_tuple_target = 8160);

-- A SKU's movements, one a row, with a number above "after" and no higher than "up_to".
CREATE FUNCTION movements(of_sku text, after bigint, up_to bigint)
RETURNS TABLE (number bigint, at timestamptz, kind text, on_hand_delta bigint, reserved_delta bigint,
               order_id uuid, actor text, reason text)
LANGUAGE sql STABLE AS $$
    SELECT * FROM (
        SELECT last - cardinality(on_hand_deltas) + place AS number, at, kind, on_hand_delta, reserved_delta,
               order_id, actor, reason
        FROM (SELECT *, generate_series(1, cardinality(on_hand_deltas)) AS place, unnest(order_ids) AS order_id,
                     unnest(on_hand_deltas) AS on_hand_delta, unnest(reserved_deltas) AS reserved_delta
              FROM movement_runs WHERE sku = of_sku AND last > after AND last < up_to + 100) runs
    ) unpacked
    WHERE number > after AND number <= up_to
$$;

-- One row per order, never purged: it is what makes a late or replayed event harmless.
CREATE TABLE reservations (
  order_id      uuid PRIMARY KEY,
  order_version int  NOT NULL,
  status        text NOT NULL,
  items         text NOT NULL, -- JSON
  shortages     text NOT NULL  -- JSON
) WITH (toast_tuple_target = 8160); -- Compressing a row that fits its page costs more than it saves.
