apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namePrefix: inventory-
resources:
  - ../database
patches:
  - target: {kind: Cluster}
    patch: |
      - op: add
        path: /spec/bootstrap
        value:
          initdb:
            database: inventory
            owner: inventory
            postInitSQL: [ALTER ROLE inventory REPLICATION]
