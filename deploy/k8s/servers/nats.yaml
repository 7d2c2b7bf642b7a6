apiVersion: apps/v1
kind: StatefulSet
metadata: { name: nats }
spec:
  replicas: 3
  serviceName: nats-members
  podManagementPolicy: Parallel
  minReadySeconds: 20
  selector: { matchLabels: { app.kubernetes.io/name: nats } }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 10Gi } } }
  template:
    metadata:
      labels: { app.kubernetes.io/name: nats }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: { app.kubernetes.io/name: nats } }
      containers:
        - name: nats
          image: nats:2.14-alpine
          command:
            [
              nats-server,
              --jetstream,
              --store_dir,
              /data,
              --http_port,
              "8222",
              --config,
              /etc/nats/server.conf,
            ]
          args:
            - --name=$(POD)
            - --cluster_name=tunlo
            - --cluster=nats://cluster:$(CLUSTER_PASSWORD)@0.0.0.0:6222
            - --routes=nats://cluster:$(CLUSTER_PASSWORD)@nats-0.nats-members:6222,nats://cluster:$(CLUSTER_PASSWORD)@nats-1.nats-members:6222,nats://cluster:$(CLUSTER_PASSWORD)@nats-2.nats-members:6222
          env:
            - { name: POD, valueFrom: { fieldRef: { fieldPath: metadata.name } } }
          envFrom:
            - secretRef: { name: nats }
          ports:
            - { name: client, containerPort: 4222 }
            - { name: member, containerPort: 6222 }
            - { name: monitor, containerPort: 8222 }
          startupProbe:
            { httpGet: { path: /healthz, port: monitor }, periodSeconds: 5, failureThreshold: 120 }
          readinessProbe: { httpGet: { path: "/healthz?js-server-only=true", port: monitor } }
          livenessProbe:
            { httpGet: { path: "/healthz?js-enabled-only=true", port: monitor }, failureThreshold: 6 }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { cpu: "2", memory: 1Gi }
          securityContext:
            { readOnlyRootFilesystem: true, allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
          volumeMounts:
            - { name: data, mountPath: /data }
            - { name: config, mountPath: /etc/nats }
      volumes:
        - { name: config, configMap: { name: nats-config } }
---
apiVersion: v1
kind: Service
metadata: { name: nats }
spec:
  selector: { app.kubernetes.io/name: nats }
  ports: [{ name: client, port: 4222 }]
---
# The nodes must find each other before any of them is ready.
apiVersion: v1
kind: Service
metadata: { name: nats-members }
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: { app.kubernetes.io/name: nats }
  ports: [{ name: member, port: 6222 }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: nats }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app.kubernetes.io/name: nats } }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: nats }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: nats } }
  ingress:
    - from:
        - podSelector: { matchLabels: { app.kubernetes.io/component: process } }
      ports: [{ port: 4222 }]
    - from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: nats } }
      ports: [{ port: 6222 }]
    - from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: tools } }
      ports: [{ port: 8222 }]
