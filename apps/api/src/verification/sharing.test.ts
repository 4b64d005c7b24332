import { expect, onTestFinished, test } from 'vitest';
import { UploadPace } from '../http/upload-pace.ts';
import { standFor, WORKER } from '../testing/harness.ts';
import { FairShare } from './fair-share.ts';
import { packInputs } from './packed-inputs.ts';
import { TimeSlicer } from './time-slicing.ts';
import { createVerifier } from './verifier.ts';
import { workOf } from './work.ts';

const never = () => new Promise(() => {});

test('players who fill the queue with long logs are refused, and an ordinary run is not', async () => {
  const share = new FairShare(512);
  const { weight } = workOf('turn-based', 50_000);
  const refusals = [];
  for (let log = 0; log < 100; log++)
    share.book(`hog ${log % 20}`, weight, never).catch((error) => refusals.push(error));
  await expect(share.book('honest', workOf('real-time', 7200).weight, async () => 'checked')).resolves.toBe('checked');
  expect(refusals.length).toBeGreaterThan(50);
  expect(refusals[0]).toMatchObject({ reason: 'overloaded' });
});

test("a player's many runs go behind another's first", async () => {
  const share = new FairShare(512);
  const turnOf = (player) => share.book(player, 1, async (turn) => turn);
  const [, , third] = await Promise.all([1, 2, 3].map(() => turnOf('hog')));
  expect(await turnOf('honest')).toBeLessThan(third);
});

test("a player's large bodies are spaced out and then refused, which holds up no small one and nobody else's", async () => {
  const pace = new UploadPace(10);
  await pace.awaitTurn('hog', 1024 * 1024);
  const order = [];
  const send = (player, bytes) =>
    pace.awaitTurn(player, bytes).then(
      () => order.push(player),
      ({ code }) => order.push(code),
    );
  await Promise.all([send('hog', 300_000), send('hog', 5000), send('honest', 300_000)]);
  expect(order).toEqual(['hog', 'honest', 'busy']);
});

function* slices(count, onSlice = () => {}) {
  for (let slice = 1; slice < count; slice++) yield onSlice(slice);
  return count;
}

test('a short job that arrives in the midst of a long one waits for one slice of it', async () => {
  const slicer = new TimeSlicer();
  let done = 0;
  const long = slicer.run({ turn: 2, patienceMs: Infinity }, () =>
    slices(100, (slice) => {
      done = slice;
    }),
  );
  await slicer.run({ turn: 1, patienceMs: Infinity }, () => slices(3));
  expect(done).toBe(1);
  expect(await long).toBe(100);
});

test('a job that throws or runs out of patience fails alone', async () => {
  const slicer = new TimeSlicer();
  const outcomes = await Promise.allSettled([
    slicer.run({ turn: 1, patienceMs: Infinity }, () => slices(5, () => JSON.parse('jam'))),
    slicer.run({ turn: 2, patienceMs: Infinity }, () => slices(5)),
    slicer.run({ turn: 3, patienceMs: 0 }, () => slices(5)),
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'rejected']);
});

test('a refused log is not played again when it is resent, and a changed one is', async () => {
  const verifier = createVerifier(WORKER);
  onTestFinished(() => verifier.close());
  const setup = { game: 'printers', variant: 'classic', rules: 1, seed: 7, daily: false };
  const check = (inputs) => verifier.verify('ada', { setup, inputs: packInputs(inputs) }, workOf('real-time', 10));
  const refusal = await check([[0, 10]]);
  expect(refusal).toMatchObject({ valid: false });

  const again = check([[0, 10]]);
  expect(verifier.load).toBe(0);
  expect(await again).toBe(refusal);
  const changed = check(standFor(10).inputs);
  expect(verifier.load).toBe(1);
  expect(await changed).toMatchObject({ valid: true });
});
