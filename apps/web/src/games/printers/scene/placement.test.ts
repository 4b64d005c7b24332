import { TILE } from '@out-of-order/games/printers';
import { expect, it } from 'vitest';
import { Track } from './placement.ts';

it.each([
  ['between two steps of a walk', 0.5, { x: 0.25, velocityX: 30 }],
  ['at rest where it lands after a jump', 6, { x: 6, velocityX: 0 }],
])('draws a body %s', (_, tiles, drawn) => {
  const body = { x: 0, z: 0 };
  const track = new Track(() => body);
  track.remember();
  body.x = tiles * TILE;
  track.update(0.5);
  expect(track).toMatchObject(drawn);
});

it.each([0.3, 1, 2.5])('a body that is corrected by %f tiles glides to its place, and never jumps', (tiles) => {
  const body = { x: 0, z: 0 };
  const track = new Track(() => body);
  body.x = tiles * TILE;
  const drawn = [track.x];
  for (let step = 0; step < 60; step++) {
    track.remember();
    for (const blend of [0.5, 1]) {
      track.update(blend);
      drawn.push(track.x);
    }
  }
  const strides = drawn.slice(1).map((x, frame) => x - drawn[frame]);
  expect(Math.min(...strides)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...strides)).toBeLessThan(0.06);
  expect(track.x).toBeCloseTo(tiles, 2);
});

it('a correction in a frame that has no step leaves the body where it was drawn', () => {
  const body = { x: 0, z: 0 };
  const track = new Track(() => body);
  body.z = 2 * TILE;
  track.update(1);
  expect(track.z).toBe(0);
});
