import type { Page } from 'playwright';
import type { BuiltServer } from './built-server.ts';

/** Playwright's clock runs a frame every 16 ms, so no frame holds more than one step. */
export const FRAME_MS = 16;
/** The longest frame whose steps are all played. */
const LONG_FRAME_MS = 250;
/** Nearly all of a count-in. As one frame, it neither pauses the run nor lowers the quality. */
const COUNT_IN_MS = 60 * FRAME_MS;

/** Runs in the page. Drawing in software is slow, so it is skipped unless `data-draw` is on the root element. */
export const SKIP_DRAWING = `
  for (const name of ['clear', 'drawElements', 'drawElementsInstanced']) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      if (document.documentElement.hasAttribute('data-draw')) real.apply(this, args);
    };
  }`;

/** Drives the built game while page and server share one fast clock. */
export class GameDriver {
  protected readonly page: Page;
  readonly #server: BuiltServer;

  constructor(page: Page, server: BuiltServer) {
    this.page = page;
    this.#server = server;
  }

  static async open<Driver extends GameDriver>(
    this: new (
      page: Page,
      server: BuiltServer,
    ) => Driver,
    page: Page,
    server: BuiltServer,
    path = '/play/printers',
  ): Promise<Driver> {
    await page.addInitScript(SKIP_DRAWING);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.goto(server.url + path);
    return new this(page, server);
  }

  async pass(ms: number): Promise<void> {
    this.#server.pass(ms);
    await this.page.clock.runFor(ms);
  }

  async phase(): Promise<string | null> {
    return this.page.locator('main.play').getAttribute('data-phase');
  }

  async passUntil(phase: string): Promise<void> {
    while ((await this.phase()) !== phase) await this.pass(FRAME_MS);
  }

  /** Waits in long frames, which is much quicker, and lowers the quality as a slow machine would. */
  async leapUntil(phase: string): Promise<void> {
    while ((await this.phase()) !== phase) await this.leap(LONG_FRAME_MS);
  }

  /** One frame of this length. */
  async leap(ms: number): Promise<void> {
    this.#server.pass(ms);
    await this.page.clock.fastForward(ms);
  }

  /** Presses `key`, holds the clock until the server has answered, and stops just before the first step. */
  async start(key = 'ArrowUp'): Promise<void> {
    await this.page.locator('main.play').waitFor();
    // Lines the clock up with its frames, so that time can be counted from the first step.
    await this.pass(FRAME_MS - (Number(await this.page.evaluate('performance.now()')) % FRAME_MS));
    await this.page.keyboard.press(key);
    while (['ready', 'results'].includes((await this.phase()) ?? '')) await this.pass(FRAME_MS);
    await this.page.locator('main.play[data-ranked]').waitFor();
    if ((await this.phase()) === 'counting-in') await this.leap(COUNT_IN_MS);
    await this.passUntil('playing');
  }

  /** Really draws the next frame. */
  async draw(): Promise<void> {
    await this.page.evaluate('document.documentElement.toggleAttribute("data-draw")');
    await this.pass(FRAME_MS);
    await this.page.evaluate('document.documentElement.toggleAttribute("data-draw")');
  }
}
