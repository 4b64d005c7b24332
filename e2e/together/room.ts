// A room around a page whose clock is held, in a server whose rooms' clock is held too.
import { seconds, stepsToMilliseconds } from '@out-of-order/engine';
import { expect } from 'playwright/test';
import { RoomBot } from '../../scripts/lib/room-bot.ts';

const TICKS_AT_ONCE = seconds(0.25);

export class HeldRoom {
  #friends = [];

  constructor(page, server, game) {
    Object.assign(this, { page, server, game });
  }

  /** From the page /together. */
  async make(variant = undefined) {
    await this.page.locator('.way-in.primary').click();
    await this.passUntil('.room-code');
    if (variant) await this.page.locator('.level-choice select').selectOption(variant);
    return this;
  }

  /** They join, get ready, and stand still. */
  async invite(...players) {
    const code = await this.page.locator('.room-code').textContent();
    for (const { token } of players) {
      const { client } = new RoomBot(this.server.url, code, token);
      this.#friends.push(client);
      await expect.poll(() => client.isLinked.value).toBe(true);
      client.send({ type: 'ready', isReady: true });
    }
    await this.passUntil(`.lobby-seats > :nth-child(${1 + this.#friends.length}) .is-ready`);
  }

  async start() {
    await this.page.locator('.lobby-go').click();
    await this.passUntil('[data-phase="playing"]');
  }

  /** The friends ask first, which the page shows. */
  async proposeGivingUp() {
    await this.pass(seconds(1));
    for (const friend of this.#friends) friend.send({ type: 'give-up', givesUp: true });
    await this.passUntil('.room-note');
  }

  /** From the run's menu. */
  async giveUp() {
    await this.page.locator('.run-menu button').nth(1).click();
    await this.passUntil('.results tbody');
    this.dismissFriends();
  }

  dismissFriends() {
    for (const friend of this.#friends.splice(0)) friend.leave();
  }

  async pass(ticks) {
    for (let left = ticks; left > 0; left -= TICKS_AT_ONCE) {
      this.server.options.ticker.tick(TICKS_AT_ONCE);
      await this.game.leap(Math.round(stepsToMilliseconds(TICKS_AT_ONCE)));
    }
  }

  async passUntil(selector) {
    const isThere = () => this.pass(1).then(() => this.page.locator(selector).count());
    await expect.poll(isThere, { intervals: [20], message: selector }).toBeGreaterThan(0);
  }
}
