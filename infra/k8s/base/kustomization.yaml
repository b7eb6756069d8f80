apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: checkstand
labels:
  - pairs:
      app.kubernetes.io/part-of: checkstand
    includeTemplates: true
resources:
  - namespace.yaml
  - orders
  - inventory
  - payments
  - console
  - ingress.yaml
  - network-policies.yaml
configMapGenerator:
  # Every setting here reaches all three services.
  - name: settings
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=kafka-kafka-bootstrap:9093
      - KAFKA_SECURITY_PROTOCOL=SASL_SSL
      - KAFKA_SASL_MECHANISM=SCRAM-SHA-512
      - KAFKA_SSL_TRUSTSTORE_TYPE=PEM
      - CHECKSTAND_LOG_JSON=true
  - name: databases
    literals:
      - orders=jdbc:postgresql://orders-db-rw/orders?sslmode=verify-full&sslrootcert=/etc/database/ca.crt
      - inventory=jdbc:postgresql://inventory-db-rw/inventory?sslmode=verify-full&sslrootcert=/etc/database/ca.crt
      - payments=jdbc:postgresql://payments-db-rw/payments?sslmode=verify-full&sslrootcert=/etc/database/ca.crt
