import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { databaseFile, openDatabase } from '../apps/api/src/database/open.ts';
import { SCHEMA, sqlToCatchUp, sqlToCreate } from './lib/schema-engine.ts';

const dataDir = mkdtempSync(join(tmpdir(), 'out-of-order-'));
const url = pathToFileURL(databaseFile(dataDir)).href;
beforeAll(async () => (await openDatabase(dataDir)).$disconnect());
afterAll(() => rmSync(dataDir, { recursive: true, force: true }));

test('the committed migrations add up to the schema', async () => {
  expect(await sqlToCatchUp(url)).toBe('');
});

test('a change to the schema without a migration shows as drift', async () => {
  expect(await sqlToCatchUp(url, SCHEMA.replace('model Player {', 'model Player {\n  motto String?'))).toContain(
    'motto',
  );
});

test('the schema is fit for PostgreSQL, with room for every seed', async () => {
  const sql = await sqlToCreate(SCHEMA.replace('provider = "sqlite"', 'provider = "postgresql"'));
  expect(sql).toContain('"seed" BIGINT NOT NULL');
  expect(sql).toContain('"inputs" BYTEA NOT NULL');
});
