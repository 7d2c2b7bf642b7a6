import { defineConfig } from 'vitest/config';

/** `npm run check:faults`: whole demos whose processes are killed, restarted and restored, too slow for `npm test`. */
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['{chaos,runner}/*.check.ts'],
    reporters: 'verbose',
    maxWorkers: 2,
    testTimeout: 300_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
});
