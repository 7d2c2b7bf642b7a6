apiVersion: apps/v1
kind: Deployment
metadata: { name: tunlo }
spec:
  # The autoscaler sets the number of replicas.
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # Five seconds to leave the Service, then up to twenty to drain.
      terminationGracePeriodSeconds: 30
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: {} }
      containers:
        - name: tunlo
          image: tunlo
          command: [node]
          args: []
          env:
            - { name: METRICS_PORT, value: "9464" }
          envFrom:
            - configMapRef: { name: services }
            - secretRef: { name: its-own }
          ports:
            - { name: http, containerPort: 8080 }
            - { name: metrics, containerPort: 9464 }
          # A migration runs before the port opens.
          startupProbe: { httpGet: { path: /healthz, port: http }, periodSeconds: 2, failureThreshold: 300 }
          livenessProbe: { httpGet: { path: /healthz, port: http }, timeoutSeconds: 5, failureThreshold: 6 }
          readinessProbe: { httpGet: { path: /readyz, port: http }, periodSeconds: 5, timeoutSeconds: 5 }
          lifecycle:
            preStop: { sleep: { seconds: 5 } }
          resources:
            requests: { cpu: 200m, memory: 192Mi }
            limits: { cpu: "2", memory: 768Mi }
---
apiVersion: v1
kind: Service
metadata: { name: tunlo }
spec:
  ports:
    - { name: http, port: 8080, targetPort: http }
---
# Prometheus finds each replica through this name, ready or not.
apiVersion: v1
kind: Service
metadata: { name: metrics }
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  ports:
    - { name: metrics, port: 9464 }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: tunlo }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: tunlo }
  minReplicas: 2
  maxReplicas: 8
  metrics:
    # Node works on one core, so a replica is busy well before it has used a whole one.
    - type: Resource
      resource: { name: cpu, target: { type: AverageValue, averageValue: 500m } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: tunlo }
spec:
  maxUnavailable: 1
  selector: { matchLabels: {} }
