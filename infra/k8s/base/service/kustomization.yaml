# What the three services add to an app.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
labels:
  - pairs:
      app.kubernetes.io/component: service
    includeTemplates: true
resources:
  - ../app
patches:
  - path: settings.yaml
