import { keysOf } from '../players/name-keys.ts';
import { inBatches } from './batches.ts';
import type { MigrationTarget } from './migrate.ts';

const PLAYERS_AT_A_TIME = 1000;

const quoted = (text: unknown): string => `'${String(text).replaceAll("'", "''")}'`;

/** Gives every stored name the keys of `keysOf`. If two names now share a key, the second keeps its old ones. */
export async function rekeyNames({ select, run }: MigrationTarget): Promise<void> {
  const batches = inBatches<Record<string, unknown>, unknown>(
    ({ id }) => id,
    async (after = '') => [
      ...(await select(
        `SELECT id, name FROM "Player" WHERE id > ${quoted(after)} ORDER BY id LIMIT ${PLAYERS_AT_A_TIME}`,
      )),
    ],
  );
  for await (const players of batches) {
    const [caseKeys, lookKeys] = [new Set<string>(), new Set<string>()];
    const rows = players.flatMap(({ id, name }) => {
      const { caseKey, lookKey } = keysOf(String(name));
      if (caseKeys.has(caseKey) || lookKeys.has(lookKey)) return [];
      caseKeys.add(caseKey);
      lookKeys.add(lookKey);
      return `(${[id, caseKey, lookKey].map(quoted).join(', ')})`;
    });
    await run(`UPDATE "Player" SET "caseKey" = fresh.column2, "lookKey" = fresh.column3
      FROM (VALUES ${rows.join(', ')}) AS fresh
      WHERE id = fresh.column1
        AND NOT EXISTS (SELECT 1 FROM "Player" other WHERE other."caseKey" = fresh.column2)
        AND NOT EXISTS (SELECT 1 FROM "Player" other WHERE other."lookKey" = fresh.column3)`);
  }
}
