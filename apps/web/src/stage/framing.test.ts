import { Vector2 } from 'three';
import { expect, test } from 'vitest';
import { clearArea, fitWhole, follow } from './framing.ts';

const shape = (...points) => points.map(([x, y]) => new Vector2(x, y));
const box = (left, top, width, height) => ({ left, top, width, height });

const OBLONG = shape([0, 0], [20, 0], [20, 10], [0, 10]);
const DIAMOND = shape([0, 10], [10, 20], [20, 10], [10, 0]);
const area = box(0, 0, 400, 400);
const corners = (size) => [0, 400 - size].flatMap((left) => [0, 400 - size].map((top) => box(left, top, size, size)));

test('with nothing in the way, a subject fills the area one way and is centred the other', () => {
  expect(fitWhole([OBLONG], { area, obstacles: [] })).toEqual({ left: 0, top: 15, zoom: 20 });
});

test('cards in the corners that a diamond leaves free cost it nothing', () => {
  expect(fitWhole([DIAMOND], { area, obstacles: corners(99) })).toEqual({ left: 0, top: 20, zoom: 20 });
});

test('larger cards shrink it until it just clears them', () => {
  const { zoom } = fitWhole([DIAMOND], { area, obstacles: corners(125) });
  expect(zoom).toBeLessThanOrEqual(15);
  expect(zoom).toBeGreaterThan(14.9);
});

test('a subject moves to the middle of what is left before it shrinks', () => {
  expect(fitWhole([OBLONG], { area, obstacles: [box(0, 0, 400, 99)] })).toEqual({ left: 0, top: 17.5, zoom: 20 });
});

test('a card can stand in the notch between two parts', () => {
  const ell = [OBLONG, shape([0, 10], [10, 10], [10, 20], [0, 20])];
  const viewport = { area, obstacles: [box(201, 0, 199, 199)] };
  expect(fitWhole(ell, viewport).zoom).toBe(20);
  expect(fitWhole([ell.flat()], viewport).zoom).toBeLessThan(15);
});

test('the clear area lies between the cards', () => {
  const obstacles = [box(0, 0, 300, 50), box(0, 340, 400, 60), box(370, 100, 30, 200)];
  expect(clearArea({ area, obstacles })).toEqual(box(0, 50, 370, 290));
});

test.each([
  [0, 0],
  [9, 4],
  [20, 10],
])('a close-up follows, and stops at the edges: a focus at %i puts the left at %i', (x, left) => {
  const focus = { point: new Vector2(x, 0), leastZoom: 21, closeZoom: 40 };
  expect(follow([OBLONG], area, focus)).toEqual({ left, top: 10, zoom: 40 });
});

test('a close-up in a small area stands back, but no further than tiles can be read', () => {
  const focus = { point: new Vector2(0, 0), leastZoom: 21, closeZoom: 40 };
  expect([180, 60].map((height) => follow([OBLONG], box(0, 0, 400, height), focus).zoom)).toEqual([30, 21]);
});
