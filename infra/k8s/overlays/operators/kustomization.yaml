# Kafka by Strimzi and PostgreSQL by CloudNativePG. They make the addresses and secrets that the base refers to.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: checkstand
resources:
  - ../../base
  - kafka.yaml
  - kafka-topics.yaml
  - kafka-users.yaml
  - orders-db
  - inventory-db
  - payments-db
