import { Box2, Vector2 } from 'three';
import { expect, test } from 'vitest';
import { frame } from './framing.ts';

const SUBJECT = new Box2(new Vector2(0, 0), new Vector2(20, 10));
const AREA = { left: 0, top: 0, width: 400, height: 400 };
const focusOn = (x, leastZoom) => ({ point: new Vector2(x, 0), leastZoom, closeZoom: 40 });

test('a subject that is large enough to read is shown whole', () => {
  expect(frame(SUBJECT, AREA, focusOn(3, 20))).toEqual({ left: 0, top: 15, zoom: 20 });
});

test.each([
  [0, 0],
  [9, 4],
  [20, 10],
])('otherwise the camera follows, and stops at the edges: a focus at %i puts the left at %i', (x, left) => {
  expect(frame(SUBJECT, AREA, focusOn(x, 21))).toEqual({ left, top: 10, zoom: 40 });
});
