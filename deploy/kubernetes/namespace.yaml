apiVersion: v1
kind: Namespace
metadata:
  name: shotcaller
  labels:
    pod-security.kubernetes.io/enforce: restricted
