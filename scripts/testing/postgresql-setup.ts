import { providePostgresqlServer } from '../lib/postgresql.ts';

export async function setup(project) {
  const server = await providePostgresqlServer({ isDurable: false });
  if (!server) throw new Error('These tests need PostgreSQL. Install it, or set TEST_DATABASE_URL.');
  project.provide('postgresqlUrl', server.url);
  return () => server.stop();
}
