# Three nodes each of MongoDB and NATS, inside the cluster.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [mongodb.yaml, mongodb-setup.yaml, nats.yaml]
configMapGenerator:
  - { name: nats-config, files: [server.conf, jetstream.conf, users.conf] }
