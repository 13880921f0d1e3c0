apiVersion: 1
providers:
  - name: shotcaller
    type: file
    options: { path: /etc/dashboards }
