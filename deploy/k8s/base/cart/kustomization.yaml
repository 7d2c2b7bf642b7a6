apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../process]
nameSuffix: -cart
labels:
  - { pairs: { app.kubernetes.io/name: cart }, includeSelectors: true }
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/args, value: [dist/cart.js] }
      - { op: replace, path: /spec/template/spec/containers/0/envFrom/1/secretRef/name, value: cart }
      - { op: add, path: /spec/template/spec/containers/0/env/-, value: { name: WALK_IN_NO_CODE_DAILY_NAIRA, value: "25000" } }
