apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: checkstand.orders
  labels:
    strimzi.io/cluster: kafka
spec: {partitions: 4, replicas: 3}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: checkstand.inventory
  labels:
    strimzi.io/cluster: kafka
spec: {partitions: 4, replicas: 3}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: checkstand.payments
  labels:
    strimzi.io/cluster: kafka
spec: {partitions: 4, replicas: 3}
