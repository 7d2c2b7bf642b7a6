# For `promtool test rules`. Everything is wrong with cart and nothing with agent, so each alert fires once.
rule_files: [alerts.yml]
tests:
  - interval: 1m
    input_series:
      - { series: 'up{job="tunlo",service="cart"}', values: 1 stale }
      - { series: 'up{job="tunlo",service="agent"}', values: 1+0x30 }
      - { series: 'tunlo_requests_total{service="cart",outcome="ok"}', values: 0+90x30 }
      - { series: 'tunlo_requests_total{service="agent",outcome="ok"}', values: 0+90x30 }
      - { series: 'tunlo_requests_total{service="cart",outcome="failed"}', values: 0+10x30 }
      - { series: 'tunlo_requests_total{service="agent",outcome="failed"}', values: 0+1x30 }
      - { series: 'tunlo_request_duration_seconds_bucket{service="cart",le="1"}', values: 0+80x30 }
      - { series: 'tunlo_request_duration_seconds_bucket{service="agent",le="1"}', values: 0+99x30 }
      - { series: 'tunlo_request_duration_seconds_bucket{service="cart",le="10"}', values: 0+100x30 }
      - { series: 'tunlo_request_duration_seconds_bucket{service="agent",le="10"}', values: 0+100x30 }
      - { series: 'tunlo_request_duration_seconds_bucket{service="cart",le="+Inf"}', values: 0+100x30 }
      - { series: 'tunlo_request_duration_seconds_bucket{service="agent",le="+Inf"}', values: 0+100x30 }
      - { series: 'tunlo_nats_connected{service="cart"}', values: 0+0x30 }
      - { series: 'tunlo_nats_connected{service="agent"}', values: 1+0x30 }
      - { series: 'tunlo_outbox_oldest_seconds{service="cart"}', values: 0+60x30 }
      - { series: 'tunlo_outbox_oldest_seconds{service="agent"}', values: 2+0x30 }
      - { series: 'tunlo_consumer_lag{service="cart",producer="auth"}', values: 5+0x30 }
      - { series: 'tunlo_consumer_lag{service="agent",producer="auth"}', values: 0+0x17 9 9 9 }
      - { series: 'tunlo_parked_events{service="cart"}', values: 1+0x30 }
      - { series: 'tunlo_parked_events{service="agent"}', values: 0+0x30 }
      - { series: 'tunlo_deferred_events{service="cart"}', values: 1+0x30 }
      - { series: 'tunlo_deferred_events{service="agent"}', values: 0+0x17 9 9 9 }
      - { series: 'tunlo_stuck_payouts{service="cart"}', values: 1+0x30 }
      - { series: 'tunlo_stuck_payouts{service="agent"}', values: 0+0x30 }
    alert_rule_test:
      - alertname: TunloServiceDown
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page, service: cart }
            exp_annotations: { summary: No replica of cart answers. }
      - alertname: TunloRequestsFailing
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page, service: cart }
            exp_annotations: { summary: Over 2% of calls to cart fail. }
      - alertname: TunloRequestsSlow
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: ticket, service: cart }
            exp_annotations: { summary: One call in twenty to cart takes over a second. }
      - alertname: TunloNatsUnreachable
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page, service: cart }
            exp_annotations: { summary: A replica of cart cannot reach NATS. }
      - alertname: TunloOutboxStalled
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page, service: cart }
            exp_annotations: { summary: The events of cart are not being published. }
      - alertname: TunloConsumerBehind
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: ticket, service: cart, producer: auth }
            exp_annotations: { summary: cart is not catching up with auth. }
      - alertname: TunloEventsParked
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page, service: cart }
            exp_annotations: { summary: cart has set events aside. }
      - alertname: TunloEventsDeferred
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: ticket, service: cart }
            exp_annotations: { summary: cart has events that only a newer release can read. }
      - alertname: TunloPayoutsStuck
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page, service: cart }
            exp_annotations: { summary: Payouts are stuck on their way. }
