apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../process]
nameSuffix: -settlement
labels:
  - { pairs: { app.kubernetes.io/name: settlement }, includeSelectors: true }
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/args, value: [dist/settlement.js] }
      - { op: replace, path: /spec/template/spec/containers/0/envFrom/1/secretRef/name, value: settlement }
      - { op: add, path: /spec/template/spec/containers/0/env/-, value: { name: STAFF_DAILY_LIMIT_NAIRA, value: "1000000" } }
