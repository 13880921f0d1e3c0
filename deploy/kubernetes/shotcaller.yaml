apiVersion: apps/v1
kind: Deployment
metadata:
  name: shotcaller
spec:
  replicas: 3
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app: shotcaller }
  template:
    metadata:
      labels: { app: shotcaller }
    spec:
      automountServiceAccountToken: false
      # Kubernetes would otherwise add variables of its own that begin SHOTCALLER_.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        fsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app: shotcaller }
      containers:
        - name: shotcaller
          image: shotcaller
          args: [serve, --durable, --config, /etc/shotcaller/shotcaller.toml]
          ports:
            - { name: api, containerPort: 7420 }
          env:
            - name: GAME_TOKEN
              valueFrom: { secretKeyRef: { name: shotcaller, key: GAME_TOKEN } }
            - name: RENDERER_TOKEN
              valueFrom: { secretKeyRef: { name: shotcaller, key: RENDERER_TOKEN } }
            - name: OPERATOR_TOKEN
              valueFrom: { secretKeyRef: { name: shotcaller, key: OPERATOR_TOKEN } }
            - name: PROMETHEUS_TOKEN
              valueFrom: { secretKeyRef: { name: shotcaller, key: PROMETHEUS_TOKEN } }
            - name: NATS_DAEMON_PASSWORD
              valueFrom: { secretKeyRef: { name: shotcaller, key: NATS_DAEMON_PASSWORD } }
            - name: SHOTCALLER_NATS
              value: nats://shotcaller:$(NATS_DAEMON_PASSWORD)@nats-0.nats,nats://nats-1.nats,nats://nats-2.nats
          # With a certificate in the config, add `scheme: HTTPS` to both.
          livenessProbe:
            httpGet: { path: /healthz, port: api }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: api }
            periodSeconds: 2
            timeoutSeconds: 2
          resources:
            requests: { cpu: "1", memory: 512Mi }
            limits: { memory: 4Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: config, mountPath: /etc/shotcaller/shotcaller.toml, subPath: shotcaller.toml }
      volumes:
        - name: config
          configMap: { name: shotcaller }
---
# Any daemon serves any scene, so clients need no affinity.
apiVersion: v1
kind: Service
metadata:
  name: shotcaller
spec:
  selector: { app: shotcaller }
  ports:
    - { name: api, port: 7420, targetPort: api }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: shotcaller
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: shotcaller }
