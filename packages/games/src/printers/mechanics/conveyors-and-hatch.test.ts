import { seconds } from '@out-of-order/engine';
import { expect, test } from 'vitest';
import { USUAL } from '../career/shifts.ts';
import { TILE, tilesPerSecond } from '../floor.ts';
import { DOWN, LEFT, RIGHT, UP } from '../inputs.ts';
import { defineRules } from '../mechanic.ts';
import { itemOf, setItem } from '../office.ts';
import { createSimulation } from '../simulation.ts';
import { floorProblems } from '../validator.ts';
import { conveyors } from './conveyors.ts';
import { hatch } from './hatch.ts';
import { interns } from './interns.ts';

const [EAST, WEST, SOUTH] = [DOWN | RIGHT, UP | LEFT, DOWN | LEFT];
const KNOWN = [conveyors, hatch, interns];
const simulation = createSimulation(KNOWN);

function rulesOf(drawing, figures = {}, listed = undefined) {
  const mechanics = listed ?? [
    ...(/[<>^v]/.test(drawing) ? [conveyors] : []),
    ...(drawing.includes('H') ? [hatch] : []),
  ];
  return defineRules(mechanics, {
    ...USUAL,
    stepCap: seconds(60),
    seats: drawing.split('@').length - 1,
    floorPlan: drawing.trim().split(/\s+/),
    conveyors: { speed: tilesPerSecond(3), chutes: { every: seconds(1), most: 2 }, ...figures },
  });
}

/** It checks the invariants after every step. */
function play(rules) {
  const state = simulation.start(rules, { seed: 1, daily: false });
  const events = [];
  const hold = (input, count) => {
    for (let step = 0; step < seconds(count); step++) {
      simulation.step(state, input, (event) => events.push(event));
      expect(simulation.brokenInvariants(state)).toEqual([]);
    }
  };
  const put = (column, row) => Object.assign(state.player, { x: (column + 0.5) * TILE, z: (row + 0.5) * TILE });
  const tile = ({ x, z } = state.player) => [Math.floor(x / TILE), Math.floor(z / TILE)];
  return { state, events, hold, put, tile };
}

test.each([
  ['stands', 0, 3],
  ['runs with it', EAST, 8],
  ['runs against it', WEST, -2],
])('somebody who %s on a belt moves at both speeds together', (_what, input, tilesASecond) => {
  const { state, hold, put } = play(rulesOf('@>>>>>>>>>>>>>.'));
  put(4, 0);
  hold(input, 1);
  expect(state.player.x / TILE).toBeCloseTo(4.5 + tilesASecond, 1);
});

test('a rider goes round a corner, and is let off at the end', () => {
  const { hold, put, tile } = play(rulesOf('@>>v ...v ....'));
  put(1, 0);
  hold(0, 3);
  expect(tile()).toEqual([3, 2]);
});

test('a chute keeps a loop stocked, and only empty hands take from it', () => {
  const { state, events, hold, put } = play(rulesOf('W>>v... .^.v... .^<<..@'));
  hold(0, 5);
  expect(events).toEqual(['wrench-chuted', 'wrench-chuted']);
  put(4, 1);
  state.player.x -= TILE / 4;
  hold(0, 5);
  expect(events.slice(2)).toEqual(['wrench-caught', 'wrench-chuted']);
  expect(itemOf(state.player)).toBe('wrench');
});

test('belts warn for each second, turn round with their corners and wrenches, and turn back', () => {
  const reverses = { after: seconds(3), lasts: seconds(2.5), warnedFor: seconds(2) };
  const { events, hold, put, tile } = play(rulesOf('.>>>v ....v @...v .....', { reverses }));
  hold(0, 3);
  expect(events).toEqual(['belts-warned', 'belts-warned', 'belts-turned']);
  put(4, 2);
  hold(0, 2.5);
  expect(tile()).toEqual([0, 0]);
  expect(events.slice(3)).toEqual(['belts-warned', 'belts-warned', 'belts-turned']);
});

test('a chute drops nothing while its belt runs back to it, and what was on the way is lost', () => {
  const reverses = { after: seconds(1.5), lasts: seconds(9), warnedFor: 1 };
  const { state, events, hold } = play(rulesOf('W>>>>>>>>. .......... @.........', { reverses }));
  hold(0, 6);
  expect(events).toEqual(['wrench-chuted', 'wrench-chuted', 'belts-turned', 'wrench-binned', 'wrench-binned']);
  expect(state.belts.wrenches.some(({ isThere }) => isThere)).toBe(false);
});

test('a belt carries an intern into a player, who is hit', () => {
  const { state, events, hold } = play(rulesOf('>>>>>@', {}, [conveyors, interns]));
  for (const intern of state.interns) intern.timer = seconds(60);
  Object.assign(state.interns[0], { status: 'running', x: TILE / 2, z: TILE / 2 });
  hold(0, 2);
  expect(events).toEqual(['intern-collided']);
});

test.each([
  [rulesOf('@>>W'), 'The chute at row 1, column 4 has no belt that leads away from it.'],
  [rulesOf('@>.', { speed: USUAL.player.speed }), 'A belt must move, and be slower than a player.'],
  [rulesOf('W>@', { chutes: undefined }), 'A chute (W) needs its figures.'],
  [
    rulesOf('@>.', { reverses: { after: 9, lasts: 5, warnedFor: 5 } }),
    'Belts must run each way for longer than their warning.',
  ],
  [rulesOf('@>.', {}, [interns, conveyors]), 'Conveyors must be listed before interns.'],
  [rulesOf('@.H ...'), 'The hatch at row 1, column 3 needs free floor on two opposite sides.'],
])('a floor that cannot be played is refused: %#', (rules, problem) => {
  expect(floorProblems(rules, KNOWN)).toEqual([problem]);
});

test.each(['wrench', 'toner', 'paper'])('a hatch passes %s from one side to the other', (item) => {
  const { state, events, hold } = play(rulesOf('@.H.@ .....'));
  setItem(state.player, item);
  hold(EAST, 1);
  expect([itemOf(state.player), state.hatches[0].item]).toEqual([undefined, item]);
  state.players[1].x -= TILE + TILE / 8;
  hold(0, 1);
  expect(state.players.map(itemOf)).toEqual([undefined, item]);
  expect(events).toEqual(['hatch-stocked', 'hatch-emptied']);
});

test('what is left in a hatch is taken back only after stepping away, and then kept', () => {
  const { state, events, hold } = play(rulesOf('@.H.. .....'));
  setItem(state.player, 'wrench');
  for (const input of [EAST, WEST, EAST]) hold(input, 1);
  expect(events).toEqual(['hatch-stocked', 'hatch-emptied']);
  expect(itemOf(state.player)).toBe('wrench');
});

test('somebody who brushes past a hatch keeps what they carry', () => {
  const { state, events, hold } = play(rulesOf('@D. .H. .D. ...'));
  setItem(state.player, 'wrench');
  hold(EAST, 0.3);
  hold(SOUTH, 1);
  expect(events).toEqual([]);
});

test('a hatch catches one wrench from its belt, and the next is lost', () => {
  const { state, events, hold } = play(rulesOf('W>>>H.. ....D.. ......@'));
  hold(0, 2);
  expect(events).toEqual(['wrench-chuted', 'hatch-fed', 'wrench-chuted', 'wrench-binned']);
  expect(state.hatches[0].item).toBe('wrench');
});
