apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkstand
spec:
  template:
    spec:
      containers:
        - name: app
          env:
            - name: QUARKUS_DATASOURCE_JDBC_URL
              valueFrom:
                configMapKeyRef: {name: databases, key: inventory}
            - name: QUARKUS_DATASOURCE_USERNAME
              valueFrom:
                secretKeyRef: {name: inventory-db-app, key: username}
            - name: QUARKUS_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: inventory-db-app, key: password}
            - name: KAFKA_SASL_JAAS_CONFIG
              valueFrom:
                secretKeyRef: {name: inventory-kafka, key: sasl.jaas.config}
          volumeMounts:
            - {name: database-ca, mountPath: /etc/database, readOnly: true}
      volumes:
        - name: database-ca
          secret:
            secretName: inventory-db-ca
            items:
              - {key: ca.crt, path: ca.crt}
