import { type Axis, type Direction, directionOf } from './keys.ts';

interface Press {
  readonly code: string;
  readonly direction: Direction;
  isDown: boolean;
  wasSeen: boolean;
}

/** The direction keys that are down. Of two opposite keys the later wins, and a tap shorter than a step still counts. */
export class HeldKeys {
  #presses: Press[] = [];

  press(code: string): void {
    const direction = directionOf(code);
    if (!direction || this.#presses.some((press) => press.code === code && press.isDown)) return;
    this.#presses.push({ code, direction, isDown: true, wasSeen: false });
  }

  release(code: string): void {
    for (const press of this.#presses) if (press.code === code) press.isDown = false;
    this.#presses = this.#presses.filter(({ isDown, wasSeen }) => isDown || !wasSeen);
  }

  releaseAll(): void {
    this.#presses = [];
  }

  forgetTaps(): void {
    this.#presses = this.#presses.filter(({ isDown }) => isDown);
  }

  poll(): Direction {
    let x: Axis = 0;
    let y: Axis = 0;
    for (const press of this.#presses) {
      x = press.direction.x || x;
      y = press.direction.y || y;
      press.wasSeen = true;
    }
    this.forgetTaps();
    return { x, y };
  }
}
