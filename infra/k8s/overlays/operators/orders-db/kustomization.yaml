apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namePrefix: orders-
resources:
  - ../database
patches:
  - target: {kind: Cluster}
    patch: |
      - op: add
        path: /spec/bootstrap
        value:
          initdb:
            database: orders
            owner: orders
            postInitSQL: [ALTER ROLE orders REPLICATION]
