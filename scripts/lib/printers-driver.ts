import { type InputLog, STEPS_PER_SECOND, stepsToMilliseconds } from '@out-of-order/engine';
import { DOWN, LEFT, RIGHT, UP } from '@out-of-order/games/printers';
import type { Page } from 'playwright';
import type { BuiltServer } from './built-server.ts';

/** Playwright's clock runs a frame every 16 ms, so no frame holds more than one step. */
const FRAME_MS = 16;
/** The longest frame whose steps are all played. */
const LONG_FRAME_MS = 250;
const KEYS = { ArrowUp: UP, ArrowDown: DOWN, ArrowLeft: LEFT, ArrowRight: RIGHT };

/** Runs in the page. Drawing in software is slow, so it is skipped unless `data-draw` is on the root element. */
const SKIP_DRAWING = `
  for (const name of ['clear', 'drawElements', 'drawElementsInstanced', 'texSubImage2D']) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      const isPoseUpload = name === 'texSubImage2D' && args.at(-1) instanceof Float32Array;
      const isSkippable = isPoseUpload || name !== 'texSubImage2D';
      if (!isSkippable || document.documentElement.hasAttribute('data-draw')) real.apply(this, args);
    };
  }`;

/** Plays Printer Panic with real key events, step for step, while page and server share one fast clock. */
export class PrintersDriver {
  readonly #page: Page;
  readonly #server: BuiltServer;
  #held = 0;

  private constructor(page: Page, server: BuiltServer) {
    this.#page = page;
    this.#server = server;
  }

  static async open(page: Page, server: BuiltServer, path = '/play/printers'): Promise<PrintersDriver> {
    await page.addInitScript(SKIP_DRAWING);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.goto(server.url + path);
    return new PrintersDriver(page, server);
  }

  async pass(ms: number): Promise<void> {
    this.#server.pass(ms);
    await this.#page.clock.runFor(ms);
  }

  async phase(): Promise<string | null> {
    return this.#page.locator('main.play').getAttribute('data-phase');
  }

  async passUntil(phase: string): Promise<void> {
    while ((await this.phase()) !== phase) await this.pass(FRAME_MS);
  }

  /** Waits in long frames, which is much quicker, and lowers the quality as a slow machine would. */
  async leapUntil(phase: string): Promise<void> {
    while ((await this.phase()) !== phase) {
      this.#server.pass(LONG_FRAME_MS);
      await this.#page.clock.fastForward(LONG_FRAME_MS);
    }
  }

  /** Presses `key`, holds the clock until the server has answered, and stops just before the first step. */
  async start(key = 'ArrowUp'): Promise<void> {
    await this.#page.locator('main.play, main.title').waitFor();
    await this.#page.keyboard.press(key);
    await this.passUntil('counting-in');
    await this.#page.locator('main.play[data-ranked]').waitFor();
    await this.passUntil('playing');
  }

  /** The step that the stopwatch shows. */
  async step(): Promise<number> {
    const [minutes = 0, seconds = 0] = ((await this.#page.getByRole('timer').textContent()) ?? '')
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

  async hold(input: number): Promise<void> {
    for (const [key, bit] of Object.entries(KEYS)) {
      if ((input ^ this.#held) & bit) await (input & bit ? this.#page.keyboard.down(key) : this.#page.keyboard.up(key));
    }
    this.#held = input;
  }

  /** Really draws the next frame. */
  async draw(): Promise<void> {
    await this.#page.evaluate('document.documentElement.toggleAttribute("data-draw")');
    await this.pass(FRAME_MS);
    await this.#page.evaluate('document.documentElement.toggleAttribute("data-draw")');
  }
}
