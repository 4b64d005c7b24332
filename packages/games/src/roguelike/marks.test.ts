import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASSIC_1 } from './classic.ts';
import { roguelike, simulation } from './game.ts';
import { MOVES, RIGHT } from './grid.ts';
import { readMarks } from './marks.ts';
import { scenario } from './testing/scenario.ts';

test('marks show where to step, what hurts, and where this turn can end', () => {
  const { state } = scenario(`
    @..S
    #.v.`);
  expect(readMarks(state).sort((a, b) => a.tile - b.tile)).toEqual([
    { tile: 1, move: RIGHT, damage: 0, endsTurn: false },
    { tile: 2, move: undefined, damage: 15, endsTurn: true },
    { tile: 5, move: undefined, damage: 5, endsTurn: true },
    { tile: 7, move: undefined, damage: 15, endsTurn: false },
  ]);
});

test('the damage shown is the damage dealt, and the arrows are the legal moves', () => {
  let hits = 0;
  const side = fc.integer({ min: 6, max: 12 });
  const picks = fc.array(fc.nat(), { minLength: 60, maxLength: 60 });
  fc.assert(
    fc.property(fc.nat(), side, side, fc.integer({ min: 2, max: 30 }), picks, (seed, rows, columns, number, whims) => {
      const rules = { ...CLASSIC_1, rows, columns };
      const level = simulation.generateLevel(rules, seed, number);
      const state = { rules, seed, level, player: level.start, energy: 1000, movesLeft: 2, perks: [], offer: [] };
      for (const whim of whims) {
        if (state.energy < 100) break;
        const arrows = readMarks(state).filter(({ move }) => move !== undefined);
        expect(arrows.map(({ move }) => move)).toEqual(MOVES.filter((move) => roguelike.allows(state, move)));
        const { move, damage, endsTurn } = arrows[whim % arrows.length];
        let dealt = 0;
        let hasPassed = false;
        roguelike.step(state, move, (event, _enemy, amount) => {
          hasPassed ||= event === 'turn-passed';
          if (event === 'enemy-attacked' && !hasPassed) dealt += amount;
        });
        expect(dealt).toBe(endsTurn ? damage : 0);
        if (dealt > 0) hits++;
      }
    }),
  );
  expect(hits).toBeGreaterThan(100);
});
