# Three durable daemons on a three-server NATS cluster: kubectl apply -k deploy
# It reads .env, which `new-secrets` prints.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: shotcaller
resources: [kubernetes/namespace.yaml, kubernetes/nats.yaml, kubernetes/shotcaller.yaml]
images:
  # Build deploy/Dockerfile, push it, and name it here.
  - { name: shotcaller, newName: registry.example/shotcaller, newTag: 0.1.0 }
configMapGenerator:
  - { name: shotcaller, files: [shotcaller.toml] }
  - { name: nats, files: [nats/server.conf, nats/cluster.conf] }
secretGenerator:
  - { name: shotcaller, envs: [.env] }
