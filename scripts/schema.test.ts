import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { databaseFile, openDatabase } from '../apps/api/src/database/open.ts';
import { ROOT } from './lib/process.js';
import { SCHEMA } from './lib/schema.js';
import { sqlBetween, sqlToCatchUp } from './lib/schema-engine.ts';

const dataDir = mkdtempSync(join(tmpdir(), 'out-of-order-'));
const url = pathToFileURL(databaseFile(dataDir)).href;
beforeAll(async () => (await openDatabase({ dataDir })).close());
afterAll(() => rmSync(dataDir, { recursive: true, force: true }));

test('the committed migrations add up to the schema', async () => {
  expect(await sqlToCatchUp(url)).toBe('');
});

test('a change to the schema without a migration shows as drift', async () => {
  expect(await sqlToCatchUp(url, SCHEMA.replace('model Player {', 'model Player {\n  motto String?'))).toContain(
    'motto',
  );
});

test('the next migration will start from the schema as it is', async () => {
  expect(await sqlBetween(readFileSync(join(ROOT, 'prisma/migrations/latest.prisma'), 'utf8'), SCHEMA)).toBe('');
});
