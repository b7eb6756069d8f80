# Run with: promtool test rules alerts.test.yaml
# Each series is healthy for an hour, then not. Its alert must be quiet first, and then fire.
rule_files: [alerts.yaml]
tests:
  - interval: 1m
    input_series:
      - {series: 'checkstand_relay_heartbeat_age_seconds{job="shop"}', values: 2+0x59 45+0x40}
    alert_rule_test:
      - {eval_time: 59m, alertname: CheckstandRelayStalled}
      - eval_time: 62m
        alertname: CheckstandRelayStalled
        exp_alerts:
          - exp_labels: {job: shop, severity: page}
            exp_annotations:
              summary: "Events of shop are not reaching Kafka"
              runbook_url: docs/runbook.md#relay-stalled
  - interval: 1m
    input_series:
      - {series: 'checkstand_relay_retained_wal_bytes{job="shop"}', values: 1000000+0x59 3000000000+0x40}
    alert_rule_test:
      - {eval_time: 59m, alertname: CheckstandWalRetained}
      - eval_time: 66m
        alertname: CheckstandWalRetained
        exp_alerts:
          - exp_labels: {job: shop, severity: page}
            exp_annotations:
              summary: "The replication slot of shop holds back over 2 GiB of WAL"
              runbook_url: docs/runbook.md#wal-retained
  - interval: 1m
    input_series:
      - {series: 'checkstand_inbox_lag_records{job="shop"}', values: 20000+0x59 60000+0x40}
    alert_rule_test:
      - {eval_time: 59m, alertname: CheckstandConsumersBehind}
      - eval_time: 66m
        alertname: CheckstandConsumersBehind
        exp_alerts:
          - exp_labels: {job: shop, severity: page}
            exp_annotations:
              summary: "The consumers of shop are far behind"
              runbook_url: docs/runbook.md#consumers-behind
  - interval: 1m
    input_series:
      - {series: 'checkstand_orders_overdue{job="shop"}', values: 0+0x59 1+0x40}
    alert_rule_test:
      - {eval_time: 59m, alertname: CheckstandOrdersOverdue}
      - eval_time: 62m
        alertname: CheckstandOrdersOverdue
        exp_alerts:
          - exp_labels: {job: shop, severity: page}
            exp_annotations:
              summary: "Orders have waited too long for inventory or payment"
              runbook_url: docs/runbook.md#orders-overdue
  - interval: 1m
    input_series:
      - {series: 'checkstand_orders_in_review{job="shop"}', values: 0+0x59 1+0x40}
    alert_rule_test:
      - {eval_time: 59m, alertname: CheckstandOrdersNeedReview}
      - eval_time: 71m
        alertname: CheckstandOrdersNeedReview
        exp_alerts:
          - exp_labels: {job: shop, severity: ticket}
            exp_annotations:
              summary: "Orders wait for an operator's review"
              runbook_url: docs/runbook.md#orders-need-review
  - interval: 1m
    input_series:
      - {series: 'checkstand_dead_letters_waiting{job="shop"}', values: 0+0x59 1+0x40}
    alert_rule_test:
      - {eval_time: 59m, alertname: CheckstandDeadLetters}
      - eval_time: 62m
        alertname: CheckstandDeadLetters
        exp_alerts:
          - exp_labels: {job: shop, severity: ticket}
            exp_annotations:
              summary: "shop has dead letters"
              runbook_url: docs/runbook.md#dead-letters
  - interval: 1m
    input_series:
      - {series: 'checkstand_refunds_failed{job="shop"}', values: 0+0x59 1+0x40}
    alert_rule_test:
      - {eval_time: 59m, alertname: CheckstandRefundsFailed}
      - eval_time: 62m
        alertname: CheckstandRefundsFailed
        exp_alerts:
          - exp_labels: {job: shop, severity: ticket}
            exp_annotations:
              summary: "Customers are owed refunds that failed"
              runbook_url: docs/runbook.md#refunds-failed
  - interval: 1m
    input_series:
      - {series: 'checkstand_webhooks_failed{job="shop"}', values: 7+0x59 8+0x40}
    alert_rule_test:
      - {eval_time: 59m, alertname: CheckstandWebhooksFailed}
      - eval_time: 62m
        alertname: CheckstandWebhooksFailed
        exp_alerts:
          - exp_labels: {job: shop, severity: ticket}
            exp_annotations:
              summary: "Webhook deliveries were given up in the last hour"
              runbook_url: docs/runbook.md#webhooks-failed
  - interval: 1m
    input_series:
      - {series: 'checkstand_database_idle_transaction_seconds{job="shop"}', values: 5+0x59 90+0x40}
    alert_rule_test:
      - {eval_time: 59m, alertname: CheckstandIdleTransaction}
      - eval_time: 62m
        alertname: CheckstandIdleTransaction
        exp_alerts:
          - exp_labels: {job: shop, severity: page}
            exp_annotations:
              summary: "A transaction idles in the database of shop"
              runbook_url: docs/runbook.md#idle-transaction
  - interval: 1m
    input_series:
      - {series: 'checkstand_database_dead_rows{job="shop"}', values: 1500000+0x59 3000000+0x40}
      - {series: 'checkstand_database_live_rows{job="shop"}', values: 10000000+0x100}
    alert_rule_test:
      - {eval_time: 59m, alertname: CheckstandBloat}
      - eval_time: 91m
        alertname: CheckstandBloat
        exp_alerts:
          - exp_labels: {job: shop, severity: ticket}
            exp_annotations:
              summary: "Vacuum is not keeping up in the database of shop"
              runbook_url: docs/runbook.md#bloat
  - interval: 1m
    input_series:
      - {series: 'checkstand_dead_letters_waiting{job="shop"}', values: 0+0x59 NaN NaN NaN NaN NaN}
    alert_rule_test:
      - {eval_time: 59m, alertname: CheckstandDatabaseUnreadable}
      - eval_time: 62m
        alertname: CheckstandDatabaseUnreadable
        exp_alerts:
          - exp_labels: {job: shop, severity: page}
            exp_annotations:
              summary: "shop cannot read its database"
              runbook_url: docs/runbook.md#database-unreadable
