import { setImmediate, setTimeout } from 'node:timers/promises';

const PAUSE_MS = 20;

/** Comes between the writes of a long job, so that other requests and other programs get the lock. */
export function letOthersWrite(): Promise<void> {
  return setTimeout(PAUSE_MS);
}

/** Walks a table in order of a unique column, so that neither memory, a lock nor the event loop is held for long. */
export async function* inBatches<Row, Cursor>(
  cursorOf: (row: Row) => Cursor,
  read: (after: Cursor | undefined) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  let after: Cursor | undefined;
  while (true) {
    const rows = await read(after);
    const last = rows.at(-1);
    if (last === undefined) return;
    yield rows;
    after = cursorOf(last);
    // SQLite's queries are synchronous, so without this the loop would never let a request in.
    await setImmediate();
  }
}

export function inGroupsOf<Item>(size: number, items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, group) =>
    items.slice(group * size, (group + 1) * size),
  );
}
