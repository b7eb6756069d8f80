# A service can write only to its own topic.
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: orders-kafka
  labels:
    strimzi.io/cluster: kafka
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - resource: {type: topic, name: checkstand.orders}
        operations: [Write]
      - resource: {type: topic, name: checkstand., patternType: prefix}
        operations: [Read]
      - resource: {type: group, name: order-service}
        operations: [Read]
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: inventory-kafka
  labels:
    strimzi.io/cluster: kafka
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - resource: {type: topic, name: checkstand.inventory}
        operations: [Write]
      - resource: {type: topic, name: checkstand., patternType: prefix}
        operations: [Read]
      - resource: {type: group, name: inventory-service}
        operations: [Read]
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: payments-kafka
  labels:
    strimzi.io/cluster: kafka
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - resource: {type: topic, name: checkstand.payments}
        operations: [Write]
      - resource: {type: topic, name: checkstand., patternType: prefix}
        operations: [Read]
      - resource: {type: group, name: payment-service}
        operations: [Read]
