# A durable daemon with NATS, Prometheus and Grafana on one machine. It reads .env, which `new-secrets` prints.
# Ports are published on loopback, since nothing here has TLS until you give it certificates.
name: shotcaller

services:
  shotcaller:
    build: { context: .., dockerfile: deploy/Dockerfile }
    command: [serve, --durable, --config, /etc/shotcaller/shotcaller.toml]
    environment:
      SHOTCALLER_NATS: nats://shotcaller:${NATS_DAEMON_PASSWORD:?run new-secrets}@nats:4222
      GAME_TOKEN: ${GAME_TOKEN:?}
      RENDERER_TOKEN: ${RENDERER_TOKEN:?}
      OPERATOR_TOKEN: ${OPERATOR_TOKEN:?}
      PROMETHEUS_TOKEN: ${PROMETHEUS_TOKEN:?}
    volumes: [./shotcaller.toml:/etc/shotcaller/shotcaller.toml:ro]
    ports: ["127.0.0.1:7420:7420"]
    depends_on: [nats]
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    ulimits: { nofile: 262144 }
    stop_grace_period: 15s
    restart: unless-stopped

  nats:
    image: nats:2.11-alpine
    command: [--config, /etc/nats/server.conf]
    environment:
      NATS_STORE: /data
      NATS_DAEMON_PASSWORD: ${NATS_DAEMON_PASSWORD:?}
      NATS_GAME_PASSWORD: ${NATS_GAME_PASSWORD:?}
      NATS_OPERATOR_PASSWORD: ${NATS_OPERATOR_PASSWORD:?}
    volumes: [./nats/server.conf:/etc/nats/server.conf:ro, nats:/data]
    ports: ["127.0.0.1:4222:4222"]
    restart: unless-stopped

  prometheus:
    image: prom/prometheus:v3.5.0
    secrets: [prometheus_token]
    volumes: [./prometheus:/etc/prometheus:ro, prometheus:/prometheus]
    ports: ["127.0.0.1:9090:9090"]
    restart: unless-stopped

  grafana:
    image: grafana/grafana:12.1.0
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/dashboards/shotcaller.json
    volumes:
      - ./grafana/datasource.yml:/etc/grafana/provisioning/datasources/shotcaller.yml:ro
      - ./grafana/provider.yml:/etc/grafana/provisioning/dashboards/shotcaller.yml:ro
      - ./grafana/dashboard.json:/etc/dashboards/shotcaller.json:ro
      - grafana:/var/lib/grafana
    ports: ["127.0.0.1:3000:3000"]
    depends_on: [prometheus]
    restart: unless-stopped

secrets:
  prometheus_token: { environment: PROMETHEUS_TOKEN }

volumes:
  nats:
  prometheus:
  grafana:
