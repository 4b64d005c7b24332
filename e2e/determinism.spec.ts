// The same replays must give the same hashes in every JavaScript engine.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'playwright/test';
import { build } from 'vite';
import { RECORDED, RECORDED_TEAMS } from '../packages/games/src/testing/recorded.ts';
import { ROOT } from '../scripts/lib/process.js';
import { findProgram, OTHER_ENGINES } from '../scripts/lib/programs.js';

const EVERY_RECORDED = [...RECORDED, ...RECORDED_TEAMS];
const EXPECTED = EVERY_RECORDED.map(({ expected }) => expected);
let script;

test.beforeAll(async () => {
  const entry = join(ROOT, 'packages/games/src/testing/verify-all.ts');
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'games', formats: ['iife'] } },
  });
  script = `${output[0].code}; var verdicts = JSON.stringify(games.verifyAll(${JSON.stringify(EVERY_RECORDED.map(({ replay }) => replay))}));`;
});

test('recorded replays give the same hashes in Chromium', async ({ page }) => {
  await page.addScriptTag({ content: script });
  expect(JSON.parse(await page.evaluate('verdicts'))).toEqual(EXPECTED);
});

// `npm run test:all` names an engine that is left out here. In CI, none may be.
for (const { name, commands } of OTHER_ENGINES.filter(({ commands }) => process.env.CI || findProgram(commands))) {
  test(`recorded replays give the same hashes in ${name}`, () => {
    const file = test.info().outputPath('verify.js');
    writeFileSync(file, `${script} print(verdicts);`);
    expect(JSON.parse(execFileSync(findProgram(commands) ?? commands[0], [file], { encoding: 'utf8' }))).toEqual(
      EXPECTED,
    );
  });
}
