name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The runner has a Docker engine, so the integration tests get MongoDB and NATS from Testcontainers.
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 20, package-manager-cache: false }
      - uses: mamba-org/setup-micromamba@v2
      - run: docker info
      - run: .ci/run

  compose:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, package-manager-cache: false }
      - run: docker compose up --build --wait --scale cart=3 --scale bff=2
      - name: A sale, in a browser
        run: npm test -- tests/browser/sale.spec.ts
        env:
          TUNLO_TEST_URL: http://127.0.0.1:4000
      - run: docker compose run --rm -T tunlo reconcile
      - if: failure()
        run: docker compose logs --tail 100
