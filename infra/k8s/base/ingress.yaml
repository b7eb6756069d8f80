# Lists what is public, so /q, /admin, /audit, /customers and the console are not.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: checkstand
spec:
  tls:
    - hosts: [checkstand.example.com]
      secretName: ingress-tls
  rules:
    - host: checkstand.example.com
      http:
        paths:
          - path: /orders
            pathType: Prefix
            backend:
              service: {name: checkstand-orders, port: {name: http}}
          - path: /webhooks
            pathType: Prefix
            backend:
              service: {name: checkstand-orders, port: {name: http}}
          - path: /stock
            pathType: Prefix
            backend:
              service: {name: checkstand-inventory, port: {name: http}}
          - path: /stock-export
            pathType: Prefix
            backend:
              service: {name: checkstand-inventory, port: {name: http}}
          - path: /reservations
            pathType: Prefix
            backend:
              service: {name: checkstand-inventory, port: {name: http}}
          - path: /wallets
            pathType: Prefix
            backend:
              service: {name: checkstand-payments, port: {name: http}}
          - path: /transfers
            pathType: Prefix
            backend:
              service: {name: checkstand-payments, port: {name: http}}
          - path: /payments
            pathType: Prefix
            backend:
              service: {name: checkstand-payments, port: {name: http}}
          - path: /ledger
            pathType: Prefix
            backend:
              service: {name: checkstand-payments, port: {name: http}}
          - path: /providers/stripe/webhook
            pathType: Prefix
            backend:
              service: {name: checkstand-payments, port: {name: http}}
