# promtool test rules alerts.test.yml
# In most cases one daemon should raise the alert, and one that looks much like it should not.
rule_files: [alerts.yml]
tests:
  - name: Down
    interval: 1m
    input_series:
      - { series: 'up{job="shotcaller",instance="sick"}', values: 0x30 }
      - { series: 'up{job="shotcaller",instance="well"}', values: 1x30 }
    alert_rule_test:
      - alertname: ShotcallerDown
        eval_time: 20m
        exp_alerts:
          - exp_labels: { instance: sick, job: shotcaller, severity: critical }
            exp_annotations: { summary: "Prometheus cannot scrape this daemon. It is down, or the token is wrong." }
  - name: Absent
    interval: 1m
    input_series:
      - { series: 'up{job="shotcaller"}', values: 1x5 stale }
    alert_rule_test:
      - alertname: ShotcallerAbsent
        eval_time: 20m
        exp_alerts:
          - exp_labels: { job: shotcaller, severity: critical }
            exp_annotations: { summary: "Prometheus knows of no daemon." }
      - { alertname: ShotcallerAbsent, eval_time: 4m, exp_alerts: [] }
  - name: BrokerLost
    interval: 1m
    input_series:
      - { series: 'shotcaller_nats_connected{instance="sick"}', values: 1 0x30 }
      - { series: 'shotcaller_nats_connected{instance="well"}', values: 0x30 }
      - { series: 'shotcaller_durable{instance="sick"}', values: 0x30 }
      - { series: 'shotcaller_durable{instance="well"}', values: 0x30 }
    alert_rule_test:
      - alertname: ShotcallerBrokerLost
        eval_time: 20m
        exp_alerts:
          - exp_labels: { instance: sick, severity: critical }
            exp_annotations: { summary: "This daemon is cut off from NATS." }
  - name: EventsLost
    interval: 1m
    input_series:
      - { series: 'shotcaller_nats_dropped_total{instance="sick"}', values: 0x17 9x12 }
      - { series: 'shotcaller_nats_dropped_total{instance="well"}', values: 9x30 }
    alert_rule_test:
      - alertname: ShotcallerEventsLost
        eval_time: 20m
        exp_alerts:
          - exp_labels: { instance: sick, severity: critical }
            exp_annotations: { summary: "Events from core NATS were lost to overload. Add capacity, or use --durable." }
  - name: FallingBehind
    interval: 1m
    input_series:
      - { series: 'shotcaller_consumer_lag{instance="sick"}', values: 20000x30 }
      - { series: 'shotcaller_consumer_lag{instance="well"}', values: 0x19 20000 0x9 }
    alert_rule_test:
      - alertname: ShotcallerFallingBehind
        eval_time: 20m
        exp_alerts:
          - exp_labels: { instance: sick, severity: critical }
            exp_annotations: { summary: "Events wait in JetStream, so cuts are late. Add daemons." }
  - name: NoOwner
    interval: 1m
    input_series:
      - { series: 'shotcaller_partitions_owned', values: 8x5 0x25 }
      - { series: 'shotcaller_durable', values: 1x30 }
    alert_rule_test:
      - alertname: ShotcallerNoOwner
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: "No daemon owns a partition, so nothing is directed. Check JetStream." }
      - { alertname: ShotcallerNoOwner, eval_time: 4m, exp_alerts: [] }
  - name: Failovers
    interval: 1m
    input_series:
      - { series: 'shotcaller_failovers_total{instance="sick"}', values: 0+1x30 }
      - { series: 'shotcaller_failovers_total{instance="well"}', values: 0x17 8x12 }
    alert_rule_test:
      - alertname: ShotcallerFailovers
        eval_time: 20m
        exp_alerts:
          - exp_labels: { instance: sick, severity: warning }
            exp_annotations: { summary: "Partitions keep failing over. Look for restarts, or an unsteady network." }
  - name: SlowDecisions
    interval: 1m
    input_series:
      - { series: 'shotcaller_decision_seconds_bucket{instance="sick",le="0.1"}', values: 0+900x30 }
      - { series: 'shotcaller_decision_seconds_bucket{instance="well",le="0.1"}', values: 0+1000x30 }
      - { series: 'shotcaller_decision_seconds_bucket{instance="sick",le="1"}', values: 0+1000x30 }
      - { series: 'shotcaller_decision_seconds_bucket{instance="well",le="1"}', values: 0+1000x30 }
      - { series: 'shotcaller_decision_seconds_bucket{instance="sick",le="+Inf"}', values: 0+1000x30 }
      - { series: 'shotcaller_decision_seconds_bucket{instance="well",le="+Inf"}', values: 0+1000x30 }
    alert_rule_test:
      - alertname: ShotcallerSlowDecisions
        eval_time: 20m
        exp_alerts:
          - exp_labels: { instance: sick, severity: warning }
            exp_annotations: { summary: "More than 1% of decisions take over 100 ms." }
  - name: EventsRefused
    interval: 1m
    input_series:
      - { series: 'shotcaller_events_refused_total{instance="sick"}', values: 0+100x30 }
      - { series: 'shotcaller_events_refused_total{instance="well"}', values: 0+10x30 }
      - { series: 'shotcaller_events_total{instance="sick"}', values: 0+1000x30 }
      - { series: 'shotcaller_events_total{instance="well"}', values: 0+1000x30 }
    alert_rule_test:
      - alertname: ShotcallerEventsRefused
        eval_time: 20m
        exp_alerts:
          - exp_labels: { instance: sick, severity: warning }
            exp_annotations: { summary: "More than 5% of events are refused. The log gives examples." }
  - name: AtLimit
    interval: 1m
    input_series:
      - { series: 'shotcaller_requests_refused_total{instance="sick",reason="rate"}', values: 0+5x30 }
      - { series: 'shotcaller_requests_refused_total{instance="well",reason="rate"}', values: 5x30 }
    alert_rule_test:
      - alertname: ShotcallerAtLimit
        eval_time: 20m
        exp_alerts:
          - exp_labels: { instance: sick, severity: warning }
            exp_annotations: { summary: "The port is turning requests away at one of its limits." }
  - name: BadTokens
    interval: 1m
    input_series:
      - { series: 'shotcaller_requests_refused_total{instance="sick",reason="token"}', values: 0+120x30 }
      - { series: 'shotcaller_requests_refused_total{instance="well",reason="token"}', values: 0+6x30 }
    alert_rule_test:
      - alertname: ShotcallerBadTokens
        eval_time: 20m
        exp_alerts:
          - exp_labels: { instance: sick, severity: warning }
            exp_annotations: { summary: "Requests keep coming with no valid token." }
  - name: WatchersDropped
    interval: 1m
    input_series:
      - { series: 'shotcaller_watchers_lagged_total{instance="sick"}', values: 0+1x30 }
      - { series: 'shotcaller_watchers_lagged_total{instance="well"}', values: 0x17 1x12 }
    alert_rule_test:
      - alertname: ShotcallerWatchersDropped
        eval_time: 20m
        exp_alerts:
          - exp_labels: { instance: sick, severity: warning }
            exp_annotations: { summary: "Watchers keep falling too far behind." }
  - name: RecordingLost
    interval: 1m
    input_series:
      - { series: 'shotcaller_recording_lost_total{instance="sick"}', values: 0x17 9x12 }
      - { series: 'shotcaller_recording_lost_total{instance="well"}', values: 9x30 }
    alert_rule_test:
      - alertname: ShotcallerRecordingLost
        eval_time: 20m
        exp_alerts:
          - exp_labels: { instance: sick, severity: warning }
            exp_annotations: { summary: "Events went unrecorded. The disk is slow or full." }
  - name: StyleBroken
    interval: 1m
    input_series:
      - { series: 'shotcaller_style_reloads_total{instance="sick",result="failed"}', values: 0x17 1x12 }
      - { series: 'shotcaller_style_reloads_total{instance="well",result="failed"}', values: 1x30 }
    alert_rule_test:
      - alertname: ShotcallerStyleBroken
        eval_time: 20m
        exp_alerts:
          - exp_labels: { instance: sick, severity: warning }
            exp_annotations: { summary: "A changed style file could not be read, so the old one is in force." }
