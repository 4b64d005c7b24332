import { findRules } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { CLASSIC_1 } from './classic.ts';
import { MECHANICS, roguelike, simulation } from './game.ts';
import { RIGHT } from './grid.ts';
import { CLASSIC_1 as RELEASED_CLASSIC_1 } from './index.ts';
import { createEnemy } from './night.ts';
import { OVERTIME_1 } from './overtime.ts';
import { createSimulation } from './simulation.ts';
import { scenario } from './testing/scenario.ts';

test('a new kind of machine is one mechanic and its figures', () => {
  const alarm = {
    name: 'alarm',
    furnish({ level, free }) {
      level.enemies = [...level.enemies, createEnemy('alarm', free.pop())];
    },
    machine: { threatens: () => true, act: (_state, _enemy, index, _hasAttacked, emit) => emit('alarm-rang', index) },
  };
  const { start, step, legalMoves, damageAt } = createSimulation([...MECHANICS, alarm]);
  const enemies = { ...CLASSIC_1.enemies, damage: { alarm: 2 } };
  const state = start({ ...CLASSIC_1, rows: 8, columns: 8, enemies, mechanics: ['alarm'] }, 1);
  const events = [];
  for (const _ of [1, 2]) step(state, legalMoves(state)[0], (event) => events.push(event));
  expect(events).toEqual(['player-moved', 'player-moved', 'enemy-attacked', 'alarm-rang']);
  expect([state.energy, damageAt(state, state.player)]).toEqual([16 - 2 - 2, 2]);
});

test('an enemy whose mechanic is not listed is an error that names it', () => {
  expect(() => scenario('@....W').press('rl')).toThrow('There is a "cooler" on the level');
});

test.each([
  ['energyPerMove', '@....E', 'r', [], { energyPerMove: 3 }, { energy: 47 }],
  ['cover', '@..S.E ..#...', 'rr', ['cover'], { cover: { damagePercent: 20 } }, { energy: 46 }],
  ['glide', '@....E', 'rr', ['glide'], { glide: { onMove: 2, extraMoves: 3 } }, { movesLeft: 3 }],
  ['puddles', '@~...E', 'r', ['wellies'], { puddles: { cost: 9, freeWith: [] } }, { energy: 40 }],
  ['swap', '@S...E', 'r', ['swap'], { swap: { stunsFor: 1, kinds: ['shredder'] } }, { player: 1 }],
])('a run goes by the figures in its rules: %s', (_name, drawing, keys, perks, figures, expected) => {
  const { state, press } = scenario(drawing, { perks, figures });
  press(keys);
  expect(state).toMatchObject(expected);
});

test('a perk does nothing until it is kept', () => {
  const { state } = scenario('@#...E', { perks: [] });
  expect([roguelike.allows(state, RIGHT), roguelike.allows({ ...state, perks: ['vault'] }, RIGHT)]).toEqual([
    false,
    true,
  ]);
});

describe('rules in the form that was first released', () => {
  const released = findRules(roguelike, { variant: 'overtime' }).rules;
  const start = (rules) => roguelike.start(rules, { seed: 1, daily: false });

  test('Classic has the fields that Overtime fills', () => {
    const { rules, level, perks, offer } = start({ ...RELEASED_CLASSIC_1, rows: 6, columns: 6 });
    expect([rules.enemies.damage.copier, level.puddles, level.vending, perks, offer]).toEqual([
      7,
      [],
      undefined,
      [],
      [],
    ]);
  });

  test('figures under `overtime` are obeyed', () => {
    const { overtime } = released;
    const edited = { ...overtime, vending: { ...overtime.vending, firstGain: 77 } };
    expect(start({ ...released, overtime: edited }).level.vending.gain).toBe(77);
  });

  test('setting or clearing `overtime` chooses the mode', () => {
    const { mechanics } = start({ ...RELEASED_CLASSIC_1, rows: 9, columns: 9, overtime: released.overtime }).rules;
    expect(mechanics).toEqual(OVERTIME_1.mechanics);
    expect(start({ ...released, overtime: undefined }).rules.mechanics).toEqual(CLASSIC_1.mechanics);
  });

  test('a group of figures that lacks the newer ones plays as it did', () => {
    const { runOutAt, divisor, gain, mix } = released.snacks;
    const { level } = start({ ...released, snacks: { runOutAt, divisor, gain, mix } });
    expect(level).toEqual(simulation.generateLevel(OVERTIME_1, 1, 1));
  });
});
