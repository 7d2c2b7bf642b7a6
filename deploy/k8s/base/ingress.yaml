apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: tunlo }
spec:
  tls:
    - { hosts: [tunlo.example], secretName: tunlo-tls }
  rules:
    - host: tunlo.example
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: tunlo-bff, port: { name: http } }
