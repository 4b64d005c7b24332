import { everyStep, listLevels, seconds } from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import type { Page } from 'playwright';
import type { BuiltServer } from '../scripts/lib/built-server.ts';
import { expertsRun, watchExpert } from '../scripts/lib/experts.ts';
import { GameDriver } from '../scripts/lib/game-driver.ts';
import { RoguelikeDriver } from '../scripts/lib/roguelike-driver.ts';
import { StallDriver } from '../scripts/lib/stall-driver.ts';

/** A way through one game's busiest moments. It calls `opened` as soon as the page is there. */
export interface Tour {
  readonly name: string;
  play(page: Page, server: BuiltServer, opened: () => Promise<unknown>): Promise<void>;
}

const tower: Tour = {
  name: 'tower',
  async play(page, server, opened) {
    const game = await GameDriver.open(page, server, '/');
    await opened();
    await page.waitForLoadState('networkidle');
    await game.pass(5000);
  },
};

const printers: Tour = {
  name: 'printers',
  async play(page, server, opened) {
    const game = await GameDriver.open(page, server);
    await opened();
    await game.start('Enter');
    await game.leapUntil('results');
    await game.pass(1000);
  },
};

const roguelike = (variant: string): Tour => ({
  name: `roguelike ${variant}`,
  async play(page, server, opened) {
    const game = await RoguelikeDriver.open(page, server, `/play/roguelike?variant=${variant}`);
    await opened();
    await game.choose('New game');
    for (const move of everyStep(expertsRun('roguelike', variant, server.seed).inputs)) await game.move([move]);
    await game.passUntil('results');
    await game.pass(1000);
  },
});

const bungeoppang: Tour = {
  name: 'bungeoppang',
  async play(page, server, opened) {
    const game = await StallDriver.open(page, server, '/play/bungeoppang');
    await opened();
    await game.start('Enter');
    await game.play(expertsRun('bungeoppang', 'classic', server.seed).inputs, 0, seconds(60), 'type');
    await game.leapUntil('results');
  },
};

const watched = (id: string, variant: string, stops = 30): Tour => ({
  name: `${id} ${variant}`,
  async play(page, server, opened) {
    const game = await GameDriver.open(page, server, '/watch');
    await opened();
    const steps = await watchExpert(page, id, variant, server.seed);
    for (let stop = 1; stop <= stops; stop++) {
      await page.getByRole('slider').fill(String(Math.floor((steps * stop) / (stops + 1))));
      await game.pass(600);
    }
  },
});

export const TOURS: readonly Tour[] = [
  tower,
  printers,
  watched('printers', 'classic'),
  bungeoppang,
  roguelike('classic-6x6'),
  roguelike('classic-24x24'),
  ...GAMES.map(({ id }) => watched(id, 'overtime')),
  ...listLevels(GAMES).map(({ game, name }) => watched(game, name, 12)),
];
