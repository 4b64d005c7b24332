import { expect, test } from 'vitest';
import { buildGraph } from './graph.ts';
import { importProblems } from './rules.ts';

const WEB = 'apps/web/src';
const API = 'apps/api/src';
const GAME = 'packages/games/src/printers';

const problemsOf = (files) => importProblems(buildGraph(new Map(Object.entries(files))));

test.each([
  "import { a } from './a.ts';",
  "import type { A } from './a.ts';",
  "import { type A } from './a.ts';",
  "import './a.ts';",
  "export { a } from './a.ts';",
  "export type * from './a.ts';",
  "const load = () => import('./a.ts');",
  "type A = import('./a.ts').A;",
])('a circle of files is found when it closes with: %s', (code) => {
  expect(problemsOf({ 'e2e/a.ts': "import './b.ts';", 'e2e/b.ts': "import './c.ts';", 'e2e/c.ts': code })).toEqual([
    'Files import in a circle: e2e/a.ts → e2e/b.ts → e2e/c.ts → e2e/a.ts',
  ]);
});

test('a path in a comment or a string is no import', () => {
  const code = `// import './a.ts';\nconst text = "import './a.ts'";`;
  expect(problemsOf({ 'e2e/a.ts': "import './b.ts';", 'e2e/b.ts': code })).toEqual([]);
});

test('two folders of an app may not import each other, even through different files', () => {
  const problems = problemsOf({
    [`${API}/boards/a.ts`]: "import type { B } from '../runs/deep/b.ts';",
    [`${API}/runs/deep/b.ts`]: '',
    [`${API}/runs/c.ts`]: "import '../boards/d.ts';",
    [`${API}/boards/d.ts`]: '',
  });
  expect(problems).toEqual([expect.stringMatching(/circle: boards → runs → boards.*boards\/a\.ts.*runs\/c\.ts/)]);
});

test.each([
  [`${WEB}/stage/kit/deep/a.ts`, '../../../play/b.ts', `${WEB}/play/b.ts`, 'run down this list'],
  [`${WEB}/games/printers/hud/a.tsx`, '../../roguelike/b.ts', `${WEB}/games/roguelike/b.ts`, 'no other game'],
  [`${WEB}/games/roguelike/scene/a.ts`, '@out-of-order/games/printers', `${GAME}/index.ts`, 'no other game'],
  [`${WEB}/pages/a.tsx`, '../games/printers/b.ts', `${WEB}/games/printers/b.ts`, 'through the catalogue'],
  [`${WEB}/ui/a.tsx`, '@out-of-order/games', 'packages/games/src/registry.ts', 'through the catalogue'],
  [`${WEB}/play/a.ts`, './testing/b.ts', `${WEB}/play/testing/b.ts`, 'Only tests'],
  [`${GAME}/bots/a.ts`, '../../roguelike/b.ts', 'packages/games/src/roguelike/b.ts', 'no other game'],
  [`${GAME}/a.ts`, '../registry.ts', 'packages/games/src/registry.ts', 'no other game'],
  [`${API}/runs/a.ts`, '@out-of-order/games/printers', `${GAME}/index.ts`, 'through the registry'],
])('%s may not import %s', (from, specifier, to, reason) => {
  expect(problemsOf({ [from]: `import '${specifier}';`, [to]: '' })).toEqual([expect.stringContaining(reason)]);
});

test.each([
  [`${WEB}/play/a.ts`, '../stage/b.ts', `${WEB}/stage/b.ts`],
  [`${WEB}/play/a.test.ts`, '../games/printers/b.ts', `${WEB}/games/printers/b.ts`],
  [`${WEB}/games/printers/a.ts`, '@out-of-order/games/printers', `${GAME}/index.ts`],
  [`${WEB}/games/catalogue.ts`, './printers/b.ts', `${WEB}/games/printers/b.ts`],
  [`${API}/runs/a.ts`, '@out-of-order/games', 'packages/games/src/registry.ts'],
])('%s may import %s', (from, specifier, to) => {
  expect(problemsOf({ [from]: `import '${specifier}';`, [to]: '' })).toEqual([]);
});

test('a new folder of the client needs a place among the layers', () => {
  expect(problemsOf({ [`${WEB}/rooms/a.ts`]: '' })).toEqual([expect.stringContaining("none of the client's layers")]);
});

test.each([
  ['classic.ts', 'overtime.ts', 'Classic imports nothing from Overtime'],
  ['simulation.ts', 'classic.ts', 'knows no mode'],
  ['simulation.ts', 'mechanics/dash.ts', 'no mechanic'],
])('%s may not reach %s through another file', (from, to, reason) => {
  const files = {
    [`${GAME}/${from}`]: "import './between.ts';",
    [`${GAME}/between.ts`]: `import type { A } from './${to}';`,
    [`${GAME}/${to}`]: '',
  };
  expect(problemsOf(files)).toEqual([expect.stringContaining(reason)]);
});
