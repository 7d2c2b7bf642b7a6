apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../process]
nameSuffix: -auth
labels:
  - { pairs: { app.kubernetes.io/name: auth }, includeSelectors: true }
patches:
  - target: { kind: Deployment }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/args, value: [dist/auth.js] }
      - { op: replace, path: /spec/template/spec/containers/0/envFrom/1/secretRef/name, value: auth }
      - { op: add, path: /spec/template/spec/containers/0/env/-, value: { name: ADDRESS_LIMIT_PER_HOUR, value: "600" } }
      - { op: add, path: /spec/template/spec/containers/0/env/-, value: { name: STAFF_SECOND_FACTOR, value: "required" } }
      - { op: add, path: /spec/template/spec/containers/0/env/-, value: { name: STAFF_IDLE_MINUTES, value: "30" } }
      - { op: add, path: /spec/template/spec/containers/0/env/-, value: { name: REFUSE_COMMON_PASSWORDS, value: "true" } }
