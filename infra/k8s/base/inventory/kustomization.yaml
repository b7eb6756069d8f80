apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -inventory
labels:
  - pairs:
      app.kubernetes.io/name: inventory
    includeSelectors: true
resources:
  - ../service
images:
  - {name: app, newName: checkstand/inventory-service, newTag: 0.1.0-SNAPSHOT}
patches:
  - path: settings.yaml
