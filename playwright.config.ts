import { defineConfig } from '@playwright/test';
import { findBrowser } from './tests/browser/helpers/find-browser.ts';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  globalSetup: './tests/browser/helpers/serve-built-site.ts',
  fullyParallel: true,
  forbidOnly: process.env.CI === 'true',
  workers: '100%',
  reporter: 'list',
  // Only to end a test that hangs. Speed is for the benchmarks to measure.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    // Each worker reads this file again, by which time the global set-up has chosen the address.
    baseURL: process.env.BASE_URL,
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: findBrowser() },
    screenshot: 'only-on-failure',
  },
});
