import { DASH, headingOf, NONE } from '@out-of-order/games/printers';
import { describe, expect, test } from 'vitest';
import { Seat } from '../../input/seat.ts';
import { seenFrom } from '../../stage/camera-angle.ts';
import { ISOMETRIC, uprightAngleOf } from './camera.ts';
import { keysOf, steer } from './steering.ts';

const ANGLES = {
  isometric: ISOMETRIC,
  'upright, over a wide floor': uprightAngleOf({ columns: 16, rows: 12 }),
  'upright, over a deep floor': uprightAngleOf({ columns: 9, rows: 20 }),
};
const PUSHES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

function pushing(direction, device = 'keyboard', followsGrid = false) {
  const seat = new Seat({ owns: () => true, keysFollowGrid: () => followsGrid });
  if (device === 'keyboard') seat.holdKey('Key', direction);
  else seat.tilt(device, direction);
  return seat;
}

/** Between the way that was pushed and the way that an input is seen to walk. */
function degreesOff(push, input, angle) {
  const { x, z } = headingOf(input);
  const seen = seenFrom(angle, [x, 0, z]).normalize();
  return (Math.acos(Math.min(1, (seen.x * push.x - seen.y * push.y) / Math.hypot(push.x, push.y))) * 180) / Math.PI;
}

describe.each(Object.entries(ANGLES))('%s', (_name, angle) => {
  test.each(['keyboard', 'touch', 'gamepad 0'])('each push of the %s walks that way on screen', (device) => {
    for (const push of PUSHES) expect(degreesOff(push, steer(pushing(push, device), angle), angle)).toBeLessThan(15.1);
    expect(steer(pushing({ x: 0, y: 0 }, device), angle)).toBe(NONE);
  });

  test('when arrows follow the grid, one key walks along it, and a stick still follows the screen', () => {
    for (const push of PUSHES.filter(({ x, y }) => !x || !y)) {
      const input = steer(pushing(push, 'keyboard', true), angle);
      expect(Object.values(headingOf(input))).toContain(0);
      expect(degreesOff(push, input, angle)).toBeLessThan(angle === ISOMETRIC ? 60.1 : 8);
      expect(steer(pushing(push, 'touch', true), angle)).toBe(steer(pushing(push), angle));
    }
  });

  test('the viewer shows the keys that would give an input, dash or no dash', () => {
    for (const push of PUSHES)
      expect(keysOf(steer(pushing(push), angle) | DASH, angle)).toBe(steer(pushing(push), ISOMETRIC));
  });
});
