/** A seat's input changes to this one, on this step or as soon after it as can be. Steps count from 1. */
export interface InputChange {
  readonly step: number;
  readonly input: number;
}

/**
 * One seat's changes of input, on their way into a run. A step takes one at most, in the order in which they came, so
 * even a late tap is played. The server and a client's prediction both go by this rule.
 */
export class InputQueue {
  /** How many changes have been played or dropped. */
  taken = 0;
  #held: number;
  #waiting: InputChange[];

  constructor(held = 0, waiting: readonly InputChange[] = []) {
    this.#held = held;
    this.#waiting = [...waiting];
  }

  get length(): number {
    return this.#waiting.length;
  }

  add(change: InputChange): void {
    this.#waiting.push(change);
  }

  /** Call it once for each step, in order. */
  inputFor(step: number): number {
    const next = this.#waiting[0];
    if (next && next.step <= step) {
      this.#held = next.input;
      this.#waiting.shift();
      this.taken++;
    }
    return this.#held;
  }

  /** Lets go of everything, for a player who is no longer there. */
  release(): void {
    this.taken += this.#waiting.length;
    this.#waiting = [];
    this.#held = 0;
  }
}
