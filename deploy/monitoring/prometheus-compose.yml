# For a Prometheus on the deployment's network, tunlo_default. A service's name resolves to each of its replicas.
global: { scrape_interval: 15s, evaluation_interval: 15s }
rule_files: [alerts.yml]
scrape_configs:
  - job_name: tunlo
    dns_sd_configs:
      - { names: [auth, catalogue, cart, agent, settlement, notification, bff], type: A, port: 9464 }
    relabel_configs:
      - { source_labels: [__meta_dns_name], target_label: service }
