apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: nats
spec:
  replicas: 3
  serviceName: nats
  # No server is ready until it has a peer.
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app: nats }
  template:
    metadata:
      labels: { app: nats }
    spec:
      automountServiceAccountToken: false
      # Kubernetes would otherwise add variables of its own that begin NATS_.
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
            matchLabels: { app: nats }
      containers:
        - name: nats
          image: nats:2.11-alpine
          args:
            - --config=/etc/nats/cluster.conf
            - --name=$(POD)
            - --http_port=8222
            - --routes=$(ROUTE)@nats-0.nats:6222,$(ROUTE)@nats-1.nats:6222,$(ROUTE)@nats-2.nats:6222
          ports:
            - { name: client, containerPort: 4222 }
            - { name: route, containerPort: 6222 }
            - { name: monitor, containerPort: 8222 }
          env:
            - name: NATS_DAEMON_PASSWORD
              valueFrom: { secretKeyRef: { name: shotcaller, key: NATS_DAEMON_PASSWORD } }
            - name: NATS_GAME_PASSWORD
              valueFrom: { secretKeyRef: { name: shotcaller, key: NATS_GAME_PASSWORD } }
            - name: NATS_OPERATOR_PASSWORD
              valueFrom: { secretKeyRef: { name: shotcaller, key: NATS_OPERATOR_PASSWORD } }
            - name: NATS_ROUTE_PASSWORD
              valueFrom: { secretKeyRef: { name: shotcaller, key: NATS_ROUTE_PASSWORD } }
            - name: POD
              valueFrom: { fieldRef: { fieldPath: metadata.name } }
            - { name: ROUTE, value: "nats://route:$(NATS_ROUTE_PASSWORD)" }
            - { name: NATS_STORE, value: /data }
            - { name: NATS_CLUSTER_LISTEN, value: "6222" }
          livenessProbe:
            httpGet: { path: "/healthz?js-enabled-only=true", port: monitor }
            initialDelaySeconds: 30
          readinessProbe:
            httpGet: { path: /healthz, port: monitor }
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { memory: 4Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: config, mountPath: /etc/nats }
            - { name: data, mountPath: /data }
      volumes:
        - name: config
          configMap: { name: nats }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 50Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: nats
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: { app: nats }
  ports:
    - { name: client, port: 4222 }
    - { name: route, port: 6222 }
---
# The monitoring port asks for no password, so only the kubelet reaches it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: nats
spec:
  podSelector:
    matchLabels: { app: nats }
  ingress:
    - ports: [{ port: client }]
    - ports: [{ port: route }]
      from:
        - podSelector:
            matchLabels: { app: nats }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: nats
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: nats }
