CREATE TABLE jobs (
  due_at    timestamptz NOT NULL, -- while leased: when the lease runs out
  asked_for timestamptz,          -- while leased: when it was asked to run again
  lease     uuid,
  failures  int         NOT NULL DEFAULT 0,
  priority  int         NOT NULL, -- 0 goes first
  kind      text COLLATE "C",
  key       text COLLATE "C",
  lane      text COLLATE "C" NOT NULL,
  trace     text,                 -- the W3C traceparent of whatever last scheduled it
  PRIMARY KEY (kind, key)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 10000); -- Most rows sleep; a few churn.
CREATE INDEX ON jobs (kind, lane, priority, due_at);
