# What the six services and the BFF have in common. Each one's folder names it and picks its program and Secret.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [process.yaml]
labels:
  - { pairs: { app.kubernetes.io/component: process }, includeSelectors: true }
