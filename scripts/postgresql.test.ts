import { expect, inject, onTestFinished, test } from 'vitest';
import { openDatabase } from '../apps/api/src/database/open.ts';
import { createScratchDatabase } from './lib/postgresql.ts';
import { schemaFor } from './lib/schema.js';
import { sqlToCatchUp } from './lib/schema-engine.ts';

test('the committed PostgreSQL migrations add up to the schema', async () => {
  const { url, drop } = await createScratchDatabase(inject('postgresqlUrl'));
  onTestFinished(drop);
  await (await openDatabase({ dataDir: '', databaseUrl: url })).close();
  expect(await sqlToCatchUp(url, schemaFor('postgresql'))).toBe('');
});
