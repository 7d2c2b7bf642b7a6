apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../process]
nameSuffix: -agent
labels:
  - { pairs: { app.kubernetes.io/name: agent }, includeSelectors: true }
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/args, value: [dist/agent.js] }
      - { op: replace, path: /spec/template/spec/containers/0/envFrom/1/secretRef/name, value: agent }
      - { op: add, path: /spec/template/spec/containers/0/env/-, value: { name: UNIQUE_IDENTITY_NUMBERS, value: "true" } }
