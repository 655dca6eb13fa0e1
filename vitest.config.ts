import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/e2e/**'],
    // No test touches another's state, and loading the tagger once a file would dominate the run.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
