apiVersion: apps/v1
kind: StatefulSet
metadata: { name: mongodb }
spec:
  replicas: 3
  serviceName: mongodb-members
  podManagementPolicy: Parallel
  minReadySeconds: 20
  selector: { matchLabels: { app.kubernetes.io/name: mongodb } }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 20Gi } } }
  template:
    metadata:
      labels: { app.kubernetes.io/name: mongodb }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        fsGroup: 999
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: { app.kubernetes.io/name: mongodb } }
      containers:
        - name: mongodb
          image: mongo:8.0
          # The first node makes the administrator, and the others copy it from there.
          command:
            - sh
            - -c
            - |
              [ "$HOSTNAME" = mongodb-0 ] || unset MONGO_INITDB_ROOT_USERNAME MONGO_INITDB_ROOT_PASSWORD
              (umask 077; echo "$REPLICA_SET_KEY" > /tmp/key)
              exec docker-entrypoint.sh mongod --replSet tunlo --bind_ip_all --keyFile /tmp/key --quiet \
                --wiredTigerCacheSizeGB 1.5 --setParameter minSnapshotHistoryWindowInSeconds=1800 \
                --setParameter transactionLifetimeLimitSeconds=15
          env:
            # The image turns this off, and MongoDB then fails on Linux 6.19 and later.
            - { name: GLIBC_TUNABLES, value: glibc.pthread.rseq=1 }
          envFrom:
            - secretRef: { name: mongodb }
          ports: [{ name: client, containerPort: 27017 }]
          startupProbe: { tcpSocket: { port: client }, periodSeconds: 5, failureThreshold: 120 }
          readinessProbe: { tcpSocket: { port: client } }
          livenessProbe: { tcpSocket: { port: client }, failureThreshold: 12 }
          resources:
            requests: { cpu: 500m, memory: 3Gi }
            limits: { cpu: "4", memory: 4Gi }
          securityContext:
            { readOnlyRootFilesystem: true, allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
          volumeMounts:
            - { name: data, mountPath: /data/db }
            - { name: scratch, mountPath: /tmp }
      volumes:
        - { name: scratch, emptyDir: {} }
---
apiVersion: v1
kind: Service
metadata: { name: mongodb }
spec:
  selector: { app.kubernetes.io/name: mongodb }
  ports: [{ name: client, port: 27017 }]
---
# The nodes must find each other before any of them is ready.
apiVersion: v1
kind: Service
metadata: { name: mongodb-members }
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: { app.kubernetes.io/name: mongodb }
  ports: [{ name: member, port: 27017 }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: mongodb }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app.kubernetes.io/name: mongodb } }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: mongodb }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: mongodb } }
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: NotIn, values: [bff, nats, reconciler] }
      ports: [{ port: 27017 }]
