import { allowedInputs, Run } from '@out-of-order/engine';
import { expect, test } from 'vitest';
import { momentsOf } from '../testing/moments.ts';
import { simulation } from './arcade.ts';
import { roguelikeModule } from './module.ts';
import { cloneForSearch } from './night.ts';
import { observe } from './observe.ts';
import { puzzleSimulation } from './puzzles/game.ts';
import { isPuzzleState } from './puzzles/state.ts';

const { game, bots } = roguelikeModule;

test('the threats are every tile of the floor that hurts', () => {
  for (const { state } of momentsOf(game.id, 4)) {
    const { damageAt } = isPuzzleState(state) ? puzzleSimulation : simulation;
    const floor = [...state.level.walls.keys()].filter((tile) => state.level.walls[tile] === 0);
    const hurting = floor.map((tile) => ({ tile, damage: damageAt(state, tile) })).filter(({ damage }) => damage > 0);
    expect(observe(state).threats).toEqual(hurting);
  }
});

test('each move turns out as it was forecast, in the arcade and in the puzzles', () => {
  for (const { state } of momentsOf(game.id, 10)) {
    const { moves, enemies } = observe(state);
    for (const { input, to, change, damage, worstDamage, endsTurn, fatal } of moves) {
      const after = cloneForSearch(state);
      const events = [];
      game.step(after, input, (event) => events.push(event));
      if (fatal !== 'maybe') expect(after.energy <= 0).toBe(fatal === 'yes');
      if (game.isOver(after) || after.level.number > state.level.number) continue;
      expect(after.player).toBe(to);
      expect(state.energy + change - after.energy).toSatisfy((lost) => lost >= damage && lost <= worstDamage);
      const sure = enemies.flatMap(({ next }, index) =>
        next === null ? [] : [[next, after.level.enemies[index].tile]],
      );
      // Breaking free throws the machines about after they have stepped.
      if (endsTurn && !events.includes('broke-free')) expect(sure.filter(([next, tile]) => next !== tile)).toEqual([]);
    }
  }
});

test('an offer names the input that takes each perk, and no move is forecast meanwhile', () => {
  const run = new Run(game, { variant: 'overtime', rules: 'current', seed: 1 });
  const expert = bots.expert(run.state);
  while (observe(run.state).offer.length === 0) run.step(expert());
  const { offer, moves } = observe(run.state);
  expect(moves).toEqual([]);
  expect(allowedInputs(roguelikeModule, run)).toEqual([16, 17, 18, 19]);
  run.step(offer[1].input);
  expect(observe(run.state)).toMatchObject({ perks: [offer[1].perk], offer: [] });
});
