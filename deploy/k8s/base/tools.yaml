apiVersion: batch/v1
kind: CronJob
metadata: { name: reconciler }
spec:
  schedule: 17 */6 * * *
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      # A difference fails the job, and trying again would not remove it.
      backoffLimit: 0
      activeDeadlineSeconds: 7200
      template:
        metadata:
          labels: { app.kubernetes.io/name: reconciler, app.kubernetes.io/component: tool }
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          enableServiceLinks: false
          containers:
            - name: tunlo
              image: tunlo
              command: [tunlo, reconcile]
              envFrom:
                - configMapRef: { name: addresses }
                - secretRef: { name: reconciler }
              resources:
                requests: { cpu: 100m, memory: 128Mi }
                limits: { cpu: "1", memory: 512Mi }
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: { drop: [ALL] }
                seccompProfile: { type: RuntimeDefault }
---
# For `kubectl exec deploy/tools -- tunlo <command>`. Whoever can do that is an operator, and can read all the data.
apiVersion: apps/v1
kind: Deployment
metadata: { name: tools }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: tools }
  template:
    metadata:
      labels: { app.kubernetes.io/name: tools, app.kubernetes.io/component: tool }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 1
      containers:
        - name: tunlo
          image: tunlo
          command: [sleep, infinity]
          env:
            - { name: BFF_URLS, value: "http://tunlo-bff:8080" }
          envFrom:
            - configMapRef: { name: addresses }
            - secretRef: { name: tools }
          resources:
            requests: { cpu: 10m, memory: 32Mi }
            limits: { cpu: "1", memory: 512Mi }
