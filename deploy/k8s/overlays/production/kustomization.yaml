# Tunlo with its own MongoDB and NATS. Put your image and your host name here.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: tunlo
resources:
  - ../../base
  - ../../servers
  - ../../../../secrets
images:
  - { name: tunlo, newName: registry.example/tunlo, newTag: 0.1.0 }
patches:
  - target: { kind: Ingress }
    patch: |
      - { op: replace, path: /spec/rules/0/host, value: tunlo.example }
      - { op: replace, path: /spec/tls/0/hosts/0, value: tunlo.example }
  # For `tunlo doctor`.
  - target: { kind: Deployment, name: tools }
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env/-
        value:
          name: NATS_MONITOR_URLS
          value: http://nats-0.nats-members:8222,http://nats-1.nats-members:8222,http://nats-2.nats-members:8222
