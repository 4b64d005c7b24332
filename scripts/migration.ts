import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Command } from 'commander';
import { ROOT } from './lib/process.js';
import { DIALECTS, SCHEMA, schemaFor } from './lib/schema.js';
import { sqlBetween } from './lib/schema-engine.ts';

const [name = ''] = new Command('npm run migration --')
  .description('Writes the SQL, in each dialect, that takes the committed migrations to prisma/schema.prisma.')
  .argument('<name>', 'a few words, such as add-reports')
  .parse().args;

/** The schema as the last migration left it. */
const snapshot = join(ROOT, 'prisma/migrations/latest.prisma');
const before = existsSync(snapshot) ? readFileSync(snapshot, 'utf8') : undefined;

for (const dialect of DIALECTS) {
  const folder = join(ROOT, 'prisma/migrations', dialect);
  mkdirSync(folder, { recursive: true });
  const sql = await sqlBetween(before && schemaFor(dialect, before), schemaFor(dialect));
  if (sql === '') {
    console.log(`The ${dialect} migrations already match the schema.`);
    continue;
  }
  const file = join(
    folder,
    `${String(readdirSync(folder).length + 1).padStart(4, '0')}-${name.replace(/\W+/g, '-')}.sql`,
  );
  // The tables go wherever the connection's search path points.
  writeFileSync(file, `${sql.replace(/-- CreateSchema\n.*\n+/, '').trimEnd()}\n`);
  console.log(`Wrote ${relative(ROOT, file)}`);
}
writeFileSync(snapshot, SCHEMA);
