import { createReplay, everyStep, verify } from '@out-of-order/engine';
import { DOWN, isOutOfEnergy, LEFT, RIGHT, roguelike, UP } from '@out-of-order/games/roguelike';
import { expect, test, vi } from 'vitest';
import { SafeStorage } from '../storage/safe-storage.ts';
import { nameSave, SaveSlot } from './save-slot.ts';
import { partsFor } from './testing/parts.ts';
import { TurnBasedSession } from './turn-based-session.ts';

const PUZZLE = 'career-post-room-after-hours';
const KEYS = { u: UP, d: DOWN, l: LEFT, r: RIGHT };
const SOLUTION = 'rrulluurrrrrr';

function openTab({
  storage = SafeStorage.inMemory(),
  client = { undo: { isDeadEnd: isOutOfEnergy } },
  plan = {},
} = {}) {
  const parts = partsFor({ game: roguelike, ...client });
  Object.assign(parts.plan, { variant: PUZZLE, ...plan });
  parts.scene.rewind = vi.fn();
  const session = new TurnBasedSession(parts, new SaveSlot(storage, nameSave(roguelike, parts.plan)));
  const press = (keys) => {
    for (const key of keys) session.press(KEYS[key]);
  };
  return { session, parts, press, storage };
}

async function playing(keys, options) {
  const tab = openTab(options);
  await tab.session.start();
  tab.press(keys);
  return tab;
}

const verdictOn = ({ session, parts }) =>
  verify([roguelike], createReplay(session.recording.run.setup, parts.submit.mock.calls[0][0].inputs));

test('undo brings back the very position, however often, and only the steps that were kept are sent', async () => {
  const tab = await playing('rr');
  const { session, parts, press } = tab;
  const before = structuredClone(session.recording.run.state);
  for (let tries = 0; tries < before.rules.stepCap; tries++) {
    press('ur');
    session.takeBack(1);
    session.takeBack(1);
  }
  expect(session.recording.run.state).toEqual(before);
  expect(parts.scene.rewind).toHaveBeenLastCalledWith(session.recording.run, 1);
  press(SOLUTION.slice(2));
  expect(verdictOn(tab)).toMatchObject({ valid: true, score: 15, steps: SOLUTION.length });
});

test('an undo is saved, and starting over leaves no save', async () => {
  const { session, storage } = await playing('rru');
  session.takeBack(1);
  expect(everyStep(openTab({ storage }).session.save.value.recording.inputs)).toEqual([RIGHT, RIGHT]);
  session.takeBack(Infinity);
  expect([session.phase.value, session.recording.run.steps]).toEqual(['playing', 0]);
  expect(openTab({ storage }).session.save.value.status).toBe('empty');
});

test('a run that is out of energy waits for an undo, after a reload too', async () => {
  const first = await playing('ud'.repeat(20));
  const { session, parts } = openTab({ storage: first.storage });
  session.continue();
  expect([session.phase.value, session.recording.run.isOver]).toEqual(['playing', true]);
  session.takeBack(1);
  expect(session.recording.run.isOver).toBe(false);
  for (const { submit } of [first.parts, parts]) expect(submit).not.toHaveBeenCalled();
});

test('giving up when out of energy sends a valid run of no score', async () => {
  const tab = await playing('ud'.repeat(20));
  tab.session.giveUp();
  expect(tab.session.phase.value).toBe('ending');
  expect(verdictOn(tab)).toMatchObject({ valid: true, score: 0 });
  expect(openTab({ storage: tab.storage }).session.save.value.status).toBe('empty');
});

test('nothing is taken back from the arcade, from a finished run, or from the opening of a takeover', async () => {
  const tabs = await Promise.all([
    playing('rr', { client: {} }),
    playing(SOLUTION),
    playing('ul', { plan: { seed: 7, opening: [[RIGHT, 2]] } }),
  ]);
  for (const { session } of tabs) session.takeBack(Infinity);
  expect(tabs.map(({ session }) => session.recording.run.steps)).toEqual([2, SOLUTION.length, 2]);
});

test('each puzzle has a save of its own, and the arcade’s keep their names', () => {
  const plans = [
    { variant: 'overtime' },
    { variant: 'classic-6x7' },
    { variant: 'overtime', daily: true },
    { variant: PUZZLE },
  ];
  expect(plans.map((plan) => nameSave(roguelike, plan))).toEqual([
    'roguelike',
    'roguelike',
    'roguelike.daily',
    `roguelike.${PUZZLE}`,
  ]);
});
