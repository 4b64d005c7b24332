import { joinInputs, seconds } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { createShiftExpert } from '../bots/shift-expert.ts';
import { createShiftNovice } from '../bots/shift-novice.ts';
import { isOpen, TILE, tilesPerSecond } from '../floor.ts';
import { MECHANICS, printers } from '../game.ts';
import { DOWN, LEFT, NONE, RIGHT, UP } from '../inputs.ts';
import { DASH } from '../mechanics/dash.ts';
import { setStatus } from '../office.ts';
import { OVERTIME_2 } from '../overtime.ts';
import { watch } from '../testing/scenario.ts';
import { floorProblems } from '../validator.ts';
import { SALES } from './sales.ts';

const [EAST, WEST, NORTH, SOUTH] = [DOWN | RIGHT, UP | LEFT, UP | RIGHT, DOWN | LEFT];
const NEVER = 1_000_000;
const LINGERS = seconds(1);
const WARNED_FOR = seconds(0.5);
const [AFTERNOON] = SALES.game.variants[1].versions;

/** A quiet floor, on which every printer is broken and each `i` is an intern who stands still. */
function rulesOf(drawing: string, extra: string[] = []) {
  return {
    ...OVERTIME_2,
    ...AFTERNOON,
    door: undefined,
    mechanics: ['dash', ...extra, 'badge-doors', 'turnstiles', 'interns', 'repairs'],
    seats: drawing.split('@').length - 1,
    floorPlan: drawing.trim().replaceAll('i', '.').split(/\s+/),
    badgeDoors: { lingers: LINGERS, warnedFor: WARNED_FOR },
    interns: { ...AFTERNOON.interns, atMost: drawing.split('i').length - 1 },
  };
}

function sales(drawing: string, extra: string[] = []) {
  const state = printers.start(rulesOf(drawing, extra), { seed: 1, daily: false });
  for (const printer of state.printers) setStatus(state, printer, 'broken');
  drawing
    .trim()
    .split(/\s+/)
    .flatMap((row, z) => [...row].flatMap((symbol, x) => (symbol === 'i' ? [{ x, z }] : [])))
    .forEach(({ x, z }, index) => {
      Object.assign(state.interns[index], {
        status: 'running',
        timer: NEVER,
        x: (x + 0.5) * TILE,
        z: (z + 0.5) * TILE,
      });
    });
  const run = watch(state);
  return {
    ...run,
    isDoorOpen: (door = 0) => isOpen(state.floor, state.badgeDoors[door].leaves[0]),
    /** Lets a bot play until the first fix, or for ten seconds. */
    play(createBot) {
      const bot = createBot(state, { mechanics: MECHANICS });
      while (state.tally.broken > 0 && state.step < seconds(10)) run.hold(bot(), 1);
    },
  };
}

describe('a badge door', () => {
  test('bars the way until somebody is on its plate, and only its own', () => {
    const run = sales('a.b@A.B');
    run.hold(EAST, 30);
    expect(run.position()).toEqual([3.7, 0.5]);
    run.until('door-opened', WEST);
    expect([run.isDoorOpen(0), run.isDoorOpen(1)]).toEqual([false, true]);
  });

  test('stays open while its plate is held, then warns, and shuts on time', () => {
    const run = sales('@a..A.');
    run.until('door-opened', EAST);
    run.wait(3 * LINGERS);
    run.hold(WEST, 1);
    const leftAt = run.state.step - 1;
    run.until('door-shut');
    expect(run.events()).toEqual(['door-opened', 'door-warned', 'door-shut']);
    expect(run.logOf('door-warned')[0].step - leftAt).toBe(LINGERS - WARNED_FOR);
    expect(run.state.step - leftAt).toBe(LINGERS);
    expect(run.isDoorOpen()).toBe(false);
  });

  test('is given its whole time again by a second step on the plate', () => {
    const run = sales('@a..A.');
    run.until('door-opened', EAST);
    run.hold(WEST, 1);
    run.until('door-warned');
    run.until('door-held', EAST);
    expect(run.state.badgeDoors[0].openFor).toBe(LINGERS);
  });

  test('is held by one player for another', () => {
    const run = sales('@a#### @....A ###...');
    run.until('door-opened', joinInputs([EAST, NONE]));
    run.hold(joinInputs([NONE, EAST]), 2 * LINGERS);
    expect(run.position(1)[0]).toBe(5.7);
  });

  test('is opened by an intern, but not by the mark of one', () => {
    const run = sales('@.A.ai');
    const [intern] = run.state.interns;
    Object.assign(intern, { x: intern.x - TILE, status: 'marked' });
    run.wait(1);
    expect(run.isDoorOpen()).toBe(false);
    intern.status = 'running';
    run.wait(1);
    expect(run.isDoorOpen()).toBe(true);
  });

  test.each([
    ['a player', (state) => state.player],
    ['an intern', (state) => state.interns[0]],
    ['a wrench', (state) => Object.assign(state.droppedWrenches[0], { isThere: true })],
  ])('waits for %s whose edge is in the doorway', (_, bodyOf) => {
    const run = sales('@a..A..i', ['dropped-wrenches']);
    run.until('door-opened', EAST);
    run.hold(WEST, 5);
    const body = Object.assign(bodyOf(run.state), { x: 5 * TILE + run.state.rules.bodyRadius - 1, z: TILE / 2 });
    run.wait(2 * LINGERS);
    expect(run.isDoorOpen()).toBe(true);
    body.x++;
    run.wait(1);
    expect(run.isDoorOpen()).toBe(false);
  });

  test('has bots go by way of its plate', () => {
    for (const createBot of [createShiftNovice, createShiftExpert]) {
      const run = sales('C@..A.P ..a.#..');
      run.play(createBot);
      expect(run.logOf('printer-fixed')).toHaveLength(1);
    }
  });

  test('that takes a dash to reach is raced for by the expert, and walked round by the novice', () => {
    const drawing = 'C@a......A.P #.########.# #.########.# #..........#';
    const [expert, novice] = [sales(drawing), sales(drawing)];
    expert.play(createShiftExpert);
    novice.play(createShiftNovice);
    expect(expert.state.step).toBeLessThan(seconds(3));
    expect(novice.logOf('printer-fixed')).toHaveLength(1);
    expect(novice.logOf('door-opened').length).toBeLessThanOrEqual(1);
  });
});

describe('a turnstile', () => {
  test.each([
    ['@}.', EAST, WEST, [1.5, 0.5]],
    ['.{@', WEST, EAST, [1.5, 0.5]],
    ['@ u .', SOUTH, NORTH, [0.5, 1.5]],
    ['. n @', NORTH, SOUTH, [0.5, 1.5]],
  ])('%s lets a player through, and not back, even in a dash', (drawing, forth, back, [x, z]) => {
    const run = sales(drawing);
    run.hold(forth, 40);
    run.hold(back | DASH, 40);
    expect(run.events().filter((event) => event.startsWith('turnstile'))).toEqual([
      'turnstile-turned',
      'turnstile-refused',
    ]);
    const [nowX, nowZ] = run.position();
    const sign = forth === EAST || forth === SOUTH ? 1 : -1;
    expect(sign * (nowX - x + nowZ - z)).toBeGreaterThan(0.25);
  });

  test('can be backed out of, short of its arms', () => {
    const run = sales('@}.');
    run.hold(EAST, 10);
    run.hold(WEST, 10);
    expect(run.position()).toEqual([0.5, 0.5]);
    expect(run.events()).toEqual([]);
  });

  test('keeps an intern who has run through it', () => {
    const run = sales('@#i}..');
    run.state.interns[0].velocityX = tilesPerSecond(3.5);
    run.wait(seconds(5));
    expect(run.logOf('turnstile-turned')).toHaveLength(1);
    expect(run.logOf('turnstile-refused').length).toBeGreaterThan(1);
    expect(run.state.interns[0].x).toBeGreaterThan(3.5 * TILE);
  });

  test('stops a manager who chases a player through it the wrong way', () => {
    const run = sales('@.}...', ['colleagues', 'manager']);
    Object.assign(run.state.manager, { status: 'running', isKeen: true, timer: NEVER, x: 4.5 * TILE, z: TILE / 2 });
    run.wait(seconds(3));
    expect(run.state.manager.x).toBeGreaterThan(2.5 * TILE);
    expect(run.events()).not.toContain('meeting-called');
  });

  test('has bots go round, when it faces them', () => {
    const run = sales('C@.{..P ...#... .......');
    run.play(createShiftNovice);
    expect(run.events()).toEqual(['wrench-taken', 'printer-fixed']);
  });
});

test.each([
  ['C@a.A.a.', undefined],
  ['C@.}. ..#.. ...{.', 'The turnstile at row 1, column 4 needs something solid on each side.'],
  ['C@}. ..#. ..{.', undefined],
  ['C@}.', 'There is no way back from row 1, column 4.'],
  ['C@}#', 'The turnstile at row 1, column 3 needs free floor before and behind it.'],
  ['C@aA.', 'There is no way back from row 1, column 5.'],
  ['C@aA....a', 'There is no way back from row 1, column 5.'],
  ['C@A', 'The door at row 1, column 3 has no plate.'],
  ['C@b', 'The plate at row 1, column 3 has no door.'],
])('the validator says of %s: %s', (drawing, problem) => {
  expect(floorProblems(rulesOf(drawing), MECHANICS)[0]).toBe(problem);
});

describe('the races of Crunch', () => {
  const [CRUNCH] = SALES.game.variants[2].versions;
  const NO_BELTS = CRUNCH.mechanics.filter((name) => name !== 'conveyors');

  /** Whether a run from a door's last plate gets through it. */
  function wins(door: number, input: number, mechanics = CRUNCH.mechanics) {
    const rules = { ...CRUNCH, mechanics, interns: { ...CRUNCH.interns, atMost: 0 } };
    const { state, hold } = watch(printers.start(rules, { seed: 1, daily: false }));
    const { plates, leaves } = state.badgeDoors[door];
    const { x, z } = plates.at(-1);
    Object.assign(state.player, { x, z });
    hold(input & ~DASH, seconds(0.5));
    hold(input, seconds(2));
    return Math.sign(state.player.x - leaves[0].x) !== Math.sign(x - leaves[0].x);
  }

  test('one is won only with a dash', () => {
    expect([wins(0, WEST), wins(0, WEST | DASH)]).toEqual([false, true]);
  });

  test('the other is won on foot, thanks to its belt', () => {
    expect([wins(1, EAST, NO_BELTS), wins(1, EAST)]).toEqual([false, true]);
  });
});
