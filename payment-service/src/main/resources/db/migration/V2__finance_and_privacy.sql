CREATE INDEX ON ledger (at, number);
CREATE INDEX ON payments (customer_id) WHERE customer_id IS NOT NULL;
