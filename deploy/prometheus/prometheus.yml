global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: shotcaller
    authorization:
      credentials_file: /run/secrets/prometheus_token
    static_configs:
      - targets: ["shotcaller:7420"]
