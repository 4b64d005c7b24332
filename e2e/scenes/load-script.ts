import { join } from 'node:path';
import { test } from 'playwright/test';
import { build } from 'vite';
import { ROOT } from '../../scripts/lib/process.js';

/** Printers idle from a random moment, so two pictures of one state could differ. three keeps its own random ids. */
const withoutChance = {
  name: 'without-chance',
  transform: (code, id) => (id.endsWith('/stage/maths.ts') ? code.replaceAll('Math.random()', '0.5') : undefined),
};

/** Gives each test an empty page that has run a file of `e2e/`, whose exports are in the global `name`. */
export function loadScript(file, name) {
  let script;

  test.beforeAll(async () => {
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'error',
      plugins: [withoutChance],
      build: { write: false, lib: { entry: join(ROOT, 'e2e', file), name, formats: ['iife'] } },
    });
    script = output[0].code;
  });

  test.beforeEach(async ({ page }) => {
    await page.setContent('<main style="position: fixed; inset: 0; display: grid"></main>');
    await page.addScriptTag({ content: script });
  });
}
