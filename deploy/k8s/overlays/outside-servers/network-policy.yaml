# Add a `to` with the servers' addresses, if they are fixed.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: outside-servers }
spec:
  podSelector: {}
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 27017 }, { port: 4222 }]
