import { stepsToMilliseconds } from '@out-of-order/engine';
import { printReplay } from '@out-of-order/protocol';
import { FRAME_MS, GameDriver } from '../../scripts/lib/game-driver.ts';
import { OfficeLeague } from '../../scripts/lib/office-league.ts';
import { StallDriver } from '../../scripts/lib/stall-driver.ts';
import { addRival, callAs, readBoard, readOutbox, recall, remember, standFor } from '../fixtures.ts';
import { HeldRoom } from '../together/room.ts';
import { findDrawn, findVanished, inspect } from './inspect.ts';

/** What phones really leave a page, a desktop, and a desktop at 400% zoom. The walk goes on in the last, the cheapest. */
export const SIZES = [
  { width: 390, height: 664, hasTouch: true },
  { width: 360, height: 640, hasTouch: true },
  { width: 375, height: 553, hasTouch: true },
  { width: 320, height: 454, hasTouch: true },
  { width: 750, height: 340, hasTouch: true },
  { width: 844, height: 340, hasTouch: true },
  { width: 1280, height: 720, hasTouch: false },
  { width: 320, height: 256, hasTouch: false },
];

const RIVALS = ['Maximiliana Wolkheim', 'Ada', 'Ben', '김민준', 'Dora', 'Eli'];
const LONG_FRAME_MS = 250;

/** One page that goes from screen to screen and size to size without ever loading again, which would be slow. */
export class Visit {
  #server;
  #game;
  #devtools;
  #ids;
  #rivals;
  #office;
  #hasTouch = false;
  /** The floor's outline on the screen before, at each size. */
  #floors = new Map();

  static async begin(page, server, language) {
    const rivals = [];
    for (const [index, name] of RIVALS.entries()) rivals.push(await addRival(server, name, 900 - 100 * index));
    await standFor(server, rivals[0], 600, { rules: 1 });
    const bot = await callAs({}, server, 'POST', '/players', { name: 'Wolkheim Automatique', bot: true });
    await standFor(server, bot, 300);
    const { entries } = await readBoard(server);
    await remember(page, server, { language });

    const visit = Object.assign(new Visit(), { page });
    visit.#server = server;
    visit.#rivals = rivals;
    visit.#ids = { RUN: entries[0].run, RIVAL: rivals[0].id };
    visit.#game = await GameDriver.open(page, server, '/privacy');
    visit.#devtools = await page.context().newCDPSession(page);
    // The walk only measures, and painting in software is slow.
    await page.evaluate(() => document.documentElement.style.setProperty('opacity', '0'));
    return visit;
  }

  async open({ path, stored = {}, reach, repeat, shows }) {
    if (path) {
      // By way of another page, so that the run before has been left, and saved, before anything is stored.
      await this.#route('/privacy');
      await this.#until('main.menu-page');
      await this.#sendLeftRun();
      await this.#store(stored);
      const ids = { ...this.#ids, ME: (await recall(this.page, 'player'))?.id };
      await this.#route(path.replace(/RUN|RIVAL|ME|LEAGUE|TVKEY/, (name) => ids[name]));
      if (path.startsWith('/play/')) await this.#until('main.play');
    }
    await (reach ?? repeat)?.(this);
    await this.#until(shows);
    await this.#dismissNotices();
  }

  /** What is wrong with the screen that is open, at a size. */
  async faultsAt(size, { shows, repeat, steady }) {
    await this.resize(size);
    await repeat?.(this);
    const { faults, floor } = await this.page.evaluate(inspect, { shows, mustBeInView: Boolean(repeat) });
    if (steady && String(floor) !== this.#floors.get(size)) faults.push('the picture has moved');
    this.#floors.set(size, String(floor));
    return faults;
  }

  /** What would vanish from the screen as it is now. */
  async tryForcedColours() {
    const drawn = await this.page.evaluateHandle(findDrawn);
    await this.page.emulateMedia({ forcedColors: 'active' });
    const faults = await this.page.evaluate(findVanished, drawn);
    await this.page.emulateMedia({ forcedColors: 'none' });
    return faults;
  }

  /** Plays the first steps too, because a run without any is cancelled when it is given up. */
  async start() {
    await this.#game.start('Enter');
    await this.#game.pass(3 * FRAME_MS);
  }

  async wait(steps) {
    for (let ms = stepsToMilliseconds(steps); ms > 0; ms -= LONG_FRAME_MS) await this.#game.leap(LONG_FRAME_MS);
  }

  /** Plugs one in, with its A button down. */
  async pressOnGamepad() {
    await this.page.evaluate(() => {
      navigator.getGamepads = () => [{ axes: [], buttons: [{ pressed: true }] }];
    });
  }

  /** Continues the saved game if there is one, or starts a new one. */
  async enterFromMenu() {
    await this.page.locator('.menu-choices .primary').click();
    await this.#until('main.play[data-phase="playing"]');
  }

  async cook(inputs, untilStep) {
    const stall = new StallDriver(this.page, this.#server);
    await stall.start('Enter');
    await stall.play(inputs, 0, untilStep, 'type');
  }

  async giveUp() {
    if ((await this.#game.phase()) !== 'paused') await this.page.keyboard.press('Escape');
    await this.page.locator('.pause .actions button').nth(1).click();
    await this.#game.leapUntil('results');
  }

  /** Makes a room from the page that is open, and has one rival join it. */
  async makeRoom(variant = undefined) {
    this.room?.dismissFriends();
    this.room = await new HeldRoom(this.page, this.#server, this.#game).make(variant);
    await this.room.invite(this.#rivals[0]);
  }

  async fillAndStartRoom() {
    await this.room.invite(this.#rivals[1], this.#rivals[3]);
    await this.room.start();
  }

  /** Opens the invitation to a league that is in the third of seven rounds. */
  async foundLeague() {
    const names = ['Wilhelmina Wolkheims', '박서연', 'Bo'];
    this.#office = await new OfficeLeague(this.#server).found('Wolkheim & Daughters', names);
    await (await this.#office.startTournament(7)).playThreeRounds();
    Object.assign(this.#ids, { LEAGUE: this.#office.league.id, TVKEY: this.#office.league.tvKey });
    await this.#route(`/join/${this.#office.league.code}`);
  }

  /** Becomes the owner, and opens the choices for a member. */
  async takeOverLeague() {
    const { id } = await recall(this.page, 'player');
    await callAs(this.#office.owner, this.#server, 'PATCH', `/leagues/${this.#ids.LEAGUE}`, { owner: id });
    await this.#until('.members button', LONG_FRAME_MS);
    await this.page.locator('.members button').first().click();
  }

  async finishTournament() {
    this.#office.finish();
    await this.#until('.league-page:has(.winner-card) button.primary', LONG_FRAME_MS);
  }

  /** Opens a replay file in the viewer, and stops it at a step. */
  async watch(replay, step) {
    await this.#route('/settings');
    await this.#until('.file-button');
    const file = { name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(printReplay(replay)) };
    await this.page.locator('.file-button input').setInputFiles(file);
    await this.#until('.deck');
    await this.page.locator('.transport .primary').click();
    await this.page.locator('.scrub input').fill(String(step));
  }

  /** Resizes the window, lets the page hear of it, and plays one frame. */
  async resize({ width, height, hasTouch }) {
    if (hasTouch !== this.#hasTouch)
      await this.#devtools.send('Emulation.setTouchEmulationEnabled', { enabled: hasTouch });
    this.#hasTouch = hasTouch;
    await this.page.setViewportSize({ width, height });
    await this.page.evaluate(async () => {
      await document.fonts.ready;
      // The clock holds back timers and frames, but not observers.
      await new Promise((resolve) => {
        const observer = new ResizeObserver(() => resolve(observer.disconnect()));
        observer.observe(document.body);
      });
    });
    await this.#game.pass(FRAME_MS);
  }

  async #until(selector, frameMs = FRAME_MS) {
    const deadline = Date.now() + 20_000;
    do {
      if (Date.now() > deadline) throw new Error(`Nothing came that matches ${selector}.`);
      await (frameMs > FRAME_MS ? this.#game.leap(frameMs) : this.#game.pass(frameMs));
    } while ((await this.page.locator(selector).count()) === 0);
  }

  /** Its verdict comes as a notice, which would otherwise arrive at any moment of the next screen. */
  async #sendLeftRun() {
    while ((await readOutbox(this.page)).length > 0) await this.#game.pass(FRAME_MS);
  }

  /** They lie over a menu on purpose, and take room from a game that has not started. */
  #dismissNotices() {
    return this.page.locator('.notice button').evaluateAll((buttons) => buttons.map((button) => button.click()));
  }

  #route(path) {
    return this.page.evaluate((url) => {
      history.pushState(null, '', url);
      dispatchEvent(new PopStateEvent('popstate'));
    }, path);
  }

  /** Writes as another tab would. */
  #store(values) {
    return this.page.evaluate((entries) => {
      for (const [name, value] of entries) {
        const key = `out-of-order.${name}`;
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(value));
        dispatchEvent(new StorageEvent('storage', { key, storageArea: localStorage }));
      }
    }, Object.entries(values));
  }
}
