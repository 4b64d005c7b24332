import { seconds } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { TILE } from './floor.ts';
import { printers } from './game.ts';
import { DOWN, LEFT, NONE, RIGHT, UP } from './inputs.ts';
import { DASH } from './mechanics/dash.ts';
import { playerSpeed } from './office.ts';
import { OVERTIME_1 } from './overtime.ts';
import { scenario, tilesBetween } from './testing/scenario.ts';

const EAST = DOWN | RIGHT;
const NORTH = UP | RIGHT;
const WEST = UP | LEFT;
const HALL = `................
              ................
              ................
              ................
              ................
              .......@........
              ................
              ................
              ................
              ................
              ................
              ...............P`;

function stepsBetween(game, first, second) {
  return game.logOf(second)[0].step - game.logOf(first)[0].step;
}

describe('the dash', () => {
  test('is a burst, and cannot be used again for 2.5 s', () => {
    const game = scenario('@.....................', { overtime: {} });
    game.hold(EAST | DASH, 11);
    expect(game.position()).toEqual([3.07, 0.5]);
    game.hold(EAST | DASH, seconds(2.5));
    expect(game.logOf('dashed').map(({ step }) => step)).toEqual([1, 151]);
  });

  test('with no direction, goes the way that the player last moved', () => {
    const game = scenario('.......@', { overtime: {} });
    game.hold(WEST, 1);
    game.hold(DASH, 1);
    game.wait(30);
    expect(game.position()[0]).toBeCloseTo(4.85, 1);
  });

  test.each([
    ['@D....', 0.7],
    ['@.i...', 1.9],
  ])('passes through nothing: %s', (drawing, furthest) => {
    const game = scenario(drawing, { overtime: {} });
    game.hold(EAST | DASH, 7);
    expect(game.position()[0]).toBeLessThanOrEqual(furthest);
  });

  test('is no input in Classic', () => {
    expect(
      [scenario('@.'), scenario('@.', { overtime: {} })].map(({ state }) => printers.allows(state, EAST | DASH)),
    ).toEqual([false, true]);
  });
});

test('coffee is taken only once it is brewed, ends a slowdown, and adds speed for eight seconds', () => {
  const game = scenario('K@....................', { overtime: {} });
  game.hold(WEST, seconds(8));
  expect(game.events()).toEqual(['coffee-brewed']);
  game.state.player.slowedFor = 100;
  game.wait(1);
  game.hold(EAST, seconds(1));
  expect(game.position()[0]).toBeCloseTo(1.3 + 6.5, 1);
  game.wait(seconds(7));
  expect(playerSpeed(game.state.rules, game.state.player)).toBe(game.state.rules.player.speed);
  game.until('coffee-brewed');
  expect(game.state.step - game.logOf('coffee-taken')[0].step).toBe(seconds(25));
});

describe('the manager', () => {
  test('is marked first, holds the player for a second, stays, and leaves them alone for a while', () => {
    const game = scenario(HALL, { overtime: { colleague: 'manager' } });
    game.until('meeting-called');
    expect(stepsBetween(game, 'colleague-announced', 'colleague-arrived')).toBe(seconds(1.5));
    const before = game.position();
    game.hold(UP | DASH, seconds(1));
    expect(game.position()).toEqual(before);
    game.wait(seconds(9));
    expect(game.logOf('meeting-called')).toHaveLength(1);
    expect(game.state.manager.status).toBe('running');
  });

  test('walks to where the player is heading', () => {
    const game = scenario(HALL, { overtime: { colleague: 'manager' } });
    game.until('colleague-arrived');
    const manager = Object.assign(game.state.manager, { x: game.state.player.x, z: 11 * TILE });
    game.hold(EAST, 1);
    expect(manager.velocityX / -manager.velocityZ).toBeGreaterThan(0.3);
  });
});

describe('the mail cart', () => {
  test('marks its lane, knocks the wrench to the floor, and the wrench can be picked up', () => {
    const game = scenario('...........@......', { overtime: { colleague: 'cart' } });
    game.state.player.hasWrench = true;
    game.until('cart-hit');
    game.wait(seconds(1));
    const { player, droppedWrenches } = game.state;
    expect(stepsBetween(game, 'colleague-announced', 'colleague-arrived')).toBe(seconds(1.25));
    expect([player.hasWrench, tilesBetween(player, droppedWrenches[0])]).toEqual([false, 2]);
    game.until('wrench-recovered', droppedWrenches[0].x > player.x ? EAST : WEST);
    expect([player.hasWrench, droppedWrenches[0].isThere]).toEqual([true, false]);
  });

  test('misses a player who leaves the lane, and flattens an intern who does not', () => {
    const game = scenario('.................. .................. .......i.@.i......', {
      overtime: { colleague: 'cart' },
    });
    game.until('colleague-announced');
    game.until('colleague-left', NORTH);
    expect(game.logOf('intern-flattened')).toHaveLength(2);
    expect(game.events()).not.toContain('cart-hit');
  });
});

describe('the report writer', () => {
  test('walks round the desks and jams a working printer', () => {
    const game = scenario('@................. ..............DD.. ..............DD.P', {
      overtime: { colleague: 'writer' },
    });
    game.until('printer-broke');
    expect(game.events().slice(-4)).toEqual(['printer-jammed', 'printer-sputtered', 'colleague-left', 'printer-broke']);
  });

  test('is sent away by a bump, which costs the player nothing', () => {
    const game = scenario('..............@..P', { overtime: { colleague: 'writer' } });
    game.until('colleague-left');
    expect(game.events()).toContain('writer-stopped');
    expect([game.state.printers[0].status, game.state.player.slowedFor]).toEqual(['working', 0]);
  });
});

describe('office events', () => {
  test.each(OVERTIME_1.happenings.kinds)('%s is announced 3 s ahead and lasts 12 s', (happening) => {
    const game = scenario(HALL, { overtime: { happening } });
    game.until('happening-ended');
    expect(stepsBetween(game, 'happening-announced', 'happening-began')).toBe(seconds(3));
    expect(stepsBetween(game, 'happening-began', 'happening-ended')).toBe(seconds(12));
  });

  test('under a deadline the marked printer breaks, and fills the queue at double the rate', () => {
    const game = scenario(HALL, { overtime: { happening: 'deadline' } });
    game.until('printer-broke');
    const gainOverASecond = () => {
      const before = game.state.queue;
      game.wait(60);
      return game.state.queue - before;
    };
    expect(gainOverASecond()).toBe(120);
    game.until('happening-ended');
    expect(gainOverASecond()).toBe(60);
  });

  test('on a mopped floor the player slides on, whatever the keys, until it is dry', () => {
    const game = scenario(HALL, { overtime: { happening: 'mopping' } });
    game.until('happening-began');
    Object.assign(game.state.happening, { x: game.state.player.x, z: game.state.player.z });
    game.hold(EAST, 1);
    game.hold(NORTH, 10);
    game.hold(NONE, 60);
    expect(game.position()).toEqual([9.72, 5.5]);
  });

  test('in a fire drill every enemy runs for the door, and comes back afterwards', () => {
    const drawing = '................ ...DD......i.... ...DD........... ........i....... ...............@';
    const game = scenario(drawing, { overtime: { happening: 'drill', colleague: 'manager' } });
    const { interns, colleagues } = game.state;
    const present = () => [...interns, ...colleagues].filter(({ status }) => status !== 'away').length;
    game.wait(seconds(14));
    expect(present()).toBe(0);
    game.until('happening-ended');
    game.wait(seconds(1.5));
    expect(present()).toBe(3);
  });
});

test('a colleague stops a player who comes from far away, even at a dash', () => {
  const game = scenario('@...............', { overtime: { colleague: 'manager' } });
  game.until('colleague-arrived');
  Object.assign(game.state.manager, { x: 12.5 * TILE, timer: 1000, isKeen: false, velocityX: 0, velocityZ: 0 });
  game.hold(EAST | DASH, 300);
  const gap = game.state.manager.x - game.state.player.x;
  expect(gap).toBeGreaterThanOrEqual(2 * game.state.rules.bodyRadius);
  expect(gap).toBeLessThan(TILE);
});
