import { ignoreEvents, joinInputs, seconds } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { TILE } from '../floor.ts';
import { MECHANICS, printers } from '../game.ts';
import { DOWN, LEFT, NONE, RIGHT, UP } from '../inputs.ts';
import { startSputtering } from '../mechanics/breakdowns.ts';
import { DASH } from '../mechanics/dash.ts';
import { itemOf, setItem, setStatus } from '../office.ts';
import { watch } from '../testing/scenario.ts';
import { floorProblems } from '../validator.ts';
import { STUDIO } from './studio.ts';

const [EAST, WEST, NORTH] = [DOWN | RIGHT, UP | LEFT, UP | RIGHT];
const [, AFTERNOON, CRUNCH] = STUDIO.game.variants.map(({ versions }) => versions[0]);

/** The Afternoon's rules on a quiet floor. `B` is a broken printer, which needs a wrench unless `rounds` say otherwise. */
function rulesOf(drawing: string, rounds = [['wrench']]) {
  return {
    ...AFTERNOON,
    mechanics: ['spills', 'dash', 'breakdowns', 'repairs', 'supplies'],
    seats: drawing.split('@').length - 1,
    floorPlan: drawing.trim().replaceAll('B', 'P').split(/\s+/),
    breakdowns: { ...AFTERNOON.breakdowns, firstAt: 1_000_000 },
    supplies: { rounds },
  };
}

function studio(drawing: string, { rounds = undefined, holds = undefined, seed = 1 } = {}) {
  const state = printers.start(rulesOf(drawing, rounds), { seed, daily: false });
  drawing.match(/[PB]/g)?.forEach((symbol, index) => {
    if (symbol === 'B') setStatus(state, state.printers[index], 'broken');
  });
  setItem(state.player, holds);
  return watch(state);
}

describe('supplies', () => {
  function needsOfFaults(rounds, count, seed) {
    const { state, wait } = studio('P.@.T.R.C', { rounds, seed });
    const [printer] = state.printers;
    return Array.from({ length: count }, () => {
      startSputtering(state, printer, ignoreEvents);
      wait(1);
      setStatus(state, printer, 'working');
      wait(1);
      return printer.needs;
    });
  }

  test('faults go through each round in an order that the seed picks, and the last round repeats', () => {
    const orders = [1, 2, 3, 4, 5, 6].map((seed) => needsOfFaults([['paper'], ['wrench', 'toner', 'paper']], 7, seed));
    for (const needs of orders) {
      expect(needs[0]).toBe('paper');
      for (const from of [1, 4]) expect(needs.slice(from, from + 3).sort()).toEqual(['paper', 'toner', 'wrench']);
    }
    expect(new Set(orders.map(String)).size).toBeGreaterThan(1);
  });

  test('a fault keeps the need that it showed when it sputtered', () => {
    const { state, wait, until, logOf } = studio('P.@.T.R.C', { rounds: [['toner'], ['paper']] });
    startSputtering(state, state.printers[0], ignoreEvents);
    wait(1);
    expect(state.printers[0].needs).toBe('toner');
    until('printer-broke');
    wait(60);
    expect(state.printers[0].needs).toBe('toner');
    expect(logOf('fault-shown')).toHaveLength(1);
  });

  test.each([
    ['toner', 'T'],
    ['paper', 'R'],
  ])('%s is fetched from its shelf, and used up in the fix', (item, symbol) => {
    const { state, until } = studio(`B.@.${symbol}`, { rounds: [[item]] });
    until('supply-taken', EAST);
    expect(itemOf(state.player)).toBe(item);
    until('printer-fixed', WEST);
    expect(itemOf(state.player)).toBeUndefined();
  });

  test.each([
    ['wrench', 'T', 'toner', 'supply-taken'],
    ['toner', 'R', 'paper', 'supply-taken'],
    ['paper', 'C', 'wrench', 'wrench-taken'],
  ])('%s is swapped once at %s, however long the player stays', (holds, symbol, gets, event) => {
    const { state, hold, wait, events } = studio(`@.${symbol}`, { holds });
    hold(EAST, 60);
    wait(60);
    expect(itemOf(state.player)).toBe(gets);
    expect(events()).toEqual(['item-put-back', event]);
  });

  test.each([
    ['toner', 'toner'],
    [undefined, 'paper'],
  ])('brushing past a shelf and a cabinet with %s leaves %s in hand', (holds, expected) => {
    const { state, hold, position } = studio('...R.C..\n@.......', { holds });
    state.player.z = TILE + state.rules.bodyRadius;
    hold(EAST, 120);
    expect(position()).toEqual([7.7, 1.3]);
    expect(itemOf(state.player)).toBe(expected);
  });

  test.each([
    ['standing', NONE],
    ['pushing at the wall', WEST],
  ])('%s beside a shelf swaps too', (_, input) => {
    const { state, hold } = studio('R.\n@.', { holds: 'toner' });
    state.player.z = TILE + state.rules.bodyRadius;
    hold(input, 10);
    expect(itemOf(state.player)).toBe('paper');
  });

  test('the wrong item is refused once for each visit, and kept', () => {
    const { state, hold, logOf } = studio('B.@....T', { rounds: [['toner']], holds: 'paper' });
    hold(WEST, 90);
    expect(logOf('item-refused')).toHaveLength(1);
    hold(EAST, 20);
    hold(WEST, 60);
    expect(logOf('item-refused')).toHaveLength(2);
    expect([state.printers[0].status, itemOf(state.player)]).toEqual(['broken', 'paper']);
  });

  test('each seat has hands of its own', () => {
    const { state, hold } = studio('T.R\n@.@');
    hold(joinInputs([NORTH, NORTH]), 10);
    expect(state.players.map(itemOf)).toEqual(['toner', 'paper']);
  });

  test.each([
    ['P.@.C.T', [['paper']], 'A fault needs paper, and the floor has no shelf of it (R).'],
    ['P.@.C\n...T.', [['toner']], 'The shelf at row 2, column 4 is next to another kind of item.'],
    ['P.@.C#T', [['toner']], 'The shelf at row 1, column 7 is out of reach.'],
    ['P.@.C', [[]], 'Supplies need at least one round, and 1 to 30 needs in each.'],
  ])('the floor %j is refused with its cause', (drawing, rounds, problem) => {
    expect(floorProblems(rulesOf(drawing, rounds), MECHANICS)).toContain(problem);
  });
});

describe('spills', () => {
  const { widestRadius, wadingPercent } = AFTERNOON.spills;
  const { speed, slowedSpeed } = AFTERNOON.player;

  function strideOf({ state, hold }, input): number {
    const { x } = state.player;
    hold(input, 1);
    return state.player.x - x;
  }

  test('ink spreads from a broken printer as far as its mark, and from no other', () => {
    const { state, wait, events } = studio('B.P.P....@');
    startSputtering(state, state.printers[1], ignoreEvents);
    state.printers[1].breaksIn = seconds(60);
    wait(seconds(20));
    expect(state.spills.radii).toEqual([widestRadius, 0, 0]);
    expect(events().filter((event) => event.startsWith('spill'))).toEqual(['spill-began']);
  });

  test('it slows a player only once it has reached them, and only until they are out', () => {
    const floor = studio('B.@....');
    expect(strideOf(floor, EAST)).toBe(speed);
    floor.until('spill-entered');
    expect(strideOf(floor, EAST)).toBe(Math.floor((speed * wadingPercent) / 100));
    floor.hold(EAST, 40);
    expect(strideOf(floor, EAST)).toBe(speed);
    expect(floor.logOf('spill-entered')).toHaveLength(1);
  });

  test("it does not add to an intern's slowdown, and a dash skims over it", () => {
    const floor = studio('B@.....');
    floor.wait(seconds(20));
    floor.state.player.slowedFor = 1;
    expect(strideOf(floor, EAST)).toBe(Math.min(slowedSpeed, Math.floor((speed * wadingPercent) / 100)));
    expect(strideOf(floor, EAST | DASH)).toBe(AFTERNOON.dash.speed);
  });

  test('a belt stands above it, and can be walked against from a spill', () => {
    const { legend, spills, conveyors } = CRUNCH;
    const plain = rulesOf('B@<<<<.');
    const rules = { ...plain, mechanics: ['conveyors', ...plain.mechanics], legend, spills, conveyors };
    const floor = watch(printers.start(rules, { seed: 1, daily: false }));
    setStatus(floor.state, floor.state.printers[0], 'broken');
    floor.wait(seconds(20));
    expect(strideOf(floor, EAST)).toBeLessThan(speed);
    floor.hold(EAST, 30);
    expect(floor.state.player.x - floor.state.printers[0].x).toBeLessThan(spills.widestRadius);
    expect(strideOf(floor, EAST)).toBe(speed - conveyors.speed);
  });

  test('it dries once the printer is fixed', () => {
    const floor = studio('B...@', { holds: 'wrench' });
    floor.wait(seconds(20));
    floor.until('printer-fixed', WEST);
    floor.until('spill-dried');
    floor.wait(seconds(1));
    expect(floor.state.spills.radii).toEqual([0]);
    expect(strideOf(floor, EAST)).toBe(speed);
  });
});

test('toner and paper trade places after a count of three, and again the next time', () => {
  const rules = { ...rulesOf('P.T.@.R.C'), secondThoughts: { firstAt: 300, every: 400, warnedFor: seconds(3) } };
  const run = watch(printers.start({ ...rules, mechanics: [...rules.mechanics, 'second-thoughts'] }, { seed: 1 }));
  run.until('supplies-traded');
  expect(run.logOf('trade-neared').map(({ step, subject }) => [step, subject])).toEqual([
    [120, 3],
    [180, 2],
    [240, 1],
  ]);
  run.hold(WEST, seconds(1));
  expect(itemOf(run.state.player)).toBe('paper');
  run.until('supplies-traded');
  run.wait(1);
  expect([run.state.step, itemOf(run.state.player)]).toEqual([701, 'toner']);
});
