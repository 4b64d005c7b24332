import { expect } from 'playwright/test';
import { openRelease } from '../releases/lib/released-server.ts';
import { RELEASES } from '../releases/lib/releases.ts';
import { RoguelikeDriver } from '../scripts/lib/roguelike-driver.ts';
import { test as base, button, callAs, copyWith, getJson, giveUp, verdict } from './fixtures.ts';

for (const release of RELEASES) {
  const {
    localStorage: stored,
    player,
    language,
    settings,
    upKey,
    best,
    unsentScore,
    saves,
  } = release.json('browser.json');
  const test = base.extend({
    quality: null,
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    server: async ({}, use) => {
      const server = await openRelease(release);
      await use(server);
      await server.destroy();
    },
  });

  test(`the storage of ${release.name} opens whole: key, settings, best, saves and unsent run`, {
    tag: '@main',
  }, async ({ page, server }) => {
    await page.goto(`${server.url}/favicon.svg`);
    await page.evaluate((items) => {
      for (const { name, value } of items) localStorage.setItem(name, value);
    }, stored);
    // With no answer to this, the best can only be the stored one.
    await page.route(`**/api/players/${player.id}`, (route) => route.abort());
    const game = await RoguelikeDriver.open(page, server, '/settings');
    const scores = async () => (await getJson(server, `/players/${player.id}`)).recentRuns.map(({ score }) => score);
    await expect.poll(scores).toContain(unsentScore);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await Promise.all([page.waitForEvent('load'), page.getByLabel('Language').selectOption('en')]);

    for (const [label, value] of Object.entries(settings)) {
      if (typeof value === 'boolean') await expect(page.getByLabel(label)).toBeChecked({ checked: value });
      else await expect(page.getByLabel(label)).toHaveValue(value);
    }
    await expect(page.getByRole('button', { name: /^Up/ })).toHaveText(`Up ${upKey}`);
    await expect(page.getByLabel('Your name')).toHaveValue(player.name);
    expect(await copyWith(page, 'Copy my key')).toBe(player.token);
    await page.getByRole('link', { name: 'Home' }).click();
    // It was set under rules that are no longer the newest, so the news shows it.
    await expect(page.getByRole('dialog')).toContainText(`Classic · Version 1: ${best.split('\n').at(-1)}`);
    await button(page, 'Got it').click();
    for (const name of ['Overtime', 'Mute']) await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');

    for (const { path, replay } of saves) {
      await page.goto(server.url + path);
      await game.choose('Continue');
      await giveUp(page, game);
      await expect(verdict(page)).toContainText('Verified · Rank');
      const [run] = (await getJson(server, `/players/${player.id}`)).recentRuns;
      const sent = await callAs(player, server, 'GET', `/runs/${run.id}/replay`);
      expect(sent).toMatchObject({ ...replay, inputs: [...replay.inputs, [255, 1]] });
    }
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('set-aside')))).toEqual([]);
  });
}
