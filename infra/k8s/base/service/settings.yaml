apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkstand
spec:
  template:
    spec:
      containers:
        - name: app
          envFrom:
            - configMapRef: {name: settings}
          env:
            - name: CHECKSTAND_KEYS
              valueFrom:
                secretKeyRef: {name: api-keys, key: keys}
            - name: KAFKA_SSL_TRUSTSTORE_CERTIFICATES
              valueFrom:
                secretKeyRef: {name: kafka-cluster-ca-cert, key: ca.crt}
