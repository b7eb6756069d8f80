-- A row holds events that one transaction published, a line each, or else a heartbeat.
-- The partitions take turns, half a minute each, and are emptied by TRUNCATE, so nothing here bloats or needs a vacuum.
CREATE TABLE outbox (
  seq     bigserial,
  turn    int  NOT NULL DEFAULT (extract(epoch FROM now())::bigint / 30 % 3),
  xid     xid8 NOT NULL DEFAULT pg_current_xact_id(),
  events  text,
  horizon bigint, -- heartbeat: every transaction below this id had ended
  beat_at bigint  -- heartbeat: when, in epoch milliseconds
) PARTITION BY LIST (turn);
ALTER TABLE outbox ALTER events SET STORAGE EXTERNAL; -- Compressing it costs more than it saves.
CREATE INDEX ON outbox (seq);
CREATE TABLE outbox_0 PARTITION OF outbox FOR VALUES IN (0) WITH (autovacuum_vacuum_insert_threshold = -1);
CREATE TABLE outbox_1 PARTITION OF outbox FOR VALUES IN (1) WITH (autovacuum_vacuum_insert_threshold = -1);
CREATE TABLE outbox_2 PARTITION OF outbox FOR VALUES IN (2) WITH (autovacuum_vacuum_insert_threshold = -1);

CREATE PUBLICATION saga_kit FOR TABLE outbox WITH (publish = 'insert', publish_via_partition_root = true);

CREATE TABLE relay (
  only_row     boolean PRIMARY KEY DEFAULT true CHECK (only_row),
  owner        text,
  leased_until timestamptz NOT NULL DEFAULT '-infinity',
  watermark    xid8        NOT NULL DEFAULT '0', -- Kafka has every event of every transaction below this id
  beat_at      bigint                            -- of the last heartbeat that came through the slot
);
INSERT INTO relay DEFAULT VALUES;

-- The ids of handled events. The turn follows from the event's own time, so every copy meets the first one.
CREATE TABLE inbox (
  event_id uuid,
  turn     int,
  PRIMARY KEY (event_id, turn)
) PARTITION BY LIST (turn);
CREATE TABLE inbox_0 PARTITION OF inbox FOR VALUES IN (0) WITH (autovacuum_vacuum_insert_threshold = -1);
CREATE TABLE inbox_1 PARTITION OF inbox FOR VALUES IN (1) WITH (autovacuum_vacuum_insert_threshold = -1);
CREATE TABLE inbox_2 PARTITION OF inbox FOR VALUES IN (2) WITH (autovacuum_vacuum_insert_threshold = -1);
CREATE TABLE inbox_3 PARTITION OF inbox FOR VALUES IN (3) WITH (autovacuum_vacuum_insert_threshold = -1);
CREATE TABLE inbox_4 PARTITION OF inbox FOR VALUES IN (4) WITH (autovacuum_vacuum_insert_threshold = -1);
CREATE TABLE inbox_5 PARTITION OF inbox FOR VALUES IN (5) WITH (autovacuum_vacuum_insert_threshold = -1);

CREATE TABLE dead_letters (
  id              uuid PRIMARY KEY,
  digest          uuid        NOT NULL UNIQUE, -- a redelivered record is parked once
  direction       text        NOT NULL,
  topic           text        NOT NULL,
  kafka_partition int         NOT NULL,
  kafka_offset    bigint      NOT NULL,
  key             bytea,
  headers         text        NOT NULL,
  value           bytea,
  type            text,
  cause           text        NOT NULL,
  parked_at       timestamptz NOT NULL DEFAULT now(),
  status          text        NOT NULL DEFAULT 'WAITING',
  resolved_at     timestamptz,
  resolved_by     text,
  note            text
);
CREATE INDEX ON dead_letters (status, id);

-- Never purged: a key lives as long as what it created.
CREATE TABLE idempotency_keys (
  key         text COLLATE "C" PRIMARY KEY,
  fingerprint uuid    NOT NULL,
  refused     boolean NOT NULL,
  answer      text    NOT NULL
);
