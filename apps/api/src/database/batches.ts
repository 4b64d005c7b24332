/** Walks a table in order of a key, so that neither memory nor a lock is held for long. */
export async function* inBatches<Row, Key>(
  keyOf: (row: Row) => Key,
  read: (after: Key | undefined) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  let after: Key | undefined;
  while (true) {
    const rows = await read(after);
    const last = rows.at(-1);
    if (last === undefined) return;
    yield rows;
    after = keyOf(last);
  }
}

export function inGroupsOf<Item>(size: number, items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, group) =>
    items.slice(group * size, (group + 1) * size),
  );
}
