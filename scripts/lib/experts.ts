import { type AnyReplay, playWithBot, playWithTeam, type Replay } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { printReplay } from '@out-of-order/protocol';
import type { Page } from 'playwright';
import { fail } from './process.js';

export const moduleOf = (id: string): (typeof GAME_MODULES)[number] =>
  GAME_MODULES.find(({ game }) => game.id === id) ?? fail(`${id} is not in the registry.`);

export function expertsRun(game: string, variant: string, seed: number): Replay {
  return playWithBot(moduleOf(game), 'expert', { variant, rules: 'current', seed }).replay;
}

/** Opens a run of expert bots in the viewer, on a page that takes a file. Gives how many steps it has. */
export async function watchExpert(page: Page, game: string, variant: string, seed: number, seats = 1): Promise<number> {
  const [module, setup] = [moduleOf(game), { variant, rules: 'current', seed } as const];
  const { replay, steps }: { replay: AnyReplay; steps: number } =
    seats > 1 ? playWithTeam(module, Array(seats).fill('expert'), setup) : playWithBot(module, 'expert', setup);
  const buffer = Buffer.from(printReplay(replay));
  await page.locator('input[type="file"]').setInputFiles({ name: 'run.json', mimeType: 'application/json', buffer });
  await page.getByRole('slider').waitFor();
  return steps;
}
