# Tunlo's own processes. An overlay adds the secrets, the image, the host name, and MongoDB and NATS.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespace.yaml
  - auth
  - catalogue
  - cart
  - agent
  - settlement
  - notification
  - bff
  - tools.yaml
  - ingress.yaml
  - network-policies.yaml
configMapGenerator:
  - name: services
    literals: [NATS_REPLICAS=3]
  - name: addresses
    literals:
      - AUTH_URLS=http://tunlo-auth:8080
      - CATALOGUE_URLS=http://tunlo-catalogue:8080
      - CART_URLS=http://tunlo-cart:8080
      - AGENT_URLS=http://tunlo-agent:8080
      - SETTLEMENT_URLS=http://tunlo-settlement:8080
      - NOTIFICATION_URLS=http://tunlo-notification:8080
patches:
  - target: { kind: Deployment }
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/securityContext
        value:
          runAsNonRoot: true
          readOnlyRootFilesystem: true
          allowPrivilegeEscalation: false
          capabilities: { drop: [ALL] }
          seccompProfile: { type: RuntimeDefault }
