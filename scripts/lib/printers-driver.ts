import type { InputLog } from '@out-of-order/engine';
import { STEPS_PER_SECOND, stepsToMilliseconds } from '@out-of-order/engine';
import { DASH, DOWN, LEFT, RIGHT, UP } from '@out-of-order/games/printers';
import { FRAME_MS, GameDriver } from './game-driver.ts';

const KEYS = { ArrowUp: UP, ArrowDown: DOWN, ArrowLeft: LEFT, ArrowRight: RIGHT };
const CLOCKWISE = [UP, UP | RIGHT, RIGHT, DOWN | RIGHT, DOWN, DOWN | LEFT, LEFT, UP | LEFT];

/** The keys for an input on an upright screen, where the camera has turned the floor clockwise by an eighth. */
function uprightKeysOf(input: number): number {
  const index = CLOCKWISE.indexOf(input & (UP | DOWN | LEFT | RIGHT));
  return index < 0 ? 0 : (CLOCKWISE[(index + 1) % CLOCKWISE.length] ?? 0);
}

/** The keys that are down for an input, on a wide screen. */
export function printersKeysOf(input: number): string[] {
  return Object.entries({ ...KEYS, Space: DASH }).flatMap(([key, bit]) => (input & bit ? [key] : []));
}

/** Plays Printer Panic with real key events, step for step. */
export class PrintersDriver extends GameDriver {
  #held = 0;

  /** The step that the stopwatch shows. */
  async step(): Promise<number> {
    const [minutes = 0, seconds = 0] = ((await this.page.getByRole('timer').textContent()) ?? '')
      .split(':')
      .map(Number);
    return Math.ceil((minutes * 60 + seconds) * STEPS_PER_SECOND - 0.001);
  }

  async passUntilStep(target: number): Promise<void> {
    for (let step = await this.step(); step < target; step = await this.step()) {
      await this.pass(FRAME_MS * Math.max(1, Math.floor(stepsToMilliseconds(target - step - 1) / FRAME_MS)));
    }
  }

  /** Plays a log from the current step up to `until`, and leaves the last keys down. */
  async play(inputs: InputLog, until = Infinity): Promise<void> {
    const from = await this.step();
    let reached = 0;
    for (const [input, steps] of inputs) {
      reached += steps;
      if (reached <= from) continue;
      await this.hold(input);
      await this.passUntilStep(Math.min(reached, until));
      if (reached >= until) return;
    }
  }

  /** Resizes the window, and plays a frame once the page has heard of it. */
  async resize(size: { width: number; height: number }): Promise<void> {
    await this.page.setViewportSize(size);
    // The clock holds back timers and frames, but not observers.
    await this.page.evaluate('new Promise((resolve) => new ResizeObserver(() => resolve()).observe(document.body))');
    await this.pass(FRAME_MS);
  }

  /** Holds the keys that give this input on the screen as it is now. */
  async hold(input: number): Promise<void> {
    const screen = this.page.viewportSize();
    const keys = screen && screen.height >= screen.width ? uprightKeysOf(input) : input;
    for (const [key, bit] of Object.entries(KEYS)) {
      if ((keys ^ this.#held) & bit) await (keys & bit ? this.page.keyboard.down(key) : this.page.keyboard.up(key));
    }
    this.#held = keys;
  }
}
