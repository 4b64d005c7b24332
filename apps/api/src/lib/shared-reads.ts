import { setTimeout } from 'node:timers/promises';

/** After a read, the next of the same thing waits this many times as long, so one thing takes a fifth of the time at most. */
const REST_FACTOR = 4;
const LONGEST_REST_MS = 1000;

/**
 * For a costly thing that a whole office keeps asking for. Those who ask at about the same time share one read. It begins
 * after they asked, so unlike a cache it is never behind, whichever server made the last change.
 */
export function shareReads<Value>(read: (id: string) => Promise<Value>): (id: string) => Promise<Value> {
  const notBegun = new Map<string, Promise<Value>>();
  const rests = new Map<string, Promise<void>>();

  return (id) => {
    const shared = notBegun.get(id);
    if (shared) return shared;
    let beganAt = 0;
    const result = Promise.resolve(rests.get(id)).then(() => {
      notBegun.delete(id);
      beganAt = performance.now();
      return read(id);
    });
    const rest = Promise.allSettled([result]).then(async () => {
      await setTimeout(Math.min(REST_FACTOR * (performance.now() - beganAt), LONGEST_REST_MS));
      if (rests.get(id) === rest) rests.delete(id);
    });
    notBegun.set(id, result);
    rests.set(id, rest);
    return result;
  };
}
