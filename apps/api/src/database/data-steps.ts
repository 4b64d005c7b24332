// What a migration needs that SQL alone cannot do. Each step uses the columns' names as they were at its migration.
import { searchFormOf } from '@out-of-order/protocol';
import { fingerprintsOf } from '../names/fingerprints.ts';
import { inBatches } from './batches.ts';
import type { MigrationTarget } from './database.ts';

/** By the migration that each follows. */
export const DATA_STEPS: Readonly<Record<string, (target: MigrationTarget) => Promise<void>>> = {
  '0003-rekey-names': renewFingerprints,
  '0009-leagues-and-passkeys': fillSearchNames,
};

const PLAYERS_AT_A_TIME = 1000;

const quoted = (text: unknown): string => `'${String(text).replaceAll("'", "''")}'`;
const rowOf = (...cells: unknown[]): string => `(${cells.map(quoted).join(', ')})`;

function walkPlayers({ select }: MigrationTarget): AsyncGenerator<Record<string, unknown>[]> {
  return inBatches<Record<string, unknown>, unknown>(
    ({ id }) => id,
    async (after = '') => [
      ...(await select(
        `SELECT id, name FROM "Player" WHERE id > ${quoted(after)} ORDER BY id LIMIT ${PLAYERS_AT_A_TIME}`,
      )),
    ],
  );
}

/** Works out every stored name's fingerprints again. If two names then share one, the second keeps its old ones. */
async function renewFingerprints(target: MigrationTarget): Promise<void> {
  for await (const players of walkPlayers(target)) {
    const [caseFingerprints, lookFingerprints] = [new Set<string>(), new Set<string>()];
    const rows = players.flatMap(({ id, name }) => {
      const { caseFingerprint, lookFingerprint } = fingerprintsOf(String(name));
      if (caseFingerprints.has(caseFingerprint) || lookFingerprints.has(lookFingerprint)) return [];
      caseFingerprints.add(caseFingerprint);
      lookFingerprints.add(lookFingerprint);
      return rowOf(id, caseFingerprint, lookFingerprint);
    });
    await target.run(`UPDATE "Player" SET "caseKey" = fresh.column2, "lookKey" = fresh.column3
      FROM (VALUES ${rows.join(', ')}) AS fresh
      WHERE id = fresh.column1
        AND NOT EXISTS (SELECT 1 FROM "Player" other WHERE other."caseKey" = fresh.column2)
        AND NOT EXISTS (SELECT 1 FROM "Player" other WHERE other."lookKey" = fresh.column3)`);
  }
}

async function fillSearchNames(target: MigrationTarget): Promise<void> {
  for await (const players of walkPlayers(target)) {
    const rows = players.map(({ id, name }) => rowOf(id, searchFormOf(String(name))));
    await target.run(`UPDATE "Player" SET "searchName" = fresh.column2
      FROM (VALUES ${rows.join(', ')}) AS fresh WHERE id = fresh.column1`);
  }
}
