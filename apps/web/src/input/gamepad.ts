import type { Device, DeviceListener } from './actions.ts';
import { DIRECTIONS, type Direction, nearestOfEight, nearestOfFour, type Way } from './direction.ts';

/** By their places in the standard mapping. */
const BUTTONS = {
  PadSouth: [0],
  PadEast: [1],
  PadWest: [2],
  PadNorth: [3],
  PadShoulder: [4, 5],
  PadTrigger: [6, 7],
  PadStart: [9],
} as const;
const D_PAD = { up: 12, down: 13, left: 14, right: 15 } as const;
/** A stick engages further out than it lets go, so that a tremble at the edge is one push. */
const TILT = { engages: 0.55, releases: 0.35 } as const;
const REPEAT_MS = { first: 380, next: 130 } as const;
/** A stick stays at its centre for longer than this, and a pedal only passes through. */
const AT_REST_MS = 300;

export type GamepadState = Pick<Gamepad, 'axes' | 'buttons'>;

/** One axis, which reads as centred until it has been seen to rest there. Pedals and throttles rest at one end. */
class StickAxis {
  #centredMs: number | undefined;
  #isTilted = false;

  read(value: number, frameMs: number): number {
    const isCentred = Math.abs(value) < TILT.releases;
    this.#isTilted = !isCentred;
    this.#centredMs ??= isCentred ? AT_REST_MS : 0;
    if (this.#centredMs >= AT_REST_MS) return value;
    this.#centredMs = isCentred ? this.#centredMs + frameMs : 0;
    return 0;
  }

  ignoreIfTilted(): void {
    if (this.#isTilted) this.#centredMs = 0;
  }
}

/** Turns one gamepad's state, frame after frame, into presses and tilts. Gamepads have no events of their own. */
export class GamepadReader {
  readonly #device: Device;
  readonly #listener: DeviceListener;
  readonly #across = new StickAxis();
  readonly #along = new StickAxis();
  readonly #down = new Set<string>();
  #held: Direction | undefined;
  #push: { readonly way: Way; repeatsInMs: number } | undefined;

  constructor(device: Device, listener: DeviceListener) {
    this.#device = device;
    this.#listener = listener;
  }

  read({ axes, buttons }: GamepadState, frameMs: number): void {
    const isDown = (index: number): boolean => buttons[index]?.pressed ?? false;
    const [stickX, stickY] = [this.#across.read(axes[0] ?? 0, frameMs), this.#along.read(axes[1] ?? 0, frameMs)];
    const x = Number(isDown(D_PAD.right)) - Number(isDown(D_PAD.left)) || stickX;
    const y = Number(isDown(D_PAD.down)) - Number(isDown(D_PAD.up)) || stickY;
    this.#followTilt(x, y);
    this.#followPush(x, y, frameMs);

    for (const [code, places] of Object.entries(BUTTONS)) {
      if (!places.some(isDown)) {
        this.#down.delete(code);
      } else if (!this.#down.has(code)) {
        this.#down.add(code);
        this.#listener.press({ device: this.#device, code });
      }
    }
  }

  /**
   * An axis that is off centre now is ignored until it has rested at the centre again. Chromium reports a pedal as
   * centred until it is first pressed, so it passes for a stick, and then seems to be held for ever.
   */
  ignoreTiltedAxes(): void {
    this.#across.ignoreIfTilted();
    this.#along.ignoreIfTilted();
  }

  /** For steering: one of eight directions, reported when it changes. */
  #followTilt(x: number, y: number): void {
    const before = this.#held;
    this.#held = Math.hypot(x, y) > (before ? TILT.releases : TILT.engages) ? nearestOfEight(x, y) : undefined;
    if (this.#held?.x !== before?.x || this.#held?.y !== before?.y) this.#listener.tilt(this.#device, this.#held);
  }

  /** For menus and single moves: one of four directions, which repeats like a held key. */
  #followPush(x: number, y: number, frameMs: number): void {
    const push = this.#push;
    if (!this.#held) {
      this.#push = undefined;
    } else if (push && x * DIRECTIONS[push.way].x + y * DIRECTIONS[push.way].y > TILT.releases) {
      push.repeatsInMs -= frameMs;
      if (push.repeatsInMs > 0) return;
      push.repeatsInMs = REPEAT_MS.next;
      this.#listener.press({ device: this.#device, code: `Pad${push.way}`, isRepeat: true });
    } else {
      this.#push = { way: nearestOfFour(x, y), repeatsInMs: REPEAT_MS.first };
      this.#listener.press({ device: this.#device, code: `Pad${this.#push.way}` });
    }
  }
}
