import { defineConfig } from 'vitest/config';

// Apart from the other tests, because these fetch packages and take minutes.
export default defineConfig({
  test: {
    include: ['scripts/install/*.test.ts'],
    // Much of an install is waiting for the disk.
    maxWorkers: 2,
    testTimeout: 600_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true },
  },
});
