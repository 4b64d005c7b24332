import { formatSteps, Run } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { CLASSIC_1 } from './classic.ts';
import { fits, TILE } from './floor.ts';
import { printers } from './game.ts';
import { DOWN, LEFT, MOVES, NONE, RIGHT, UP } from './inputs.ts';
import { classic, scenario, tilesBetween } from './testing/scenario.ts';

// Two keys run along the grid, so these are the directions of the drawings.
const EAST = DOWN | RIGHT;
const WEST = UP | LEFT;
const NORTH = UP | RIGHT;
const SOUTH = DOWN | LEFT;
const PAGE = 60;
const OPEN_FLOOR = '..... ..... ..@.. ..... .....';

test('one flat floor holds the player, interns, printers and cabinets', () => {
  const { state, until } = classic();
  until('intern-arrived');
  expect([state.floor.columns, state.floor.rows]).toEqual([16, 12]);
  expect(state.player).toMatchObject({ x: 7.5 * TILE, z: 6.5 * TILE });
  expect([state.printers.length, state.cabinets.length]).toEqual([6, 2]);
  expect(state.interns.filter(({ status }) => status === 'running')).toHaveLength(3);
});

describe('the arrows move the player as seen on screen', () => {
  test.each([
    ['up', UP, 0, -1],
    ['down', DOWN, 0, 1],
    ['left', LEFT, -1, 0],
    ['right', RIGHT, 1, 0],
  ])('%s', (_, input, screenX, screenY) => {
    const { state, hold } = scenario(OPEN_FLOOR);
    hold(input, 10);
    const [dx, dz] = [state.player.x - 2.5 * TILE, state.player.z - 2.5 * TILE];
    expect([Math.sign(dx - dz), Math.sign(dx + dz)]).toEqual([screenX, screenY]);
  });

  test.each([
    [EAST, [3.5, 2.5]],
    [WEST, [1.5, 2.5]],
    [NORTH, [2.5, 1.5]],
    [SOUTH, [2.5, 3.5]],
  ])('two keys (%i) run along the grid', (input, place) => {
    const { hold, position } = scenario(OPEN_FLOOR);
    hold(input, 12);
    expect(position()).toEqual(place);
  });

  test.each(MOVES)('input %i covers five tiles a second', (input) => {
    const { state, hold } = scenario(OPEN_FLOOR);
    hold(input, 24);
    expect(tilesBetween(state.player, state.floor.start)).toBeCloseTo(2, 2);
  });

  test('opposite keys and unknown bits are not inputs', () => {
    const { state } = classic();
    const allowed = Array.from({ length: 255 }, (_, input) => input).filter((input) => printers.allows(state, input));
    expect(allowed).toEqual([0, 1, 2, 4, 5, 6, 8, 9, 10]);
  });
});

describe('edges, fixtures and interns stop the player', () => {
  test.each([
    [UP, [0.3, 0.3]],
    [DOWN, [4.7, 4.7]],
    [LEFT, [0.3, 4.7]],
    [RIGHT, [4.7, 0.3]],
  ])('input %i ends in a corner, and nothing wraps', (input, corner) => {
    const { hold, position } = scenario(OPEN_FLOOR);
    hold(input, 300);
    expect(position()).toEqual(corner);
  });

  test.each([...'PCD*K'])('%s is solid', (fixture) => {
    const { hold, position } = scenario(`..... @.${fixture}.. .....`);
    hold(EAST, 120);
    expect(position()).toEqual([1.7, 1.5]);
  });

  test('the player never steps into an intern', () => {
    const { state, until } = scenario('@.i..');
    until('intern-collided', EAST);
    expect(tilesBetween(state.player, state.interns[0])).toBeGreaterThanOrEqual(0.6);
  });
});

describe('interns run about at random', () => {
  test('they run in straight lines and turn every 0.5 to 1.5 s', () => {
    const { state, until, wait } = classic();
    until('intern-arrived');
    const [intern] = state.interns;
    const headings = new Set();
    for (let turns = 0; turns < 6; turns++) {
      expect(intern.timer).toBeGreaterThanOrEqual(30);
      expect(intern.timer).toBeLessThanOrEqual(90);
      expect(tilesBetween({ x: 0, z: 0 }, { x: intern.velocityX, z: intern.velocityZ }) * 60).toBeCloseTo(3.5, 1);
      const slope = () => [Math.abs(intern.velocityX), Math.abs(intern.velocityZ)].join();
      const atStart = slope();
      headings.add(atStart);
      wait(intern.timer - 1);
      expect(slope()).toBe(atStart);
      wait(1);
    }
    expect(headings.size).toBeGreaterThan(1);
  });

  test.each([...'PCD*K'])('they bounce between the edge and %s', (fixture) => {
    const { state, wait, logOf } = scenario(`.i.${fixture}.@`);
    state.interns[0].velocityX = 240;
    const places = Array.from({ length: 200 }, () => {
      wait(1);
      return state.interns[0].x / TILE;
    });
    expect(Math.min(...places)).toBeCloseTo(0.33, 1);
    expect(Math.max(...places)).toBeCloseTo(2.67, 1);
    expect(logOf('intern-bounced')).toHaveLength(5);
  });
});

describe('an intern that hits the player disappears, and slows them', () => {
  test('to half speed for two seconds', () => {
    const { state, until, hold } = scenario('@i..........');
    until('intern-collided', EAST);
    expect(state.interns[0].status).toBe('away');
    state.interns[0].timer = 1000;
    const tilesIn = (steps) => {
      const from = { ...state.player };
      hold(EAST, steps);
      return tilesBetween(from, state.player);
    };
    expect(tilesIn(120)).toBeCloseTo(5, 1);
    expect(tilesIn(12)).toBeCloseTo(1, 2);
  });

  test('also when the player stands still', () => {
    const { state, until } = scenario('@..i');
    state.interns[0].velocityX = -240;
    until('intern-collided');
    expect(state.player.slowedFor).toBe(120);
  });

  test('a second hit restarts the slowdown and does not deepen it', () => {
    const { state, until, hold } = scenario('@ii.........');
    until('intern-collided', EAST);
    until('intern-collided', EAST);
    expect(state.player.slowedFor).toBe(120);
    const from = { ...state.player };
    hold(EAST, 24);
    expect(tilesBetween(from, state.player)).toBeCloseTo(1, 2);
  });
});

describe('a fallen intern comes back at a random free place', () => {
  const fell = (seed) => {
    const play = scenario('@i......DD.. .....P..DD.. ............', { seed });
    play.until('intern-collided', EAST);
    play.until('intern-announced');
    return play;
  };

  test('marked a second ahead, at least four tiles from the player', () => {
    const places = new Set();
    for (let seed = 0; seed < 200; seed++) {
      const { state, until, logOf } = fell(seed);
      const mark = { ...state.interns[0] };
      until('intern-arrived');
      expect(logOf('intern-arrived')[0].step - logOf('intern-announced')[0].step).toBe(60);
      expect(state.interns[0]).toMatchObject({ x: mark.x, z: mark.z });
      expect(fits(state.floor, mark.x, mark.z, CLASSIC_1.bodyRadius)).toBe(true);
      expect(tilesBetween(mark, state.player)).toBeGreaterThanOrEqual(4);
      places.add(`${mark.x} ${mark.z}`);
    }
    expect(places.size).toBe(17);
  });

  test('the mark is harmless, and moves away from a player who stands on it', () => {
    const { state, until, logOf } = fell(1);
    Object.assign(state.player, { x: state.interns[0].x, z: state.interns[0].z });
    until('intern-arrived');
    expect(logOf('intern-collided')).toHaveLength(1);
    expect(logOf('intern-announced')).toHaveLength(2);
    expect(tilesBetween(state.interns[0], state.player)).toBeGreaterThanOrEqual(4);
  });
});

describe('printers stand still and break at random intervals', () => {
  test('each sputters for 1.5 s first', () => {
    const { state, wait, logOf } = scenario('PPPP ...@', { breakdowns: true });
    const places = state.printers.map(({ x, z }) => [x, z]);
    wait(2000);
    const sputters = logOf('printer-sputtered');
    expect(sputters[0].step).toBe(180);
    expect(logOf('printer-broke')).toEqual(
      sputters.map(({ step, subject }) => ({ step: step + 90, event: 'printer-broke', subject })),
    );
    expect(new Set(sputters.slice(1).map(({ step }, index) => step - sputters[index].step)).size).toBe(3);
    expect(state.printers.map(({ x, z }) => [x, z])).toEqual(places);
  });

  test.each([1, 2, 3, 4, 5])('if the one drawn is down, the next working one is taken (seed %i)', (seed) => {
    const { until, logOf } = scenario('BBPBB ....@', { breakdowns: true, seed });
    until('printer-sputtered');
    expect(logOf('printer-sputtered')).toEqual([{ step: 180, event: 'printer-sputtered', subject: 2 }]);
  });
});

test.each([
  ['BPP@', 10],
  ['BBP@', 20],
  ['BBB@', 30],
])('each broken printer adds to the queue: %s adds %i pages in ten seconds', (floor, pages) => {
  const { state, wait } = scenario(floor);
  wait(600);
  expect(state.queue).toBe(pages * PAGE);
});

test.each([
  ['PP@', 10, 8],
  ['PP@', 1, 0],
  ['PS@', 10, 10],
  ['PB@', 10, 11],
])('the queue drains only when all printers work: on %s, %i pages become %i in a second', (floor, before, after) => {
  const { state, wait } = scenario(floor);
  state.queue = before * PAGE;
  wait(60);
  expect(state.queue).toBe(after * PAGE);
});

test('a full queue ends the game', () => {
  const { state, wait, events } = scenario('B@');
  wait(100 * PAGE - 1);
  expect(printers.isOver(state)).toBe(false);
  wait(1);
  expect(printers.isOver(state)).toBe(true);
  expect(events()).toEqual(['queue-overflowed']);
});

test('a cabinet gives a wrench to a player who has none, and nothing to one who has', () => {
  const { state, hold, events } = scenario('C.@.C');
  expect(state.player.hasWrench).toBe(false);
  hold(WEST, 60);
  hold(EAST, 60);
  expect(state.player.hasWrench).toBe(true);
  expect(events()).toEqual(['wrench-taken']);
});

describe('a wrench fixes a broken printer', () => {
  test('at once, and is used up', () => {
    const { state, hold, events } = scenario('C@..B');
    hold(WEST, 10);
    hold(EAST, 60);
    expect(events()).toEqual(['wrench-taken', 'printer-fixed']);
    expect([state.player.hasWrench, state.printers[0].status]).toEqual([false, 'working']);
  });

  test.each([
    ['@B', false],
    ['@P', true],
    ['@S', true],
  ])('nothing happens at %s with a wrench: %s', (floor, hasWrench) => {
    const { state, hold, events } = scenario(floor);
    state.player.hasWrench = hasWrench;
    hold(EAST, 60);
    expect(events()).toEqual([]);
    expect(state.player.hasWrench).toBe(hasWrench);
  });

  test('touch is tested on every step, so waiting at a sputtering printer fixes it as it breaks', () => {
    const { state, hold, wait, logOf } = scenario('@S');
    state.player.hasWrench = true;
    hold(EAST, 10);
    wait(100);
    expect(logOf('printer-fixed')).toMatchObject([{ step: 90 }]);
    expect(state.queue).toBe(0);
  });

  test('one wrench fixes one of two printers that are both touched', () => {
    const { state, hold, events } = scenario('B. @B');
    Object.assign(state.player, { hasWrench: true, x: 0.7 * TILE - 1, z: 1.3 * TILE + 1 });
    hold(NONE, 10);
    expect(events()).toEqual(['printer-fixed']);
  });
});

test('the score is the time survived, and nothing else', () => {
  const { state, hold, events } = scenario('C@.i.B');
  hold(WEST, 10);
  hold(EAST, 6428);
  expect(events()).toEqual(expect.arrayContaining(['intern-collided', 'printer-fixed']));
  expect(formatSteps(printers.score(state))).toBe('1:47.30');
});

describe('fairness and feel', () => {
  test('movement starts and stops on the step that the key does', () => {
    const { hold, wait, position } = scenario(OPEN_FLOOR);
    hold(EAST, 1);
    expect(position()).toEqual([2.58, 2.5]);
    wait(30);
    expect(position()).toEqual([2.58, 2.5]);
  });

  test('the player slides along a wall', () => {
    const { hold, position } = scenario('.DDDD. .@....');
    hold(RIGHT, 34);
    expect(position()).toEqual([3.5, 1.3]);
  });

  test.each([1.05, 1.2, 1.8, 1.95])('the player slips round a corner met at z = %d', (z) => {
    const { state, hold, position } = scenario('...... @.D... ......');
    state.player.z = Math.round(z * TILE);
    hold(EAST, 90);
    expect(position()[0]).toBe(5.7);
  });

  test('the player passes through a gap of one tile that they only roughly aim at', () => {
    const { state, hold, position } = scenario('..D... @..... ..D...');
    state.player.z = 1.0 * TILE;
    hold(EAST, 90);
    expect(position()[0]).toBe(5.7);
  });

  test('interns grow from three to eight, one more every 45 s', () => {
    const { wait, logOf } = classic();
    wait(20_000);
    const firstMark = (subject) => logOf('intern-announced').find((entry) => entry.subject === subject)?.step;
    expect([0, 1, 2, 3, 4, 5, 6, 7, 8].map(firstMark)).toEqual([1, 1, 1, 2700, 5400, 8100, 10_800, 13_500, undefined]);
  });

  const breakdownSteps = (play, input, steps) => {
    const planned = new Set();
    for (let step = 0; step < steps; step++) {
      play.hold(input(step), 1);
      planned.add(play.state.nextBreakdownAt);
    }
    return [...planned];
  };

  test('breakdowns come faster as time passes', () => {
    const steps = breakdownSteps(classic(), () => NONE, 36_000);
    const inMinute = (minute) => steps.filter((step) => Math.floor(step / 3600) === minute).length;
    expect(inMinute(9)).toBeGreaterThan(1.7 * inMinute(0));
  });

  test('one seed sets one pace, however it is played', () => {
    const wandering = (step) => MOVES[Math.floor(step / 50) % MOVES.length];
    expect(breakdownSteps(classic(9), wandering, 5000)).toEqual(breakdownSteps(classic(9), () => NONE, 5000));
  });

  test('the hard cap is 20 minutes', () => {
    const run = new Run(printers, { variant: 'classic', seed: 1 });
    while (!run.isOver) {
      run.state.queue = 0;
      run.step(NONE);
    }
    expect(formatSteps(run.score)).toBe('20:00.00');
  });
});
