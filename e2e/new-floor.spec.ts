// A new floor needs no edit to the step function or the scene. This one is L-shaped, with nine printers, two players
// and a mechanic of its own, and all of it is in `new-floor/`.
import { joinInputs, Run, seconds } from '@out-of-order/engine';
import { DOWN, LEFT, NONE, TILE } from '@out-of-order/games/printers';
import { expect, test } from 'playwright/test';
import { ANNEX } from './new-floor/annex.ts';
import { gameOf, seatBots, startRun } from './new-floor/game.ts';
import { loadScript } from './scenes/load-script.ts';

test('the belt carries the player who steps on it, and nobody else', () => {
  const run = startRun();
  const [first, second] = run.state.players;
  const boarded = [];
  const listen = (event, seat) => event === 'belt-boarded' && boarded.push(seat);
  while (boarded.length === 0) run.step(joinInputs([DOWN | LEFT, NONE]), listen);
  const from = [first.x, second.x];
  for (let step = 0; step < seconds(1); step++) run.step(NONE, listen);

  expect(boarded).toEqual([0]);
  expect((first.x - from[0]) / TILE).toBeCloseTo(2, 1);
  expect(second.x).toBe(from[1]);
});

test('the new mechanic has its say on whether a floor can be played', () => {
  const game = gameOf({ ...ANNEX, conveyor: { ...ANNEX.conveyor, row: 9 } });
  expect(() => new Run(game, { variant: game.variants[0].name, seed: 1 })).toThrow('The belt runs off the floor.');
});

test('two bots last the whole run, both fix printers, and between them they fix all nine', () => {
  const run = startRun();
  const nextInput = seatBots(run.state);
  const [fixed, fixers] = [new Set(), new Set()];
  while (!run.isOver) {
    run.step(nextInput(), (event, printer, seat) => {
      if (event !== 'printer-fixed') return;
      fixed.add(printer);
      fixers.add(seat);
    });
  }
  expect({ steps: run.steps, fixed: fixed.size, fixers: fixers.size }).toEqual({
    steps: ANNEX.stepCap,
    fixed: 9,
    fixers: 2,
  });
});

test.describe('in a browser', () => {
  loadScript('new-floor/page.ts', 'annex');

  test('the scene draws all nine printers, the belt and the outline', async ({ page }) => {
    expect(await page.evaluate('annex.findWhatIsDrawn()')).toEqual({
      withoutPrinters: Array.from({ length: 9 }, (_, index) => `printer ${index}`),
      withoutBelt: ['belt’s start', 'belt’s end'],
      asRectangle: ['missing corner'],
    });
  });

  test('the scene follows each player through a swap of the state', async ({ page }) => {
    expect(await page.evaluate('annex.swapState()')).toEqual(['where the second was', 'where the second is']);
  });

  test('a run that is drawn and heard ends where it does in Node, and the belt has its sound', async ({ page }) => {
    const run = startRun();
    const nextInput = seatBots(run.state);
    while (run.steps < seconds(40)) run.step(nextInput());

    const { players, pitches } = await page.evaluate(`annex.play(${run.steps})`);
    expect(players).toEqual(run.state.players);
    expect(pitches).toContain(110);
  });
});
