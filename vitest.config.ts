import { defineConfig } from 'vitest/config';
import { frontDoors } from './src/build/front-doors.ts';
import { instrumentEngine } from './src/build/instrument.ts';

export default defineConfig({
  plugins: [instrumentEngine(), frontDoors()],
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/take-turns.ts'],
    maxWorkers: '100%',
    // Only to end a test that hangs. Speed is for the benchmarks to measure.
    testTimeout: 180_000,
  },
});
