import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { binOf, ROOT } from './lib/process.js';

const sandbox = mkdtempSync(join(tmpdir(), 'out-of-order-lint-'));
for (const file of [
  'biome.json',
  '.gitignore',
  'scripts/determinism.grit',
  'packages/engine/package.json',
  'packages/games/package.json',
]) {
  cpSync(join(ROOT, file), join(sandbox, file));
}
afterAll(() => rmSync(sandbox, { recursive: true }));

function lint(path, code) {
  mkdirSync(dirname(join(sandbox, path)), { recursive: true });
  writeFileSync(join(sandbox, path), code);
  const { status, stderr } = spawnSync(
    process.execPath,
    [binOf('@biomejs/biome', 'biome'), 'lint', '--colors=off', path],
    {
      cwd: sandbox,
      encoding: 'utf8',
    },
  );
  return status === 0 ? 'accepted' : stderr;
}

const GAME = 'packages/games/src/printers/sample.ts';

test.each([
  ['Math.random()', 'part of Math'],
  ['Math.sin(1)', 'part of Math'],
  ['Math.hypot(3, 4)', 'part of Math'],
  ['2 ** 3', 'Powers round'],
  ['(box) => { box.size **= 2; }', 'Powers round'],
  ['Date.now()', 'seed and inputs alone'],
  ['performance.now()', 'seed and inputs alone'],
  ['Math.floor(Math.sqrt(10))', 'accepted'],
])('in a game, %s: %s', (expression, verdict) => {
  expect(lint(GAME, `export const value = ${expression};`)).toContain(verdict);
});

test.each([
  [GAME, './floor.ts', 'accepted'],
  ['packages/engine/src/sample.ts', '@out-of-order/games', 'noUndeclaredDependencies'],
  ['packages/engine/src/sample.ts', '../../games/src/registry.ts', 'point one way'],
])('%s importing %s: %s', (path, source, verdict) => {
  expect(lint(path, `export { value } from '${source}';`)).toContain(verdict);
});
