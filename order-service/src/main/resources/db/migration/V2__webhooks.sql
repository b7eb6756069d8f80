CREATE TABLE webhook_endpoints (
  id         uuid PRIMARY KEY,
  url        text        NOT NULL,
  secret     text        NOT NULL,
  types      text        NOT NULL, -- JSON; none means all
  created_by text        NOT NULL,
  created_at timestamptz NOT NULL
);

-- The delivery log. It keeps the URL, so that it still reads after an endpoint is removed.
CREATE TABLE webhook_deliveries (
  id          uuid PRIMARY KEY, -- also the webhook-id, the same in every attempt
  endpoint_id uuid        NOT NULL,
  order_id    uuid        NOT NULL,
  created_at  timestamptz NOT NULL,
  failures    int         NOT NULL DEFAULT 0, -- since it was last asked for
  status      text COLLATE "C" NOT NULL DEFAULT 'PENDING',
  url         text        NOT NULL,
  type        text        NOT NULL,
  payload     text        NOT NULL,
  attempts    text        NOT NULL DEFAULT '[]' -- JSON
);
CREATE INDEX ON webhook_deliveries (status, id);
CREATE INDEX ON webhook_deliveries (order_id, id);
