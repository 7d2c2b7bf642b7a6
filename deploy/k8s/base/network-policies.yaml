# Nothing may be called unless a policy below allows it, and nothing may call out but to DNS and monitoring.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: default }
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - to:
        - podSelector: {}
        - namespaceSelector: { matchLabels: { tunlo/monitoring: "true" } }
    - ports:
        - { protocol: UDP, port: 53 }
        - { protocol: TCP, port: 53 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: edge-to-bff }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: bff } }
  ingress:
    - from:
        - namespaceSelector: { matchLabels: { tunlo/ingress: "true" } }
      ports: [{ port: http }]
---
# Services never call one another.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: callers-to-services }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/component: process } }
  ingress:
    - from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: bff } }
        - podSelector: { matchLabels: { app.kubernetes.io/component: tool } }
      ports: [{ port: http }]
    - from:
        - namespaceSelector: { matchLabels: { tunlo/monitoring: "true" } }
      ports: [{ port: metrics }]
---
# Paystack, Termii and the mail server.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: providers }
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/name, operator: In, values: [settlement, notification] }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 443 }, { port: 465 }, { port: 587 }]
