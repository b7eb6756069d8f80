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
                configMapKeyRef: {name: databases, key: payments}
            - name: QUARKUS_DATASOURCE_USERNAME
              valueFrom:
                secretKeyRef: {name: payments-db-app, key: username}
            - name: QUARKUS_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: payments-db-app, key: password}
            - name: KAFKA_SASL_JAAS_CONFIG
              valueFrom:
                secretKeyRef: {name: payments-kafka, key: sasl.jaas.config}
            - name: CHECKSTAND_STRIPE_SECRET_KEY
              valueFrom:
                secretKeyRef: {name: stripe, key: secret-key, optional: true}
            - name: CHECKSTAND_STRIPE_WEBHOOK_SECRET
              valueFrom:
                secretKeyRef: {name: stripe, key: webhook-secret, optional: true}
          volumeMounts:
            - {name: database-ca, mountPath: /etc/database, readOnly: true}
      volumes:
        - name: database-ca
          secret:
            secretName: payments-db-ca
            items:
              - {key: ca.crt, path: ca.crt}
