import { defineConfig } from 'vitest/config';

/** `npm run check:deploy`: the checks of packaging, which are too slow for `npm test`. */
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['*.check.ts'],
    globalSetup: './support/fetch-programs.ts',
    reporters: 'verbose',
    maxWorkers: 2,
    testTimeout: 480_000,
    hookTimeout: 480_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
