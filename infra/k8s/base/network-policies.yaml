apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: nothing-but-dns
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/name, operator: In, values: [orders, inventory, payments, console]}
  policyTypes: [Ingress, Egress]
  egress:
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: services
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: service}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: console}
        # The ingress controller, Prometheus, or a storefront in this cluster.
        - namespaceSelector:
            matchLabels: {checkstand-client: "true"}
      ports:
        - port: http
  egress:
    - ports:
        - port: 5432 # PostgreSQL
        - port: 9093 # Kafka
        - port: 443 # Stripe, webhook receivers and the OIDC provider
        - port: 4317 # an OpenTelemetry collector
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: console
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: console}
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: service}
      ports:
        - port: http
