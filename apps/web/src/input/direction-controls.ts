import type { Controls } from '../play/game-client.ts';
import { arrowsFollowGrid } from '../storage/preferences.ts';
import { gamepads } from './gamepad.ts';
import { HeldKeys } from './held-keys.ts';
import type { Direction } from './keys.ts';
import { type Axis, isForTheGame, nearestOfEight } from './keys.ts';
import { TouchStick } from './touch-stick.ts';

/** An eighth of a turn clockwise, so that one key runs along an isometric floor's grid. */
function alongTheGrid({ x, y }: Direction): Direction {
  return nearestOfEight(x - y, x + y);
}

/** Keys, a touch stick and a gamepad, for a game that is steered in eight directions. */
export function createDirectionControls(inputFor: (x: Axis, y: Axis) => number): Controls {
  const keys = new HeldKeys();
  const stick = new TouchStick();
  return {
    attach(surface, signal) {
      stick.attach(surface, signal);
      addEventListener('keydown', (event) => isForTheGame(event) && keys.press(event.code), { signal });
      // macOS reports no key as released while Command is down.
      addEventListener('keyup', ({ key, code }) => (key === 'Meta' ? keys.releaseAll() : keys.release(code)), {
        signal,
      });
      // A key that is let go in another window is never reported at all.
      addEventListener('blur', () => keys.releaseAll(), { signal });
      document.addEventListener('visibilitychange', () => keys.releaseAll(), { signal });
    },
    poll() {
      const byKeys = keys.poll();
      const { x, y } = stick.direction ?? gamepads.held ?? (arrowsFollowGrid.value ? alongTheGrid(byKeys) : byKeys);
      return inputFor(x, y);
    },
    forgetTaps: () => keys.forgetTaps(),
  };
}
