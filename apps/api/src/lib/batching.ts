import { setImmediate } from 'node:timers/promises';

interface Waiting<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Gives a function for one item. Items that arrive while `work` is busy are passed to it together, in its next call. */
export function createBatcher<Item, Result>(
  most: number,
  work: (items: readonly Item[]) => Promise<readonly Result[]>,
): (item: Item) => Promise<Result> {
  const waiting: Waiting<Item, Result>[] = [];
  let isWorking = false;

  async function drain(): Promise<void> {
    isWorking = true;
    while (waiting.length > 0) {
      await setImmediate();
      const batch = waiting.splice(0, most);
      try {
        const results = await work(batch.map(({ item }) => item));
        for (const [index, result] of results.entries()) batch[index]?.resolve(result);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    isWorking = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!isWorking) void drain();
    });
}

const MOST_IDS = 100;

/** Finds rows by a unique column. Those that are asked for at about the same time share one query. */
export function createBatchLoader<Row>(
  idOf: (row: Row) => string,
  read: (ids: string[]) => Promise<Row[]>,
): (id: string) => Promise<Row | undefined> {
  return createBatcher(MOST_IDS, async (ids: readonly string[]) => {
    const rows = new Map((await read([...ids])).map((row) => [idOf(row), row]));
    return ids.map((id) => rows.get(id));
  });
}
