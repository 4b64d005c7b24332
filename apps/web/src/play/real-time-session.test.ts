import { createReplay, playWithBot, verify } from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { printers, queueShare, RIGHT } from '@out-of-order/games/printers';
import { expect, test } from 'vitest';
import { RealTimeSession } from './real-time-session.ts';
import { partsFor, TICKET } from './testing/parts.ts';

function open(options) {
  const controls = { input: 0, poll: () => controls.input };
  const parts = partsFor({ game: printers, gauge: { read: queueShare }, createControls: () => controls }, options);
  const session = new RealTimeSession(parts);
  const pass = (ms, hertz = 60) => {
    for (let frame = 0; frame < (ms * hertz) / 1000; frame++) session.frame(1000 / hertz);
  };
  const passUntil = async (phase) => {
    for (let frames = 0; session.phase.value !== phase && frames < 10_000; frames++) await session.frame(10);
  };
  return { session, parts, controls, pass, passUntil, steps: () => session.recording.run.steps };
}

function slowServer() {
  let answer;
  const admission = new Promise((resolve) => {
    answer = resolve;
  });
  return { requestTicket: () => admission, answer };
}

async function playing(options) {
  const game = open(options);
  game.session.start();
  await game.passUntil('playing');
  return game;
}

test.each([30, 60, 144, 240])('ten seconds of frames at %i Hz are 600 steps', async (hertz) => {
  const { pass, steps } = await playing();
  pass(10_000, hertz);
  expect(Math.abs(steps() - 600)).toBeLessThanOrEqual(1);
});

test('a frame of two seconds pauses the game, and no burst of steps follows', async () => {
  const { session, pass, passUntil, steps } = await playing();
  pass(1000);
  const before = steps();
  session.frame(2000);
  expect([session.phase.value, steps()]).toEqual(['paused', before]);
  session.resume();
  await passUntil('playing');
  session.frame(17);
  expect(steps() - before).toBeLessThanOrEqual(2);
});

test('presses within one step are played on the following steps, in order', async () => {
  const { session } = await playing();
  for (const input of [RIGHT, 1, RIGHT]) session.press(input);
  session.frame(70);
  expect(session.recording.inputs).toEqual([
    [RIGHT, 1],
    [1, 1],
    [RIGHT, 1],
    [0, 1],
  ]);
});

test('a ghost keeps step, ends as it did, and leaves the run as it would have been', async () => {
  const rival = playWithBot(GAME_MODULES[0], 'idle', { variant: 'classic', seed: 7 });
  const [alone, racing] = [await playing(), await playing({ rival })];
  for (const { controls, pass } of [alone, racing]) {
    controls.input = RIGHT;
    pass(5000);
  }
  expect(racing.session.ghost.run.steps).toBe(racing.steps());
  for (const { passUntil } of [alone, racing]) await passUntil('results');
  expect(racing.session.recording.run.state).toEqual(alone.session.recording.run.state);
  expect(racing.session.ghost.run.score).toBe(rival.score);
});

test('a shorter hitch is only partly caught up', async () => {
  const { session, steps } = await playing();
  session.frame(900);
  expect(steps()).toBeLessThanOrEqual(15);
});

test('the first input starts the count-in, which waits for the ticket', async () => {
  const { requestTicket, answer } = slowServer();
  const { session, controls, pass, passUntil, steps } = open({
    requestTicket,
  });
  pass(3000);
  expect(session.phase.value).toBe('ready');
  controls.input = RIGHT;
  pass(1800);
  expect([session.phase.value, steps()]).toEqual(['counting-in', 0]);
  answer(TICKET);
  await passUntil('playing');
  expect(session.recording.run.setup.seed).toBe(7);
});

test('what is submitted is what was played, once, as soon as the run ends', async () => {
  const { session, parts, controls, pass, passUntil } = await playing();
  controls.input = RIGHT;
  pass(500);
  controls.input = 3;
  pass(100);
  controls.input = 0;
  await passUntil('ending');
  expect(parts.submit).toHaveBeenCalledOnce();
  const [{ inputs, score }] = parts.submit.mock.calls[0];
  expect(inputs.map(([input]) => input)).toEqual([RIGHT, 0]);
  expect(verify(GAMES, createReplay(session.recording.run.setup, inputs))).toMatchObject({ valid: true, score });
  session.giveUp();
  await passUntil('results');
  expect(parts.submit).toHaveBeenCalledOnce();
  expect(session.recording.samples.at(-1)).toBe(1);
});

test('an unranked run is announced before it begins, is never submitted, and can still be a best', async () => {
  const { requestTicket, answer } = slowServer();
  const { session, parts, pass, passUntil } = open({ requestTicket });
  session.start();
  pass(2000);
  await answer({ isRanked: false, seed: 1, reason: 'offline' });
  pass(800);
  expect([session.phase.value, session.admission.value.isRanked]).toEqual(['counting-in', false]);
  await passUntil('results');
  expect(parts.submit).not.toHaveBeenCalled();
  expect(parts.writeBest).toHaveBeenCalledOnce();
});

test('giving up during the count-in calls the run off, and its late ticket is ignored', async () => {
  const { session, parts } = open();
  session.start();
  session.giveUp();
  await Promise.resolve();
  expect([session.phase.value, session.admission.value]).toEqual(['ready', undefined]);
  expect(parts.submit).not.toHaveBeenCalled();
});

test.each([
  [30, 1],
  [9000, 0],
  [undefined, 0],
])('with a best of %s steps, a one-second run is celebrated %i times', async (best, times) => {
  const { session, parts, pass, passUntil } = await playing({ best });
  pass(1000);
  session.giveUp();
  await passUntil('results');
  expect(parts.scene.celebrate).toHaveBeenCalledTimes(times);
  expect(parts.cue.mock.calls.filter(([name]) => name === 'overtake')).toHaveLength(times);
});
