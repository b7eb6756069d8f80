apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -console
labels:
  - pairs:
      app.kubernetes.io/name: console
    includeSelectors: true
resources:
  - ../app
images:
  - {name: app, newName: checkstand/console, newTag: 0.1.0-SNAPSHOT}
patches:
  - path: settings.yaml
