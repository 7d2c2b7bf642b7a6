# Each alert has a row in docs/runbook.md. Replicas of a service read the same backlog, so `max` stands for them all.
groups:
  - name: tunlo
    rules:
      - alert: TunloServiceDown
        # A stopped container leaves discovery, and then has no series to be 0.
        expr: max by (service) (max_over_time(up{job="tunlo"}[1d])) unless on (service) up{job="tunlo"} == 1
        for: 2m
        labels: { severity: page }
        annotations: { summary: "No replica of {{ $labels.service }} answers." }
      - alert: TunloRequestsFailing
        expr: >-
          sum by (service) (rate(tunlo_requests_total{outcome="failed"}[5m]))
          / sum by (service) (rate(tunlo_requests_total[5m])) > 0.02
        for: 5m
        labels: { severity: page }
        annotations: { summary: "Over 2% of calls to {{ $labels.service }} fail." }
      - alert: TunloRequestsSlow
        expr: histogram_quantile(0.95, sum by (service, le) (rate(tunlo_request_duration_seconds_bucket[5m]))) > 1
        for: 10m
        labels: { severity: ticket }
        annotations: { summary: "One call in twenty to {{ $labels.service }} takes over a second." }
      - alert: TunloNatsUnreachable
        expr: min by (service) (tunlo_nats_connected) == 0
        for: 2m
        labels: { severity: page }
        annotations: { summary: "A replica of {{ $labels.service }} cannot reach NATS." }
      - alert: TunloOutboxStalled
        expr: max by (service) (tunlo_outbox_oldest_seconds) > 60
        for: 2m
        labels: { severity: page }
        annotations: { summary: "The events of {{ $labels.service }} are not being published." }
      - alert: TunloConsumerBehind
        expr: max by (service, producer) (min_over_time(tunlo_consumer_lag[5m])) > 0
        for: 10m
        labels: { severity: ticket }
        annotations: { summary: "{{ $labels.service }} is not catching up with {{ $labels.producer }}." }
      - alert: TunloEventsParked
        expr: max by (service) (tunlo_parked_events) > 0
        labels: { severity: page }
        annotations: { summary: "{{ $labels.service }} has set events aside." }
      - alert: TunloEventsDeferred
        expr: max by (service) (tunlo_deferred_events) > 0
        for: 15m
        labels: { severity: ticket }
        annotations: { summary: "{{ $labels.service }} has events that only a newer release can read." }
      - alert: TunloPayoutsStuck
        expr: max by (service) (tunlo_stuck_payouts) > 0
        for: 5m
        labels: { severity: page }
        annotations: { summary: Payouts are stuck on their way. }
