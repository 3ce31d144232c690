// These tests run the built package as its users do, so they come after a build and have a run of their own.

import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/package/*.spec.ts'],
    // Only to end a test that hangs.
    testTimeout: 180_000,
    hookTimeout: 600_000,
  },
});
