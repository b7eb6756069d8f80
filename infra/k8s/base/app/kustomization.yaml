# What the four apps have in common. Each adds its name, its image and its settings.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - app.yaml
