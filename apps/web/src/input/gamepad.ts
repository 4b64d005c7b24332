import type { Direction } from './keys.ts';
import { nearestOfEight, nearestOfFour } from './keys.ts';

/** By their places in the standard mapping. */
const BUTTONS = { 0: 'confirm', 1: 'back', 2: 'west', 3: 'north', 4: 'shoulder', 5: 'shoulder', 9: 'start' } as const;
const D_PAD = { up: 12, down: 13, left: 14, right: 15 } as const;
/** A stick engages further out than it lets go, so that a tremble at the edge is one push. */
const TILT = { engages: 0.55, releases: 0.35 } as const;
const REPEAT_MS = { first: 380, next: 130 } as const;

export type PadButton = (typeof BUTTONS)[keyof typeof BUTTONS];

export interface PadPress {
  readonly button?: PadButton;
  /** One of four. */
  readonly direction?: Direction;
  readonly isRepeat?: boolean;
}

/** Every connected gamepad, as one. */
class Gamepads {
  /** One of eight, while a stick or the d-pad is held. */
  held: Direction | undefined;
  readonly #listeners = new Set<(press: PadPress) => void>();
  #down = new Set<PadButton>();
  #push: { readonly direction: Direction; repeatsInMs: number } | undefined;

  onPress(listener: (press: PadPress) => void, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener('abort', () => this.#listeners.delete(listener));
  }

  /** Call it once a frame. Gamepads have no events of their own. */
  poll(frameMs: number): void {
    // A page on plain HTTP may have no gamepads at all.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    if (pads.length === 0 && !this.held && this.#down.size === 0) return;
    const isDown = (index: number): boolean => pads.some(({ buttons }) => buttons[index]?.pressed);
    const tilt = (axis: number, less: number, more: number): number =>
      Number(isDown(more)) - Number(isDown(less)) || pads.reduce((sum, { axes }) => sum + (axes[axis] ?? 0), 0);
    this.#followStick(tilt(0, D_PAD.left, D_PAD.right), tilt(1, D_PAD.up, D_PAD.down), frameMs);

    const before = this.#down;
    this.#down = new Set(Object.entries(BUTTONS).flatMap(([index, button]) => (isDown(Number(index)) ? [button] : [])));
    for (const button of this.#down) if (!before.has(button)) this.#tell({ button });
  }

  #followStick(x: number, y: number, frameMs: number): void {
    this.held = Math.hypot(x, y) > (this.held ? TILT.releases : TILT.engages) ? nearestOfEight(x, y) : undefined;
    const push = this.#push;
    const isStillThatWay = push && x * push.direction.x + y * push.direction.y > TILT.releases;
    if (!this.held) {
      this.#push = undefined;
    } else if (!isStillThatWay) {
      this.#push = { direction: nearestOfFour(x, y), repeatsInMs: REPEAT_MS.first };
      this.#tell({ direction: this.#push.direction });
    } else {
      push.repeatsInMs -= frameMs;
      if (push.repeatsInMs > 0) return;
      push.repeatsInMs = REPEAT_MS.next;
      this.#tell({ direction: push.direction, isRepeat: true });
    }
  }

  #tell(press: PadPress): void {
    for (const listener of [...this.#listeners]) listener(press);
  }
}

export const gamepads = new Gamepads();
