apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namePrefix: payments-
resources:
  - ../database
patches:
  - target: {kind: Cluster}
    patch: |
      - op: add
        path: /spec/bootstrap
        value:
          initdb:
            database: payments
            owner: payments
            postInitSQL: [ALTER ROLE payments REPLICATION]
