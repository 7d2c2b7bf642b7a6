import { defineConfig } from '@playwright/test';

// Workers read this file again after the global set-up, which is what fills in the two settings used below.
export default defineConfig({
  testDir: 'browser',
  testMatch: '**/*.spec.ts',
  outputDir: '../test-results',
  globalSetup: './browser/support/stack-setup.ts',
  // One more than a small machine's cores, since a test spends part of its time waiting.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Limits for a hung test on a busy machine: no test measures time.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: process.env.TUNLO_TEST_URL,
    viewport: { width: 360, height: 740 },
    locale: 'en-NG',
    timezoneId: 'Africa/Lagos',
    // Drawing animations costs processor time, and axe would judge the contrast of a toast that is still fading in.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 20_000,
    // A worker would answer requests that a test means to intercept.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.TUNLO_CHROMIUM,
      // A page lives for seconds, so optimising its scripts costs more than it saves.
      args: ['--disable-gpu', '--disable-quic', '--js-flags=--no-opt --no-maglev'],
    },
  },
});
