apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../process]
nameSuffix: -notification
labels:
  - { pairs: { app.kubernetes.io/name: notification }, includeSelectors: true }
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/args, value: [dist/notification.js] }
      - { op: replace, path: /spec/template/spec/containers/0/envFrom/1/secretRef/name, value: notification }
