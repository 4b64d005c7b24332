import type { Controls } from '../play/game-client.ts';
import { gamepads } from './gamepad.ts';
import type { Direction } from './keys.ts';
import { directionOf, isForTheGame, nearestOfFour } from './keys.ts';

const SWIPE_PX = 28;

export interface StepHandlers {
  onDirection(direction: Direction): void;
  /** In CSS pixels. */
  onTap(x: number, y: number): void;
}

/** One key, swipe, click or tap for each move. A key that is held does not repeat, since moves cannot be taken back. */
export function createStepControls({ onDirection, onTap }: StepHandlers): Controls {
  return {
    attach(surface, signal) {
      let finger: PointerEvent | undefined;

      function onKey(event: KeyboardEvent): void {
        const direction = directionOf(event.code);
        if (direction && !event.repeat && isForTheGame(event)) onDirection(direction);
      }

      function land(event: PointerEvent): void {
        if (event.pointerType !== 'mouse') finger = event;
        else if (event.button === 0) onTap(event.clientX, event.clientY);
      }

      function slide({ pointerId, clientX, clientY }: PointerEvent): void {
        if (finger?.pointerId !== pointerId) return;
        const [dx, dy] = [clientX - finger.clientX, clientY - finger.clientY];
        if (Math.hypot(dx, dy) < SWIPE_PX) return;
        finger = undefined;
        onDirection(nearestOfFour(dx, dy));
      }

      function lift({ pointerId }: PointerEvent): void {
        if (finger?.pointerId !== pointerId) return;
        onTap(finger.clientX, finger.clientY);
        finger = undefined;
      }

      addEventListener('keydown', onKey, { signal });
      gamepads.onPress(({ direction, isRepeat }) => direction && !isRepeat && onDirection(direction), signal);
      surface.addEventListener('pointerdown', land, { signal });
      surface.addEventListener('pointermove', slide, { signal });
      surface.addEventListener('pointerup', lift, { signal });
    },
  };
}
