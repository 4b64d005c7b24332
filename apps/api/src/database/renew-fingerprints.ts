import { fingerprintsOf } from '../names/fingerprints.ts';
import { inBatches } from './batches.ts';
import type { MigrationTarget } from './database.ts';

const PLAYERS_AT_A_TIME = 1000;

const quoted = (text: unknown): string => `'${String(text).replaceAll("'", "''")}'`;

/**
 * Works out every stored name's fingerprints again. If two names then share one, the second keeps its old ones.
 * It runs as part of migration 0003, so it uses the columns' names at that point.
 */
export async function renewFingerprints({ select, run }: MigrationTarget): Promise<void> {
  const batches = inBatches<Record<string, unknown>, unknown>(
    ({ id }) => id,
    async (after = '') => [
      ...(await select(
        `SELECT id, name FROM "Player" WHERE id > ${quoted(after)} ORDER BY id LIMIT ${PLAYERS_AT_A_TIME}`,
      )),
    ],
  );
  for await (const players of batches) {
    const [caseFingerprints, lookFingerprints] = [new Set<string>(), new Set<string>()];
    const rows = players.flatMap(({ id, name }) => {
      const { caseFingerprint, lookFingerprint } = fingerprintsOf(String(name));
      if (caseFingerprints.has(caseFingerprint) || lookFingerprints.has(lookFingerprint)) return [];
      caseFingerprints.add(caseFingerprint);
      lookFingerprints.add(lookFingerprint);
      return `(${[id, caseFingerprint, lookFingerprint].map(quoted).join(', ')})`;
    });
    await run(`UPDATE "Player" SET "caseKey" = fresh.column2, "lookKey" = fresh.column3
      FROM (VALUES ${rows.join(', ')}) AS fresh
      WHERE id = fresh.column1
        AND NOT EXISTS (SELECT 1 FROM "Player" other WHERE other."caseKey" = fresh.column2)
        AND NOT EXISTS (SELECT 1 FROM "Player" other WHERE other."lookKey" = fresh.column3)`);
  }
}
