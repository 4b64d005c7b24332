import { joinInputs, seconds } from '@out-of-order/engine';
import { expect, test } from 'vitest';
import { createExpert } from './bots/expert.ts';
import { TILE } from './floor.ts';
import { MECHANICS, printers } from './game.ts';
import { DOWN, LEFT, NONE, RIGHT, UP } from './inputs.ts';
import { DASH } from './mechanics/dash.ts';
import { OVERTIME_1 } from './overtime.ts';
import { createSimulation } from './simulation.ts';
import { scenario } from './testing/scenario.ts';

const EAST = DOWN | RIGHT;
const WEST = UP | LEFT;

test('each player follows the input of their own seat', () => {
  const { hold, position } = scenario('..@.. ..@..');
  hold(joinInputs([EAST, WEST]), 12);
  expect([position(0), position(1)]).toEqual([
    [3.5, 0.5],
    [1.5, 1.5],
  ]);
});

test('`state.player` is the first player, in a clone too', () => {
  const state = structuredClone(scenario('@.@').state);
  expect(state.player).toBe(state.players[0]);
});

test('an input is allowed only if every seat’s is, and it has nothing for an empty seat', () => {
  const { state } = scenario('@.@');
  const inputs = [
    [EAST, WEST],
    [EAST, UP | DOWN],
    [UP | DOWN, EAST],
    [EAST, WEST, UP],
  ];
  expect(inputs.map((bySeat) => printers.allows(state, joinInputs(bySeat)))).toEqual([true, false, false, false]);
});

test('a wrench belongs to whoever took it, and the events say who', () => {
  const { state, hold, logOf } = scenario('@.... C.@.B');
  hold(joinInputs([NONE, WEST]), 20);
  expect(state.players.map(({ hasWrench }) => hasWrench)).toEqual([false, true]);
  hold(joinInputs([NONE, EAST]), 60);
  expect([...logOf('wrench-taken'), ...logOf('printer-fixed')].map(({ amount: seat }) => seat)).toEqual([1, 1]);
});

test('an intern slows only the player who was hit, however far away the other is', () => {
  const { state, until, logOf } = scenario('@..........@.i');
  until('intern-collided', joinInputs([NONE, EAST]));
  expect(logOf('intern-collided')).toMatchObject([{ amount: 1 }]);
  expect(state.players.map(({ slowedFor }) => slowedFor > 0)).toEqual([false, true]);
});

test('one player’s dash leaves the other’s ready', () => {
  const { state, hold, logOf } = scenario('@.... @....', { overtime: {} });
  hold(joinInputs([NONE, EAST | DASH]), 1);
  expect(logOf('dashed')).toMatchObject([{ subject: 1 }]);
  expect(state.players.map(({ dashReadyIn }) => dashReadyIn)).toEqual([0, seconds(2.5)]);
});

test('the manager goes for the nearer player', () => {
  const { state, until, logOf } = scenario(`@${'.'.repeat(28)}@`, { overtime: { colleague: 'manager' } });
  until('colleague-arrived');
  state.manager.x = state.players[1].x - 3 * TILE;
  until('meeting-called');
  expect(logOf('meeting-called')).toMatchObject([{ amount: 1 }]);
});

test('four bots share a floor with all of Overtime’s mechanics, and break no invariant', () => {
  const floorPlan = OVERTIME_1.floorPlan.with(6, '.....@@@@.......');
  const state = printers.start({ ...OVERTIME_1, seats: 4, floorPlan }, { seed: 3, daily: false });
  const bots = state.players.map(({ seat }) => createExpert(state, { seat }));
  const { brokenInvariants } = createSimulation(MECHANICS);
  const fixers = new Set();
  const broken = new Set();
  while (state.step < seconds(110)) {
    printers.step(state, joinInputs(bots.map((bot) => bot())), (event, _, seat) => {
      if (event === 'printer-fixed') fixers.add(seat);
    });
    for (const statement of brokenInvariants(state)) broken.add(statement);
  }
  expect([...broken]).toEqual([]);
  expect([...fixers].sort()).toEqual([0, 1, 2, 3]);
});
