apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -orders
labels:
  - pairs:
      app.kubernetes.io/name: orders
    includeSelectors: true
resources:
  - ../service
images:
  - {name: app, newName: checkstand/order-service, newTag: 0.1.0-SNAPSHOT}
patches:
  - path: settings.yaml
