apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../process]
nameSuffix: -bff
labels:
  - { pairs: { app.kubernetes.io/name: bff }, includeSelectors: true }
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/args, value: [dist/bff.js] }
      - { op: replace, path: /spec/template/spec/containers/0/envFrom/1/secretRef/name, value: bff }
      - { op: replace, path: /spec/template/spec/containers/0/envFrom/0/configMapRef/name, value: addresses }
      - { op: add, path: /spec/template/spec/containers/0/env/-, value: { name: TRUSTED_PROXIES, value: "1" } }
