# For a Prometheus in a namespace with the label tunlo/monitoring=true. Each name resolves to all of a service's pods.
global: { scrape_interval: 15s, evaluation_interval: 15s }
rule_files: [alerts.yml]
scrape_configs:
  - job_name: tunlo
    dns_sd_configs:
      - type: A
        port: 9464
        names:
          - metrics-auth.tunlo.svc.cluster.local
          - metrics-catalogue.tunlo.svc.cluster.local
          - metrics-cart.tunlo.svc.cluster.local
          - metrics-agent.tunlo.svc.cluster.local
          - metrics-settlement.tunlo.svc.cluster.local
          - metrics-notification.tunlo.svc.cluster.local
          - metrics-bff.tunlo.svc.cluster.local
    relabel_configs:
      - { source_labels: [__meta_dns_name], regex: 'metrics-(\w+)\..*', target_label: service }
