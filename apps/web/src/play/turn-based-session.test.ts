import { countSteps, createReplay, verify } from '@out-of-order/engine';
import { createExpert, LEFT, roguelike } from '@out-of-order/games/roguelike';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SafeStorage } from '../storage/safe-storage.ts';
import { SaveSlot } from './save-slot.ts';
import { partsFor, TICKET } from './testing/parts.ts';
import { TurnBasedSession } from './turn-based-session.ts';

const KEY = 'out-of-order.save.roguelike';

/** Tabs of one browser. The browser tests cover real storage. */
function browser(admission = TICKET, plan = {}) {
  const stored = new Map();
  const storage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  };

  function openTab({ game = roguelike, ...options } = {}) {
    const parts = partsFor(
      { game, demo: { createBot: createExpert, startAt: 0 } },
      { requestTicket: async () => admission, ...options },
    );
    Object.assign(parts.plan, plan);
    const session = new TurnBasedSession(parts, new SaveSlot(new SafeStorage(() => storage), 'roguelike'));
    const move = (count) => {
      for (let made = 0; made < count; made++) session.press(createExpert(session.recording.run.state)());
    };
    return { session, parts, move };
  }

  async function playIn(tab, moves) {
    await tab.session.start();
    tab.move(moves);
    return tab;
  }
  return { stored, openTab, play: (moves) => playIn(openTab(), moves) };
}

test('a blocked move is explained and not recorded, and the run verifies', async () => {
  const { session, parts, move } = await browser().play(0);
  session.press(LEFT);
  expect(parts.scene.react).toHaveBeenLastCalledWith('blocked-by-edge', LEFT, 0);
  move(3);
  session.giveUp();
  const [{ inputs, score }] = parts.submit.mock.calls[0];
  expect(verify([roguelike], createReplay(session.recording.run.setup, inputs))).toMatchObject({
    valid: true,
    score,
    steps: 4,
  });
});

test('a save brings back the very same position and ticket, and goes when the run ends', async () => {
  const { play, openTab, stored } = browser();
  const first = await play(25);
  const { state } = first.session.recording.run;
  first.session.leave();
  expect(first.parts.submit).not.toHaveBeenCalled();

  const { session, parts } = openTab();
  session.continue();
  expect(session.recording.run.state).toEqual(state);
  session.giveUp();
  expect(parts.submit).toHaveBeenCalledWith(expect.objectContaining({ ticket: 'ticket' }), 'token');
  expect(stored.has(KEY)).toBe(false);
});

test('once a newer version is out, a save goes on in its own, and the next run is of the newest', async () => {
  const { openTab } = browser(TICKET, { rules: 'current' });
  const [classic] = roguelike.variants;
  const variant = { ...classic, newestVersion: 1, versions: classic.versions.slice(0, 1) };
  const first = openTab({
    game: { ...roguelike, variants: [variant], parseVariant: () => ({ valid: true, variant }) },
  });
  await first.session.start();
  first.move(25);
  const { state } = first.session.recording.run;
  first.session.leave();

  const { session, parts } = openTab();
  session.continue();
  expect(session.recording.run.state).toEqual(state);
  session.giveUp();
  expect(parts.writeBest).toHaveBeenCalledWith(expect.objectContaining({ rules: 1 }), true, expect.any(Number));
  session.frame(1000);
  await session.start();
  expect(session.recording.run.setup.rules).toBe(classic.newestVersion);
  expect(session.recording.run.state.rules).toEqual(classic.versions.at(-1));
});

// Issued at noon on the 9th.
const DATED = { ...TICKET, expiresAt: '2030-02-08T12:00:00.000Z' };

test.each([
  [false, '2030-02-08T11:59Z', undefined],
  [false, '2030-02-08T12:00Z', 'expired'],
  [true, '2030-01-10T01:00Z', undefined],
  [true, '2030-01-10T01:01Z', 'day-over'],
])('a save (daily: %s) at %s by the server is unranked for the reason %s', async (daily, time, reason) => {
  const { play, openTab } = browser(DATED, { daily });
  await play(2);
  const { session } = openTab({ now: Date.parse(time) });
  session.continue();
  expect([session.phase.value, session.terms.reason]).toEqual(['playing', reason]);
});

test('a save that only seemed too late keeps its ticket, and is sent', async () => {
  const { play, openTab } = browser(DATED);
  await play(2);
  const late = openTab({ now: Date.parse('2031-01-01') });
  late.session.continue();
  late.move(1);
  const { session, parts } = openTab();
  session.continue();
  expect(session.terms.isRanked).toBe(true);
  session.giveUp();
  expect(parts.submit).toHaveBeenCalledOnce();
});

test('a fault in the picture, in the middle of a move, is reported and leaves the save sound', async () => {
  vi.stubGlobal('reportError', vi.fn());
  onTestFinished(() => vi.unstubAllGlobals());
  const { play, openTab } = browser();
  const { session, parts, move } = await play(1);
  parts.scene.react.mockImplementationOnce(() => JSON.parse('jam'));
  move(20);
  expect(reportError).toHaveBeenCalledOnce();
  expect(openTab().session.save.value.recording?.run.state).toEqual(session.recording.run.state);
});

test('a size that is chosen while the ticket is on its way is for the next run', async () => {
  const { session } = browser().openTab();
  const starting = session.start();
  session.choose('classic-6x6');
  await starting;
  expect(session.recording.run.setup.variant).toBe('classic-8x8');
});

test('a run that stands in for a daily is not called one', async () => {
  const standIn = { isRanked: false, seed: 7, reason: 'offline', isStandIn: true };
  expect((await browser(standIn, { daily: true }).play(1)).session.isDaily).toBe(false);
});

test('starting again submits the saved run, and only when asked', async () => {
  const { play, openTab } = browser();
  await play(5);
  const { session, parts } = openTab();
  await session.start();
  expect(session.phase.value).toBe('ready');
  await session.startOver();
  expect(countSteps(parts.submit.mock.calls[0][0].inputs)).toBe(6);
  expect([session.phase.value, session.recording.run.steps]).toEqual(['playing', 0]);
});

test.each([
  ['cut short', (text) => text.slice(0, -20)],
  ['an illegal move', (text) => text.replace('"inputs":[', '"inputs":[[4,1],')],
  ['a run that is over', (text) => text.replace('"inputs":[', '"inputs":[[255,1],')],
  ['an endless run', (text) => text.replace('"inputs":[', '"inputs":[[8,1e15],')],
  ['another seed', (text) => text.replace('"seed":7', '"seed":8')],
  ['unknown rules', (text) => text.replace('"rules":1', '"rules":99')],
])('a save that is damaged (%s) is reported and kept', async (_, damage) => {
  const { play, openTab, stored } = browser();
  await play(5);
  const damaged = damage(stored.get(KEY));
  stored.set(KEY, damaged);

  const { session } = openTab();
  session.continue();
  await session.start();
  expect([session.save.value.status, session.phase.value, stored.get(KEY)]).toEqual(['damaged', 'ready', damaged]);
  await session.startOver();
  expect([session.phase.value, stored.get('out-of-order.set-aside.save.roguelike')]).toEqual(['playing', damaged]);
});

test.each(['press', 'giveUp'])('a tab that another has overtaken cannot %s over its save', async (action) => {
  const { play, openTab, stored } = browser();
  const first = await play(3);
  const second = openTab();
  second.session.continue();
  second.move(4);
  const save = stored.get(KEY);

  first.session[action](createExpert(first.session.recording.run.state)());
  expect([first.session.phase.value, first.session.wasOvertaken.value, stored.get(KEY)]).toEqual(['ready', true, save]);
  expect(first.parts.submit).not.toHaveBeenCalled();
  first.session.continue();
  expect(first.session.recording.run.steps).toBe(7);
});

test("an earlier player's save is sent as theirs, and sets no best for today's", async () => {
  const { play, openTab } = browser();
  await play(5);
  const { session, parts } = openTab({ isOwn: false, best: 1 });
  session.continue();
  session.giveUp();
  expect(parts.submit).toHaveBeenCalledWith(expect.anything(), 'token');
  expect([session.isAnothers, session.isPersonalBest, parts.writeBest.mock.calls]).toEqual([true, false, []]);
});
