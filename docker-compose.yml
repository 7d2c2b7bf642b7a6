# The demo: `docker compose up`, then open http://127.0.0.1:4000. Add `--scale cart=3 --scale bff=2` for replicas.
# docker-compose.production.yml turns it into a deployment. See docs/deployment.md.
name: tunlo-demo

x-server: &server
  restart: unless-stopped
  stop_grace_period: 30s
  logging: { driver: local }

x-image: &image
  build: .
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]

x-checks: &checks { interval: 10s, timeout: 6s, start_period: 2m, start_interval: 1s }

x-process: &process
  <<: [*server, *image]
  entrypoint: [node, --env-file=/app/keys/demo.env]
  volumes: [keys:/app/keys:ro]
  expose: [8080]
  healthcheck:
    <<: *checks
    test: [CMD, node, -e, "fetch('http://127.0.0.1:8080/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
  depends_on:
    seed: { condition: service_completed_successfully }

x-settings:
  - &servers
    MONGODB_URL: mongodb://mongodb:27017/?replicaSet=tunlo
    NATS_URL: nats://nats:4222
  # What production requires is off here, unless the shell sets it.
  - &auth
    STAFF_SECOND_FACTOR: ${STAFF_SECOND_FACTOR:-}
    STAFF_IDLE_MINUTES: ${STAFF_IDLE_MINUTES:-}
    REFUSE_COMMON_PASSWORDS: ${REFUSE_COMMON_PASSWORDS:-}
    USSD_SECRET: &ussd-secret demo-ussd
  - &cart
    USSD_CODE: "*384*88656#"
    WALK_IN_NO_CODE_DAILY_NAIRA: ${WALK_IN_NO_CODE_DAILY_NAIRA:-}
  - &agent
    UNIQUE_IDENTITY_NUMBERS: ${UNIQUE_IDENTITY_NUMBERS:-}
  - &settlement
    PAYOUT_PROVIDER: paystack
    PAYSTACK_URL: http://sandbox:8080
    UNVERIFIED_AGENT_LIMIT_NAIRA: 50000
  - &notification
    PUBLIC_URL: &public-url http://127.0.0.1:${PORT:-4000}
    SMTP_URL: smtp://tunlo:sandbox@sandbox:2525
    MAIL_FROM: Tunlo <hello@tunlo.example>
    OPERATOR_EMAIL: operator@tunlo.example
    TERMII_URL: http://sandbox:8080
    TERMII_SENDER: Tunlo
  # A service's name resolves to all of its replicas.
  - &services
    AUTH_URLS: http://auth:8080
    CATALOGUE_URLS: http://catalogue:8080
    CART_URLS: http://cart:8080
    AGENT_URLS: http://agent:8080
    SETTLEMENT_URLS: http://settlement:8080
    NOTIFICATION_URLS: http://notification:8080

services:
  edge:
    <<: *server
    image: caddy:2.11-alpine
    command: [caddy, run, --config, /etc/caddy/demo.Caddyfile, --adapter, caddyfile]
    volumes: [./deploy/edge:/etc/caddy:ro]
    ports:
      - 127.0.0.1:${PORT:-4000}:8080
      - 127.0.0.1:${SANDBOX_PORT:-4001}:8081
    healthcheck: { <<: *checks, test: [CMD, nc, -z, 127.0.0.1, "8080"] }
    depends_on:
      bff: { condition: service_healthy }

  bff:
    <<: *process
    command: [dist/bff.js]
    environment:
      <<: *services
      NATS_URL: nats://nats:4222
      PUBLIC_URL: *public-url
      TRUSTED_PROXIES: 1
      USSD_SECRET: *ussd-secret
      TUNLO_DEMO: 1
      SANDBOX_URL: http://127.0.0.1:${SANDBOX_PORT:-4001}

  auth: { <<: *process, command: [dist/auth.js], environment: { <<: [*servers, *auth] } }
  catalogue: { <<: *process, command: [dist/catalogue.js], environment: *servers }
  cart: { <<: *process, command: [dist/cart.js], environment: { <<: [*servers, *cart] } }
  agent: { <<: *process, command: [dist/agent.js], environment: { <<: [*servers, *agent] } }
  settlement:
    <<: *process
    command: [dist/settlement.js]
    environment:
      <<: [*servers, *settlement]
      STAFF_DAILY_LIMIT_NAIRA: ${STAFF_DAILY_LIMIT_NAIRA:-}
  notification:
    { <<: *process, command: [dist/notification.js], environment: { <<: [*servers, *notification] } }

  reconciler:
    <<: [*server, *image]
    entrypoint: [node, --env-file=/app/keys/demo.env, dist/tunlo.js]
    command: [reconcile, --every, 6h]
    environment: *services
    volumes: [keys:/app/keys:ro]
    depends_on:
      cart: { condition: service_healthy }
      settlement: { condition: service_healthy }

  # For `docker compose run --rm tunlo <command>`.
  tunlo:
    <<: *image
    profiles: [tools]
    entrypoint: [node, --env-file=/app/keys/demo.env, dist/tunlo.js]
    environment:
      <<: *services
      MONGODB_URL: mongodb://mongodb:27017/?replicaSet=tunlo
      BFF_URLS: http://bff:8080
      NATS_MONITOR_URLS: http://nats:8222
    volumes: [keys:/app/keys:ro]

  mongodb:
    <<: *server
    image: mongo:8.0
    command: mongod --replSet tunlo --bind_ip 0.0.0.0 --port 27017 --dbpath /data/db --wiredTigerCacheSizeGB 0.5 --quiet --setParameter transactionLifetimeLimitSeconds=15
    # The image turns this off, and MongoDB then fails on Linux 6.19 and later.
    environment: { GLIBC_TUNABLES: glibc.pthread.rseq=1 }
    volumes: [mongodb:/data/db]
    expose: [27017]
    healthcheck: { <<: *checks, test: [CMD, bash, -c, ": < /dev/tcp/mongodb/27017"] }

  mongodb-setup:
    <<: *image
    command: [tunlo, setup-mongodb, --member, "mongodb:27017"]
    environment:
      MONGODB_URL: mongodb://mongodb:27017/?replicaSet=tunlo
    depends_on:
      mongodb: { condition: service_started }

  nats:
    <<: *server
    image: nats:2.14-alpine
    command: nats-server --jetstream --store_dir /data --addr 0.0.0.0 --port 4222 --http_port 8222 --config /etc/nats/jetstream.conf
    volumes: [nats:/data, ./deploy/k8s/servers:/etc/nats:ro]
    expose: [4222, 8222]
    healthcheck: { <<: *checks, test: [CMD, wget, -qO-, "http://127.0.0.1:8222/healthz"] }

  # The rest is the demo's alone.
  keys:
    <<: *image
    command: [tunlo, secrets, /app/keys, --demo]
    volumes: [keys:/app/keys]

  sandbox:
    <<: *process
    command: [dist/sandbox.js]
    environment:
      SMTP_PORT: 2525
      PAYSTACK_WEBHOOK_URL: http://bff:8080/webhooks/paystack
      USSD_CALLBACK_URL: http://bff:8080/ussd/demo-ussd
      SANDBOX_DATA: /app/data/sandbox
    volumes: [keys:/app/keys:ro, demo:/app/data]
    expose: [8080, 2525]
    depends_on:
      keys: { condition: service_completed_successfully }

  seed:
    <<: *image
    command:
      - sh
      - -c
      - test -e /app/data/seeded || { node --env-file=/app/keys/demo.env dist/seed.js && touch /app/data/seeded; }
    environment: { <<: [*servers, *settlement, *notification], SAMPLES_DIR: /app/dist/samples }
    volumes: [keys:/app/keys:ro, demo:/app/data]
    depends_on:
      mongodb-setup: { condition: service_completed_successfully }
      nats: { condition: service_healthy }
      sandbox: { condition: service_healthy }

volumes:
  mongodb:
  nats:
  keys:
  demo:
