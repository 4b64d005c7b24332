import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';
import { Command } from 'commander';
import { ROOT } from './lib/process.js';
import { sqlToCatchUp } from './lib/schema-engine.ts';

const [name = ''] = new Command('npm run migration --')
  .description('Writes the SQL that takes the committed migrations to prisma/schema.prisma.')
  .argument('<name>', 'a few words, such as add-reports')
  .parse().args;

const folder = join(ROOT, 'prisma/migrations/sqlite');
mkdirSync(folder, { recursive: true });
const committed = readdirSync(folder).sort();
const url = pathToFileURL(join(mkdtempSync(join(tmpdir(), 'out-of-order-')), 'scratch.db')).href;
const scratch = createClient({ url });
for (const file of committed) await scratch.executeMultiple(readFileSync(join(folder, file), 'utf8'));
scratch.close();

const sql = await sqlToCatchUp(url);
if (sql === '') {
  console.log('The migrations already match the schema.');
} else {
  const file = join(folder, `${String(committed.length + 1).padStart(4, '0')}-${name.replace(/\W+/g, '-')}.sql`);
  writeFileSync(file, `${sql.trimEnd()}\n`);
  console.log(`Wrote ${relative(ROOT, file)}`);
}
