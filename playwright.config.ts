import { defineConfig } from '@playwright/test';
import { findBrowser } from './src/scripts/find-browser.mjs';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  globalSetup: './tests/browser/helpers/serve-built-site.ts',
  fullyParallel: true,
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    // Each worker reads this file again, by which time the global set-up has chosen the address.
    baseURL: process.env.BASE_URL,
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: findBrowser() },
    screenshot: 'only-on-failure',
  },
});
