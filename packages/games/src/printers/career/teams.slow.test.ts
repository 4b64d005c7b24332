import { ignoreEvents, joinInputs, playWithBot } from '@out-of-order/engine';
import { expect, test } from 'vitest';
import { createShiftExpert } from '../bots/shift-expert.ts';
import { createShiftNovice } from '../bots/shift-novice.ts';
import { MECHANICS, printers } from '../game.ts';
import { printersModule } from '../module.ts';
import { floorProblems } from '../validator.ts';

test.each(printers.levels)('$name seats four, who break no invariant and outdo a lone novice', ({ name, versions }) => {
  const rules = { ...versions.at(-1), seats: 4 };
  expect(floorProblems(rules, MECHANICS)).toEqual([]);

  const state = printers.start(rules, { seed: 3, daily: false });
  const bots = state.players.map(({ seat }) =>
    (seat === 0 ? createShiftExpert : createShiftNovice)(state, { mechanics: MECHANICS, seat }),
  );
  const broken = new Set();
  while (!state.hasEnded) {
    printers.step(state, joinInputs(bots.map((bot) => bot())), ignoreEvents);
    if (state.step % 5 === 0) for (const statement of printersModule.brokenInvariants(state)) broken.add(statement);
  }
  expect([...broken]).toEqual([]);
  const alone = playWithBot(printersModule, 'novice', { variant: name, rules: 'current', seed: 3 });
  expect(state.pages).toBeGreaterThan(alone.score);
});
