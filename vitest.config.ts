import { defineConfig } from 'vitest/config';
import { findPostgresql } from './scripts/lib/programs.js';

const shared = {
  setupFiles: 'scripts/testing/seed-properties.ts',
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { requireAssertions: true },
};

const everything = {
  ...shared,
  name: 'sqlite',
  include: ['{apps,packages}/*/src/**/*.test.ts', 'scripts/**/*.test.ts'],
  exclude: ['**/node_modules/**', '**/postgresql.test.ts', 'scripts/install/**'],
};

const apiOnPostgresql = {
  ...shared,
  name: 'postgresql',
  include: ['apps/api/src/**/*.test.ts', 'scripts/postgresql.test.ts'],
  // These never reach a database, or only the embedded one.
  exclude: ['**/{cli,names,sqlite}.test.ts'],
  globalSetup: 'scripts/testing/postgresql-setup.ts',
};

// `npm test` says so when PostgreSQL is left out. In CI it may not be.
const hasPostgresql = Boolean(process.env.CI || process.env.TEST_DATABASE_URL || findPostgresql());

export default defineConfig({
  test: {
    // Some tests run the built worker and command line, which must not be stale.
    globalSetup: 'scripts/testing/global-setup.ts',
    maxWorkers: '100%',
    projects: [everything, ...(hasPostgresql ? [apiOnPostgresql] : [])].map((test) => ({ test })),
  },
});
