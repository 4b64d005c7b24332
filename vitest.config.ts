import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/src/**/*.test.ts', 'scripts/**/*.test.ts'],
    // Some tests run the built worker and command line, which must not be stale.
    globalSetup: 'scripts/testing/global-setup.ts',
    setupFiles: 'scripts/testing/seed-properties.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true },
  },
});
