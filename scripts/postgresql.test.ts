import pg from 'pg';
import { expect, inject, onTestFinished, test } from 'vitest';
import { openDatabase } from '../apps/api/src/database/open.ts';
import { createScratchDatabase } from './lib/postgresql.ts';
import { SCHEMA, schemaFor } from './lib/schema.js';
import { sqlBetween } from './lib/schema-engine.ts';

// Prisma's WebAssembly engine cannot read a PostgreSQL database, so PostgreSQL describes itself.
const DESCRIBE = `
  SELECT concat_ws(' ', table_name, column_name, data_type, is_nullable, column_default) AS line
    FROM information_schema.columns WHERE table_schema = 'public'
  UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
  UNION SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace
  ORDER BY line`;

async function describeAfter(build) {
  const { url, drop } = await createScratchDatabase(inject('postgresqlUrl'));
  onTestFinished(drop);
  const client = new pg.Client(url);
  await client.connect();
  await build(url, client);
  const { rows } = await client.query(DESCRIBE).finally(() => client.end());
  return rows.map(({ line }) => line).filter((line) => !line.includes('_migrations'));
}

const describeSchema = (schema) =>
  describeAfter(async (_url, client) => client.query(await sqlBetween(undefined, schemaFor('postgresql', schema))));

test('the committed PostgreSQL migrations add up to the schema, and to no other', async () => {
  const migrated = await describeAfter(async (databaseUrl) =>
    (await openDatabase({ dataDir: '', databaseUrl })).close(),
  );
  expect(migrated).toEqual(await describeSchema(SCHEMA));
  expect(migrated).not.toEqual(
    await describeSchema(SCHEMA.replace('model Player {', 'model Player {\n  motto String?')),
  );
});
