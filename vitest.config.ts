import { defaultExclude, defineConfig } from 'vitest/config';

const TESTS = '**/*.test.{js,ts,tsx}';

/** Tests that need no shared MongoDB or NATS, and so start at once. */
const standalone = [
  `libs/{contracts,local-servers,nigeria,sandbox,units,words}/${TESTS}`,
  `{services,bff,tests}/**/domain/${TESTS}`,
  `deploy/{bootstrap,build}/${TESTS}`,
  'deploy/src/demo/*.test.ts',
  `web/${TESTS}`,
];

export default defineConfig({
  test: {
    maxWorkers: 2,
    // Limits for a hung test on a busy machine: no test measures time.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    teardownTimeout: 30_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    projects: [
      { extends: true, test: { name: 'unit', include: standalone } },
      {
        extends: true,
        test: {
          name: 'integration',
          include: [`{libs,services,bff,deploy}/${TESTS}`],
          exclude: [...defaultExclude, ...standalone],
          // Loading mongoose and Fastify anew costs more than most files take. Each test has its own namespace.
          isolate: false,
          globalSetup: 'libs/testing/src/infrastructure-setup.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'stack',
          include: [`tests/${TESTS}`],
          exclude: [...defaultExclude, ...standalone],
          // Each file runs whole demos, so these go last and one at a time.
          sequence: { groupOrder: 1 },
          maxWorkers: 1,
          testTimeout: 300_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
