import { defineConfig } from 'vitest/config';
import { isLeftOut } from './scripts/lib/programs.js';

const shared = {
  setupFiles: 'scripts/testing/seed-properties.ts',
  testTimeout: 60_000,
  isolate: false,
  hookTimeout: 60_000,
  expect: { requireAssertions: true },
};

const ONLY_ON_POSTGRESQL = '**/{postgresql,pgbouncer}.test.ts';
const SLOW = '**/{*.slow,caddy}.test.ts';
const anywhere = (pattern: string): string[] =>
  ['{apps,packages}/*/src', 'scripts', 'releases'].map((folder) => `${folder}/${pattern}`);

/** What `npm test` runs: the unit tests, and the API's on SQLite. */
const main = {
  name: 'main',
  include: anywhere('**/*.test.ts'),
  exclude: [ONLY_ON_POSTGRESQL, SLOW, 'scripts/install/**'],
};

const slow = { name: 'slow', include: anywhere(SLOW), exclude: isLeftOut('Caddy') ? ['**/caddy.test.ts'] : [] };

const apiOnPostgresql = {
  name: 'postgresql',
  include: ['apps/api/src/**/*.test.ts', 'releases/database.test.ts', ...anywhere(ONLY_ON_POSTGRESQL)],
  // The first never reach a database, or only the embedded one.
  exclude: [
    '**/{cli.slow,converse,names,run-file,settings,shared-reads,sharing,sqlite,standings,threads.slow}.test.ts',
    ...(isLeftOut('PgBouncer') ? ['**/pgbouncer.test.ts'] : []),
  ],
  globalSetup: 'scripts/testing/postgresql-setup.ts',
};

export default defineConfig({
  test: {
    // Some tests run the built worker and command line, which must not be stale.
    globalSetup: 'scripts/testing/global-setup.ts',
    maxWorkers: '100%',
    projects: [main, slow, ...(isLeftOut('PostgreSQL') ? [] : [apiOnPostgresql])].map((project) => ({
      test: { ...shared, ...project },
    })),
  },
});
