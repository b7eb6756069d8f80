apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: db
spec:
  instances: 3
  storage: {size: 50Gi}
  resources:
    requests: {cpu: "1", memory: 2Gi}
    limits: {memory: 2Gi}
  postgresql:
    # A commit is on two servers before anyone hears of it.
    synchronous: {method: any, number: 1, dataDurability: required}
    parameters:
      wal_level: logical
      shared_buffers: 512MB
      # A slot that falls further behind is dropped, and the relay republishes from the outbox.
      max_slot_wal_keep_size: 10GB
      hot_standby_feedback: "on"
      sync_replication_slots: "on"
  replicationSlots:
    highAvailability:
      enabled: true
      # Also keeps the relay from publishing a commit that a failover could still undo.
      synchronizeLogicalDecoding: true
