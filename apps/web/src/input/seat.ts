import type { Device } from './actions.ts';
import { type Axis, type Direction, turned } from './direction.ts';

interface HeldKey {
  readonly code: string;
  readonly direction: Direction;
  isDown: boolean;
  wasPolled: boolean;
}

export interface SeatPlan {
  /** Two seats may share a keyboard, so for a key its code is given too. */
  owns(device: Device, code?: string): boolean;
  /** Whether keys are turned, so that one key runs along the floor's grid. */
  keysFollowGrid(): boolean;
}

/** One player's devices, and the direction that they hold. What was pushed last steers. */
export class Seat {
  /** The device that last steered or, for a gamepad, had a button pressed. */
  device: Device | undefined;
  readonly #plan: SeatPlan;
  #keys: HeldKey[] = [];
  #stick: { readonly device: Device; readonly direction: Direction } | undefined;

  constructor(plan: SeatPlan) {
    this.#plan = plan;
  }

  owns(device: Device, code?: string): boolean {
    return this.#plan.owns(device, code);
  }

  holdKey(code: string, direction: Direction): void {
    if (this.#keys.some((key) => key.code === code && key.isDown)) return;
    this.#keys.push({ code, direction, isDown: true, wasPolled: false });
    this.#stick = undefined;
    this.device = 'keyboard';
  }

  /** A key that was never polled stays for one poll, so that a tap shorter than a step still counts. */
  releaseKey(code: string): void {
    for (const key of this.#keys) if (key.code === code) key.isDown = false;
    this.#keys = this.#keys.filter(({ isDown, wasPolled }) => isDown || !wasPolled);
  }

  releaseKeys(): void {
    this.#keys = [];
  }

  /** Drops the keys that came and went while nothing was polling. */
  forgetTaps(): void {
    this.#keys = this.#keys.filter(({ isDown }) => isDown);
  }

  /** A stick, a d-pad or a finger has changed its direction, or has let go. */
  tilt(device: Device, direction: Direction | undefined): void {
    if (direction) {
      this.#stick = { device, direction };
      this.device = device;
    } else if (this.#stick?.device === device) {
      this.#stick = undefined;
    }
  }

  /**
   * The direction for the next step, one of eight or none. Of two opposite keys, the later wins. `gridSlant` is how far
   * the floor's grid is turned clockwise on screen, in radians.
   */
  poll(gridSlant = 0): Direction {
    let x: Axis = 0;
    let y: Axis = 0;
    for (const key of this.#keys) {
      x = key.direction.x || x;
      y = key.direction.y || y;
      key.wasPolled = true;
    }
    this.forgetTaps();
    return this.#stick?.direction ?? (this.#plan.keysFollowGrid() ? turned({ x, y }, gridSlant) : { x, y });
  }
}
