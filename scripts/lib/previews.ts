// The pictures in link previews, as the built game draws them. `link-preview.ts` in the server chooses among them.
import { join } from 'node:path';
import { type AnyReplay, playWithBot, playWithTeam } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { printReplay } from '@out-of-order/protocol';
import type { Browser, Page } from 'playwright';
import { PREVIEW_SIZE } from '../../apps/api/src/http/link-preview.ts';
import { BuiltServer } from './built-server.ts';
import { GameDriver } from './game-driver.ts';
import { OfficeLeague } from './office-league.ts';
import { fail, ROOT } from './process.js';

const SEED = 7;
/** How far through a run its picture is taken. */
const MOMENT = 0.3;

export async function drawPreviews(browser: Browser): Promise<void> {
  const server = await new BuiltServer(SEED).start();

  /** `clutter` is what a picture has no use for, such as buttons. */
  async function draw(
    name: string,
    path: string,
    clutter: string,
    prepare?: (page: Page) => Promise<void>,
  ): Promise<void> {
    const page = await browser.newPage({ viewport: PREVIEW_SIZE, reducedMotion: 'reduce' });
    await page.addInitScript(`localStorage.setItem('out-of-order.quality', '"high"')`);
    const game = await GameDriver.open(page, server, path);
    await prepare?.(page);
    await page.locator(clutter).first().waitFor();
    await page.waitForLoadState('networkidle');
    await page
      .locator(clutter)
      .evaluateAll((elements) => elements.map((element) => element.style.setProperty('display', 'none')));
    await game.pass(1200);
    await game.draw();
    await page.screenshot({ path: join(ROOT, 'apps/web/public/previews', `${name}.jpg`), quality: 80 });
    await page.close();
  }

  const drawRun = (name: string, replay: AnyReplay, steps: number): Promise<void> =>
    draw(name, '/watch', '.deck', async (page) => {
      const file = { name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(printReplay(replay)) };
      await page.locator('input[type="file"]').setInputFiles(file);
      await page.getByRole('slider').fill(String(Math.round(MOMENT * steps)));
    });

  await draw('game', '/', '.title-corner');
  const setup = { variant: 'overtime', rules: 'current', seed: SEED } as const;
  for (const module of GAME_MODULES) {
    const { replay, steps } = playWithBot(module, 'expert', setup);
    await drawRun(module.game.id, replay, steps);
  }
  const printers = GAME_MODULES[0] ?? fail('There is no game.');
  const team = playWithTeam(printers, ['expert', 'expert', 'expert', 'expert'], setup);
  await drawRun('room', team.replay, team.steps);
  const { league } = await (
    await (await new OfficeLeague(server).found('Office Cup')).startTournament()
  ).playThreeRounds();
  await draw('league', `/tv/${league.tvKey}`, '.tv-code, .tv-corner');
  await server.destroy();
}
