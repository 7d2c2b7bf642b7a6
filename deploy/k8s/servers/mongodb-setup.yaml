apiVersion: batch/v1
kind: Job
metadata: { name: mongodb-setup }
spec:
  # A Job cannot be changed, so it removes itself and the next apply makes it anew.
  ttlSecondsAfterFinished: 60
  template:
    metadata:
      labels: { app.kubernetes.io/name: mongodb-setup }
    spec:
      restartPolicy: OnFailure
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext: { runAsNonRoot: true, seccompProfile: { type: RuntimeDefault } }
      containers:
        - name: tunlo
          image: tunlo
          command: [tunlo, setup-mongodb]
          args:
            - --member=mongodb-0.mongodb-members:27017
            - --member=mongodb-1.mongodb-members:27017
            - --member=mongodb-2.mongodb-members:27017
          envFrom:
            - secretRef: { name: mongodb-setup }
          resources:
            requests: { cpu: 50m, memory: 128Mi }
            limits: { cpu: "1", memory: 256Mi }
          securityContext:
            { readOnlyRootFilesystem: true, allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
