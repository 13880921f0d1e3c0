groups:
  - name: shotcaller
    rules:
      - alert: ShotcallerDown
        expr: up{job="shotcaller"} == 0
        for: 1m
        labels: { severity: critical }
        annotations: { summary: "Prometheus cannot scrape this daemon. It is down, or the token is wrong." }
      - alert: ShotcallerAbsent
        expr: absent(up{job="shotcaller"})
        for: 5m
        labels: { severity: critical }
        annotations: { summary: "Prometheus knows of no daemon." }
      # A daemon that has never had a broker does not miss it.
      - alert: ShotcallerBrokerLost
        expr: >-
          shotcaller_nats_connected == 0
          and max_over_time(shotcaller_nats_connected[1d]) + shotcaller_durable > 0
        for: 1m
        labels: { severity: critical }
        annotations: { summary: "This daemon is cut off from NATS." }
      - alert: ShotcallerEventsLost
        expr: increase(shotcaller_nats_dropped_total[5m]) > 0
        labels: { severity: critical }
        annotations: { summary: "Events from core NATS were lost to overload. Add capacity, or use --durable." }
      - alert: ShotcallerFallingBehind
        expr: max by (instance) (shotcaller_consumer_lag) > 10000
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "Events wait in JetStream, so cuts are late. Add daemons." }
      - alert: ShotcallerNoOwner
        expr: sum(shotcaller_partitions_owned) == 0 and max(shotcaller_durable) == 1
        for: 1m
        labels: { severity: critical }
        annotations: { summary: "No daemon owns a partition, so nothing is directed. Check JetStream." }
      - alert: ShotcallerFailovers
        expr: >-
          sum by (instance) (increase(shotcaller_failovers_total[15m])) > 0
          and sum by (instance) (increase(shotcaller_failovers_total[15m] offset 15m)) > 0
        labels: { severity: warning }
        annotations: { summary: "Partitions keep failing over. Look for restarts, or an unsteady network." }
      - alert: ShotcallerSlowDecisions
        expr: histogram_quantile(0.99, sum by (instance, le) (rate(shotcaller_decision_seconds_bucket[5m]))) > 0.1
        for: 5m
        labels: { severity: warning }
        annotations: { summary: "More than 1% of decisions take over 100 ms." }
      - alert: ShotcallerEventsRefused
        expr: >-
          sum by (instance) (rate(shotcaller_events_refused_total[5m]))
          > 0.05 * sum by (instance) (rate(shotcaller_events_total[5m]))
        for: 10m
        labels: { severity: warning }
        annotations: { summary: "More than 5% of events are refused. The log gives examples." }
      - alert: ShotcallerAtLimit
        expr: sum by (instance) (rate(shotcaller_requests_refused_total{reason=~"rate|memory|connections"}[5m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations: { summary: "The port is turning requests away at one of its limits." }
      - alert: ShotcallerBadTokens
        expr: sum by (instance) (rate(shotcaller_requests_refused_total{reason="token"}[5m])) > 1
        for: 10m
        labels: { severity: warning }
        annotations: { summary: "Requests keep coming with no valid token." }
      - alert: ShotcallerWatchersDropped
        expr: increase(shotcaller_watchers_lagged_total[5m]) > 0
        for: 10m
        labels: { severity: warning }
        annotations: { summary: "Watchers keep falling too far behind." }
      - alert: ShotcallerRecordingLost
        expr: increase(shotcaller_recording_lost_total[5m]) > 0
        labels: { severity: warning }
        annotations: { summary: "Events went unrecorded. The disk is slow or full." }
      - alert: ShotcallerStyleBroken
        expr: sum by (instance) (increase(shotcaller_style_reloads_total{result="failed"}[15m])) > 0
        labels: { severity: warning }
        annotations: { summary: "A changed style file could not be read, so the old one is in force." }
