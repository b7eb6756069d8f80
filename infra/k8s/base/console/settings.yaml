apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkstand
spec:
  template:
    spec:
      containers:
        - name: app
          resources:
            requests:
              cpu: 100m
              memory: 512Mi
            limits:
              memory: 512Mi
          env:
            - {name: CHECKSTAND_CONSOLE_ORDERS_URL, value: "http://checkstand-orders"}
            - {name: CHECKSTAND_CONSOLE_INVENTORY_URL, value: "http://checkstand-inventory"}
            - {name: CHECKSTAND_CONSOLE_PAYMENTS_URL, value: "http://checkstand-payments"}
            - name: CHECKSTAND_CONSOLE_SECRET
              valueFrom:
                secretKeyRef: {name: console, key: secret}
