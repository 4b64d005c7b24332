// Writes the types of `out-of-order/engine` and `out-of-order/games` beside their built code.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { binOf, ROOT, run } from './lib/process.js';

const TYPES = join(ROOT, 'apps/api/dist/types');
const ENGINE = join(TYPES, 'engine/src/index.js');

await run(process.execPath, [binOf('typescript', 'tsc'), '--project', 'packages/tsconfig.library.json']);

// An installed package has no workspaces, so the engine is imported by its path.
for (const name of readdirSync(TYPES, { recursive: true, encoding: 'utf8' }).filter((each) => each.endsWith('.d.ts'))) {
  const file = join(TYPES, name);
  const engine = relative(dirname(file), ENGINE).replaceAll(sep, '/');
  writeFileSync(file, readFileSync(file, 'utf8').replace(/(['"])@out-of-order\/engine\1/g, `'${engine}'`));
}
