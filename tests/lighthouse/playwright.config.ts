import { defineConfig } from '@playwright/test';
import browserTests from '../playwright.config.ts';

export default defineConfig({
  ...browserTests,
  testDir: '.',
  outputDir: '../../test-results',
  globalSetup: '../browser/support/stack-setup.ts',
  timeout: 900_000,
});
