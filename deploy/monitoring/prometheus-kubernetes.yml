# For a Prometheus in a namespace with the label tunlo/monitoring=true, allowed to list the pods in tunlo.
global: { scrape_interval: 15s, evaluation_interval: 15s }
rule_files: [alerts.yml]
scrape_configs:
  - job_name: tunlo
    kubernetes_sd_configs:
      - { role: pod, namespaces: { names: [tunlo] } }
    relabel_configs:
      - { source_labels: [__meta_kubernetes_pod_container_port_name], regex: metrics, action: keep }
      - { source_labels: [__meta_kubernetes_pod_label_app_kubernetes_io_name], target_label: service }
      - { source_labels: [__meta_kubernetes_pod_name], target_label: pod }
