# Prometheus alert rules. They assume one job per service. Each runbook path is relative to the project's root.
groups:
  - name: checkstand
    rules:
      - alert: CheckstandRelayStalled
        expr: max by (job) (checkstand_relay_heartbeat_age_seconds) > 30
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "Events of {{ $labels.job }} are not reaching Kafka"
          runbook_url: docs/runbook.md#relay-stalled
      - alert: CheckstandWalRetained
        expr: max by (job) (checkstand_relay_retained_wal_bytes) > 2 * 1024 ^ 3
        for: 5m
        labels: {severity: page}
        annotations:
          summary: "The replication slot of {{ $labels.job }} holds back over 2 GiB of WAL"
          runbook_url: docs/runbook.md#wal-retained
      - alert: CheckstandConsumersBehind
        expr: max by (job) (checkstand_inbox_lag_records) > 50000
        for: 5m
        labels: {severity: page}
        annotations:
          summary: "The consumers of {{ $labels.job }} are far behind"
          runbook_url: docs/runbook.md#consumers-behind
      - alert: CheckstandOrdersOverdue
        expr: max by (job) (checkstand_orders_overdue) > 0
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "Orders have waited too long for inventory or payment"
          runbook_url: docs/runbook.md#orders-overdue
      - alert: CheckstandOrdersNeedReview
        expr: max by (job) (checkstand_orders_in_review) > 0
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "Orders wait for an operator's review"
          runbook_url: docs/runbook.md#orders-need-review
      - alert: CheckstandDeadLetters
        expr: max by (job) (checkstand_dead_letters_waiting) > 0
        for: 1m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.job }} has dead letters"
          runbook_url: docs/runbook.md#dead-letters
      - alert: CheckstandRefundsFailed
        expr: max by (job) (checkstand_refunds_failed) > 0
        for: 1m
        labels: {severity: ticket}
        annotations:
          summary: "Customers are owed refunds that failed"
          runbook_url: docs/runbook.md#refunds-failed
      - alert: CheckstandWebhooksFailed
        expr: max by (job) (delta(checkstand_webhooks_failed[1h])) > 0
        for: 1m
        labels: {severity: ticket}
        annotations:
          summary: "Webhook deliveries were given up in the last hour"
          runbook_url: docs/runbook.md#webhooks-failed
      - alert: CheckstandIdleTransaction
        expr: max by (job) (checkstand_database_idle_transaction_seconds) > 60
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "A transaction idles in the database of {{ $labels.job }}"
          runbook_url: docs/runbook.md#idle-transaction
      - alert: CheckstandBloat
        expr: max by (job) (checkstand_database_dead_rows > 1e6 and checkstand_database_dead_rows > checkstand_database_live_rows / 5)
        for: 30m
        labels: {severity: ticket}
        annotations:
          summary: "Vacuum is not keeping up in the database of {{ $labels.job }}"
          runbook_url: docs/runbook.md#bloat
      # A gauge is NaN while its query fails, and only NaN differs from itself.
      - alert: CheckstandDatabaseUnreadable
        expr: count by (job) (checkstand_dead_letters_waiting != checkstand_dead_letters_waiting) > 0
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.job }} cannot read its database"
          runbook_url: docs/runbook.md#database-unreadable
