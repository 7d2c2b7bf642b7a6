# A deployment on one machine, laid over docker-compose.yml. It needs the folder that `tunlo secrets` makes.
# See docs/deployment.md.

# Another name means other volumes, so the demo's accounts can never reach a deployment.
name: tunlo

x-image: &image
  image: ${TUNLO_IMAGE:?Set TUNLO_IMAGE to the image that you built, as in tunlo:0.1.0}
  build: !reset null
  volumes: !reset []

x-process: &process
  <<: *image
  entrypoint: [node]
  expose: [9464]
  environment: !override
    METRICS_PORT: 9464
  depends_on: !override
    mongodb-setup: { condition: service_completed_successfully }
    nats: { condition: service_healthy }

services:
  edge:
    command: [caddy, run, --config, /etc/caddy/production.Caddyfile, --adapter, caddyfile]
    env_file: secrets/edge.env
    volumes: [certificates:/data]
    ports: !override
      - ${HTTPS_PORT:-443}:8443
      - ${HTTP_PORT:-80}:8080

  bff:
    <<: *process
    env_file: secrets/bff.env
    environment: !override
      METRICS_PORT: 9464
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-1}
      AUTH_URLS: http://auth:8080
      CATALOGUE_URLS: http://catalogue:8080
      CART_URLS: http://cart:8080
      AGENT_URLS: http://agent:8080
      SETTLEMENT_URLS: http://settlement:8080
      NOTIFICATION_URLS: http://notification:8080

  auth:
    <<: *process
    env_file: secrets/auth.env
    environment: !override
      METRICS_PORT: 9464
      ADDRESS_LIMIT_PER_HOUR: ${ADDRESS_LIMIT_PER_HOUR:-600}
      STAFF_SECOND_FACTOR: ${STAFF_SECOND_FACTOR:-required}
      STAFF_IDLE_MINUTES: ${STAFF_IDLE_MINUTES:-30}
      REFUSE_COMMON_PASSWORDS: ${REFUSE_COMMON_PASSWORDS:-true}

  cart:
    <<: *process
    env_file: secrets/cart.env
    environment: !override
      METRICS_PORT: 9464
      WALK_IN_NO_CODE_DAILY_NAIRA: ${WALK_IN_NO_CODE_DAILY_NAIRA:-25000}

  agent:
    <<: *process
    env_file: secrets/agent.env
    environment: !override
      METRICS_PORT: 9464
      UNIQUE_IDENTITY_NUMBERS: ${UNIQUE_IDENTITY_NUMBERS:-true}

  settlement:
    <<: *process
    env_file: secrets/settlement.env
    environment: !override
      METRICS_PORT: 9464
      STAFF_DAILY_LIMIT_NAIRA: ${STAFF_DAILY_LIMIT_NAIRA:-1000000}

  catalogue: { <<: *process, env_file: secrets/catalogue.env }
  notification: { <<: *process, env_file: secrets/notification.env }

  reconciler: { <<: *image, entrypoint: [tunlo], env_file: secrets/reconciler.env }

  tunlo:
    <<: *image
    entrypoint: [tunlo]
    env_file: secrets/tools.env
    environment:
      MONGODB_URL: !reset null

  mongodb:
    # With users, a replica set needs a key file, which only its owner may read.
    user: mongodb
    tmpfs: [/tmp]
    entrypoint:
      - sh
      - -c
      - (umask 077; echo "$$REPLICA_SET_KEY" > /tmp/key) && exec docker-entrypoint.sh "$$@"
      - sh
    command: >-
      mongod --replSet tunlo --bind_ip 0.0.0.0 --port 27017 --dbpath /data/db --keyFile /tmp/key --quiet
      --setParameter minSnapshotHistoryWindowInSeconds=1800 --setParameter transactionLifetimeLimitSeconds=15
    env_file: secrets/mongodb.env

  mongodb-setup:
    <<: *image
    env_file: secrets/mongodb-setup.env
    environment: !reset {}

  nats:
    command: >-
      nats-server --jetstream --store_dir /data --addr 0.0.0.0 --port 4222 --http_port 8222
      --config /etc/nats/server.conf
    env_file: secrets/nats.env

  keys: !reset null
  sandbox: !reset null
  seed: !reset null

volumes:
  certificates:
  keys: !reset null
  demo: !reset null
