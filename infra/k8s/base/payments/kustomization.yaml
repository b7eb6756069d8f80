apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -payments
labels:
  - pairs:
      app.kubernetes.io/name: payments
    includeSelectors: true
resources:
  - ../service
images:
  - {name: app, newName: checkstand/payment-service, newTag: 0.1.0-SNAPSHOT}
patches:
  - path: settings.yaml
