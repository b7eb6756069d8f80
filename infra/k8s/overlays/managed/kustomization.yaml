# Kafka and PostgreSQL that someone else runs. Put your own addresses here.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: checkstand
resources:
  - ../../base
configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      # Another port than 9093 must also be opened in the network policy named services.
      - KAFKA_BOOTSTRAP_SERVERS=kafka-1.example.com:9093,kafka-2.example.com:9093,kafka-3.example.com:9093
      - KAFKA_SASL_MECHANISM=SCRAM-SHA-512
  - name: databases
    behavior: merge
    literals:
      - orders=jdbc:postgresql://orders.db.example.com/orders?sslmode=verify-full&sslrootcert=/etc/database/ca.crt
      - inventory=jdbc:postgresql://inventory.db.example.com/inventory?sslmode=verify-full&sslrootcert=/etc/database/ca.crt
      - payments=jdbc:postgresql://payments.db.example.com/payments?sslmode=verify-full&sslrootcert=/etc/database/ca.crt
