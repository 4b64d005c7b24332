import type { Browser, Page } from 'playwright';
import type { BuiltServer } from './built-server.ts';
import { watchExpert } from './experts.ts';
import { GameDriver } from './game-driver.ts';
import { OfficeLeague } from './office-league.ts';

interface Played {
  readonly game: string;
  readonly variant: string;
  readonly seats?: number;
  /** How far through the run its picture is taken. */
  readonly moment: number;
}

/** Takes JPEG pictures of the built game. */
export class Photographer {
  readonly #browser: Browser;
  readonly #server: BuiltServer;
  readonly #viewport: { width: number; height: number };

  constructor(browser: Browser, server: BuiltServer, viewport: { width: number; height: number }) {
    this.#browser = browser;
    this.#server = server;
    this.#viewport = viewport;
  }

  /** `clutter` is what a picture has no use for, such as buttons. */
  async page(path: string, clutter: string, prepare?: (page: Page) => Promise<void>): Promise<Buffer> {
    const page = await this.#browser.newPage({ viewport: this.#viewport, reducedMotion: 'reduce' });
    await page.addInitScript(`localStorage.setItem('out-of-order.quality', '"high"')`);
    const game = await GameDriver.open(page, this.#server, path);
    await prepare?.(page);
    await page.locator(clutter).first().waitFor();
    await page.waitForLoadState('networkidle');
    await page
      .locator(clutter)
      .evaluateAll((elements) => elements.map((element) => element.style.setProperty('display', 'none')));
    await game.pass(1200);
    await game.draw();
    return page.screenshot({ type: 'jpeg', quality: 80 }).finally(() => page.close());
  }

  /** A run of expert bots, in the viewer. */
  run({ game, variant, seats = 1, moment }: Played): Promise<Buffer> {
    return this.page('/watch', '.deck', async (page) => {
      const steps = await watchExpert(page, game, variant, this.#server.seed, seats);
      await page.getByRole('slider').fill(String(Math.round(moment * steps)));
    });
  }

  title(): Promise<Buffer> {
    return this.page('/', '.title-corner');
  }

  /** A league's TV, three rounds into a tournament. A server can show it once, since its players' names are then taken. */
  async tv(): Promise<Buffer> {
    const office = await new OfficeLeague(this.#server).found('Office Cup');
    const { league } = await (await office.startTournament()).playThreeRounds();
    return this.page(`/tv/${league.tvKey}`, '.tv-code, .tv-corner');
  }
}
