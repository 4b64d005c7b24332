import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runTool } from './lib/process.js';
import { DIALECTS, schemaFor } from './lib/schema.js';

// One level below the root, as the real schema is, so that the relative path to the client holds.
const folder = join(ROOT, '.turbo');
mkdirSync(folder, { recursive: true });

await Promise.all(
  DIALECTS.map((dialect) => {
    const file = join(folder, `${dialect}.prisma`);
    writeFileSync(file, schemaFor(dialect));
    return runTool('prisma', ['generate', '--schema', file]);
  }),
);
