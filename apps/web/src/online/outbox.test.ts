import { DAY_MS } from '@out-of-order/protocol';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SafeStorage } from '../storage/safe-storage.ts';
import { ApiError } from './api.ts';
import { Outbox } from './outbox.ts';

const RUN = { ticket: 'ticket', inputs: [[255, 1]], score: 0 };
const RECEIPT = { id: 'run', score: 0, rank: 1, personalBest: true, live: true };
const problem = (status, code, retryAfterMs) => new ApiError({ status, code, detail: 'why' }, retryAfterMs);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

// The browser tests cover real storage.
function postAfter(failure, hasPlayer = true) {
  const storage = SafeStorage.inMemory();
  const send = vi.fn().mockRejectedValueOnce(failure).mockResolvedValue(RECEIPT);
  const outbox = new Outbox(storage, { send, hasPlayer: () => hasPlayer, now: () => Date.now() });
  outbox.post(RUN, 'token');
  return {
    outbox,
    send,
    delivery: () => outbox.deliveries.value.get('ticket'),
    kept: () => storage.namesUnder('outbox.'),
  };
}

test.each([
  ['no answer', new ApiError()],
  ['busy', problem(503, 'busy')],
  ['a server fault', problem(500, 'internal')],
  ['a rate limit', problem(429, 'rate-limited')],
  ['too early', problem(422, 'too-early')],
])('after %s the run waits, and is sent again', async (_, failure) => {
  const { delivery, kept } = postAfter(failure);
  await vi.advanceTimersByTimeAsync(0);
  expect([delivery(), kept()]).toEqual([{ status: 'waiting', isSaved: false }, ['outbox.ticket']]);
  await vi.advanceTimersByTimeAsync(1000);
  expect([delivery(), kept()]).toEqual([{ status: 'verified', receipt: RECEIPT }, []]);
});

test('Retry-After is respected', async () => {
  const { send } = postAfter(problem(429, 'rate-limited', 30_000));
  await vi.advanceTimersByTimeAsync(29_999);
  expect(send).toHaveBeenCalledOnce();
  await vi.advanceTimersByTimeAsync(1);
  expect(send).toHaveBeenCalledTimes(2);
});

test('a refusal is final, and keeps its reason', async () => {
  const { send, delivery, kept } = postAfter(problem(422, 'score-mismatch'));
  await vi.advanceTimersByTimeAsync(60_000);
  expect([delivery(), kept()]).toEqual([{ status: 'refused', code: 'score-mismatch', detail: 'why' }, []]);
  expect(send).toHaveBeenCalledOnce();
});

test('a flush neither doubles a request under way nor leaves a retry behind', async () => {
  const { outbox, send } = postAfter(new ApiError());
  outbox.flush();
  await vi.advanceTimersByTimeAsync(0);
  outbox.flush();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(send).toHaveBeenCalledTimes(2);
});

test('a run whose token is refused waits for the new one, for as long as a ticket lasts', async () => {
  const { outbox, send, delivery, kept } = postAfter(problem(401, 'unauthorized'));
  await vi.advanceTimersByTimeAsync(60_000);
  expect([delivery(), kept()]).toEqual([{ status: 'locked-out', isNews: true }, ['outbox.ticket']]);

  send.mockRejectedValue(problem(401, 'unauthorized'));
  for (const [days, status] of [
    [29, 'locked-out'],
    [1, 'refused'],
  ]) {
    await vi.advanceTimersByTimeAsync(days * DAY_MS);
    outbox.flush();
    await vi.advanceTimersByTimeAsync(0);
    expect(delivery().status).toBe(status);
  }
  expect(kept()).toEqual([]);
});

test('a run that ends after its player deleted their data is not kept', async () => {
  const { delivery, kept } = postAfter(problem(401, 'unauthorized'), false);
  await vi.advanceTimersByTimeAsync(0);
  expect([delivery().status, kept()]).toEqual(['refused', []]);
});
