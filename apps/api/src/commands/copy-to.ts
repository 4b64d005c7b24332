import { DAY_MS } from '@out-of-order/protocol';
import { inBatches } from '../database/batches.ts';
import type { Database, Queries, Reads } from '../database/database.ts';
import { isOutage } from '../database/errors.ts';
import type { Prisma } from '../database/generated/sqlite/client.ts';
import { openDatabase } from '../database/open.ts';
import { OperatorError } from '../lib/errors.ts';
import { isPostgresqlUrl, POSTGRESQL_URL } from '../settings.ts';
import { withProgress } from './progress.ts';
import type { DatabaseFlags } from './with-database.ts';
import { withDatabase } from './with-database.ts';

const ROWS_AT_A_TIME = 1000;
const TIMEOUT_MS = DAY_MS;

/** Every table with the columns of its primary key, parents first. */
const TABLES = {
  player: ['id'],
  passkey: ['id'],
  passkeyChallenge: ['challenge'],
  deviceToken: ['tokenHash'],
  league: ['id'],
  membership: ['serial'],
  leagueReport: ['id'],
  tournament: ['id'],
  round: ['id'],
  contestant: ['tournamentId', 'playerId'],
  ticket: ['id'],
  run: ['serial'],
  teamSeat: ['runSerial', 'seat'],
  room: ['code'],
  board: ['id'],
  boardEntry: ['entrantId', 'boardId'],
  scoreCount: ['boardId', 'shift', 'bucket'],
  daily: ['day', 'game', 'variant', 'version'],
  report: ['id'],
} as const satisfies Record<Uncapitalize<Prisma.ModelName>, readonly string[]>;

const NUMBERED_COLUMNS = { Run: 'serial', Board: 'id', Membership: 'serial' } as const;

type TableName = keyof typeof TABLES;
type Row = Record<string, unknown>;

/** What all of Prisma's tables have in common. */
interface Table {
  count(): Promise<number>;
  findMany(query: object): Promise<Row[]>;
  createMany(query: { data: Row[] }): Promise<unknown>;
}

const NAMES = Object.keys(TABLES) as TableName[];
const tableOf = (queries: Reads, name: TableName): Table => queries[name] as unknown as Table;

/** Copies one moment of the embedded database in one transaction, so a failure leaves the target empty. */
export function copyTo(url: string, flags: DatabaseFlags): Promise<void> {
  if (!isPostgresqlUrl(url)) throw new OperatorError(`The target must be ${POSTGRESQL_URL}.`);
  if (process.env.DATABASE_URL)
    throw new OperatorError('DATABASE_URL is set, and copy-to reads only the embedded database. Unset it.');

  return withDatabase(flags, async (source) => {
    await expectNoServer(source);
    const target = await openDatabase({ dataDir: '', databaseUrl: url });
    const copied = await source
      .read((from) => target.write((to) => copy(from, to), TIMEOUT_MS), TIMEOUT_MS)
      .finally(() => target.close());
    console.log(`Copied ${copied} rows. Start the server with DATABASE_URL set to use them.`);
  });
}

/** A run that a server accepted after the copy would be left behind. The lock is held until this program ends. */
async function expectNoServer(source: Database): Promise<void> {
  await source.tables.$queryRaw`PRAGMA locking_mode = EXCLUSIVE`;
  await source
    .write(async () => {})
    .catch((error: unknown) => {
      throw isOutage(error)
        ? new OperatorError('A server is using the database. Stop it first, or its next runs would be left behind.')
        : error;
    });
}

async function copy(from: Reads, to: Queries): Promise<number> {
  let total = 0;
  for (const name of NAMES) {
    if ((await tableOf(to, name).count()) > 0)
      throw new OperatorError('The target already holds data. Copy into an empty database.');
    total += await tableOf(from, name).count();
  }

  await withProgress('Copying', total, async (progress) => {
    for (const name of NAMES) {
      for await (const data of rowsOf(tableOf(from, name), TABLES[name])) {
        await tableOf(to, name).createMany({ data });
        progress.advance(data.length);
      }
    }
  });
  // The rows came with their numbers, so the sequences must go on from the highest.
  for (const [table, column] of Object.entries(NUMBERED_COLUMNS))
    await to.$executeRawUnsafe(
      `SELECT setval(pg_get_serial_sequence('"${table}"', '${column}'), COALESCE(MAX(${column}), 1)) FROM "${table}"`,
    );
  return total;
}

function rowsOf(table: Table, primaryKey: readonly string[]): AsyncGenerator<Row[]> {
  const orderBy = primaryKey.map((column) => ({ [column]: 'asc' }));
  const beyond = (row: Row, [column, ...rest]: readonly string[]): object =>
    column === undefined
      ? { OR: [] }
      : {
          [column]: { gte: row[column] },
          OR: [{ [column]: { gt: row[column] } }, ...(rest.length > 0 ? [beyond(row, rest)] : [])],
        };
  return inBatches<Row, Row>(
    (row) => row,
    (after) => table.findMany({ where: after && beyond(after, primaryKey), orderBy, take: ROWS_AT_A_TIME }),
  );
}
