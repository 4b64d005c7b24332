import { TILE } from '@out-of-order/games/printers';
import { expect, it } from 'vitest';
import { Track } from './placement.ts';

it.each([
  ['between two steps of a walk', 0.5, { x: 0.25, velocityX: 30 }],
  ['at rest where it lands after a jump', 6, { x: 6, velocityX: 0 }],
])('draws a body %s', (_, tiles, drawn) => {
  const body = { x: 0, z: 0 };
  const track = new Track(() => body);
  body.x = tiles * TILE;
  track.update(0.5);
  expect(track).toMatchObject(drawn);
});
