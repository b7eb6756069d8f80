CREATE TABLE appointments (
  id      uuid PRIMARY KEY,
  slot    timestamptz NOT NULL UNIQUE,
  patient text        NOT NULL
);
