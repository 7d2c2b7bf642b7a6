# Tunlo with a MongoDB and a NATS that someone else runs. Put your image and your host name here.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: tunlo
resources:
  - ../../base
  - network-policy.yaml
  - ../../../../secrets
images:
  - { name: tunlo, newName: registry.example/tunlo, newTag: 0.1.0 }
patches:
  - target: { kind: Ingress }
    patch: |
      - { op: replace, path: /spec/rules/0/host, value: tunlo.example }
      - { op: replace, path: /spec/tls/0/hosts/0, value: tunlo.example }
