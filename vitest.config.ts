import { defaultExclude, defineConfig } from 'vitest/config';

const TESTS = '**/*.test.{js,ts,tsx}';
const LONG_TESTS = '{services,deploy}/**/*.long.test.ts';
const globalSetup = 'libs/testing/src/infrastructure-setup.ts';

/** Tests that need no shared MongoDB or NATS, and so start at once. */
const standalone = [
  `libs/{contracts,local-servers,nigeria,sandbox,units,words}/${TESTS}`,
  `{services,bff,tests}/**/domain/${TESTS}`,
  `deploy/{bootstrap,build}/${TESTS}`,
  'deploy/src/demo/*.test.ts',
  'tests/{chaos/{checks/*,faults/*,options},deploy/settings}.test.ts',
  'web/**/*.test.ts',
];

export default defineConfig({
  test: {
    // One more than a small machine's cores: a test spends part of its time waiting.
    maxWorkers: 3,
    // Loading the modules anew costs more than most files take. A test that stores anything has its own namespace.
    isolate: false,
    // Limits for a hung test on a busy machine: no test measures time.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    teardownTimeout: 30_000,
    setupFiles: ['libs/testing/src/midnight-setup.ts'],
    expect: { poll: { timeout: 20_000, interval: 25 } },
    projects: [
      { extends: true, test: { name: 'unit', include: standalone } },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['web/**/*.test.tsx'],
          environment: 'happy-dom',
          setupFiles: ['web/src/app/testing/setup.fixtures.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'integration',
          include: [`{libs,services,bff,deploy}/${TESTS}`],
          exclude: [...defaultExclude, ...standalone, LONG_TESTS],
          globalSetup,
        },
      },
      {
        extends: true,
        test: {
          name: 'long',
          include: [LONG_TESTS],
          exclude: defaultExclude,
          globalSetup,
          testTimeout: 300_000,
        },
      },
      {
        extends: true,
        test: {
          // Projects start in the order of their names, and the longest should be first.
          name: 'demo',
          include: [`tests/${TESTS}`],
          exclude: [...defaultExclude, ...standalone],
          testTimeout: 300_000,
        },
      },
    ],
  },
});
