import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BuiltServer } from '../../scripts/lib/built-server.ts';
import { createScratchDatabase } from '../../scripts/lib/postgresql.ts';
import type { Answers, Question } from '../lib/exchanges.ts';
import { outputOf, runProgram } from '../lib/program.ts';
import { openRelease, restoreSqlite, SQLITE_FILE, serverFor } from '../lib/released-server.ts';
import type { Release } from '../lib/releases.ts';
import { recordAnswers } from './answers.ts';
import { botsOf } from './bots.ts';
import { recordBrowser } from './browser.ts';
import { leaveLooseEnds, liveTogether, PUBLIC_URL } from './community.ts';
import { FIRST_DAY, KEEP_REPLAYS_DAYS, liveHistory } from './history.ts';
import { Office } from './office.ts';
import { dumpPostgresql, missingKindsOfRow } from './postgresql-dump.ts';
import { listReads } from './reads.ts';
import { writeJson } from './write-json.ts';

/** Too large for a signed 32-bit column. */
const SEED = 4_000_000_000;

type Questions = Record<keyof Answers, readonly Question[]>;

/** Records both databases, the browser that used them, and the release's answers about them. */
export async function recordStoredData(checkout: string, release: Release, postgresqlUrl: string): Promise<void> {
  const questions = await recordSqliteAndBrowser(checkout, release);
  const [copied, restored] = [await createScratchDatabase(postgresqlUrl), await createScratchDatabase(postgresqlUrl)];
  try {
    await recordPostgresql(checkout, release, copied.url);
    await askAboutBoth(checkout, release, restored.url, questions);
  } finally {
    await Promise.all([copied.drop(), restored.drop()]);
  }
}

async function recordSqliteAndBrowser(checkout: string, release: Release): Promise<Questions> {
  const settings = { KEEP_REPLAYS_DAYS, PUBLIC_URL, RATE_LIMIT: 'off' };
  const server = await new BuiltServer(SEED, { checkout, settings, stoppedAt: FIRST_DAY }).start();
  try {
    const office = new Office(server, await botsOf(checkout));
    const changes = await liveHistory(office);
    const shared = await liveTogether(office);
    const browser = await recordBrowser(office);
    office.players.push(browser.player);
    await leaveLooseEnds(office, browser.player);
    await office.do({ command: ['backup', join(release.folder, SQLITE_FILE)] });
    writeJson(release, 'browser.json', browser);
    writeJson(release, 'release.json', { serverTime: server.now().toISOString() });
    return { reads: [...(await listReads(office)), ...shared], changes };
  } finally {
    await server.destroy();
  }
}

/** The release copies its own rows, so both databases hold the same ids, and one set of answers serves. */
async function recordPostgresql(checkout: string, release: Release, emptyUrl: string): Promise<void> {
  const source = serverFor(release);
  restoreSqlite(release, source.dataDir);
  outputOf(
    await runProgram(checkout, ['copy-to', emptyUrl, '--data-dir', source.dataDir]).finally(() => source.destroy()),
  );
  const missing = await missingKindsOfRow(emptyUrl);
  if (missing.length > 0)
    throw new Error(`Add to history.ts or community.ts, which make no row of:\n${missing.join('\n')}`);
  writeFileSync(join(release.folder, 'postgresql.sql'), dumpPostgresql(emptyUrl));
}

async function askAboutBoth(checkout: string, release: Release, emptyUrl: string, questions: Questions): Promise<void> {
  const servers = [await openRelease(release, '', checkout), await openRelease(release, emptyUrl, checkout)] as const;
  try {
    const reads = await recordAnswers(servers, questions.reads);
    const changes = await recordAnswers(servers, questions.changes);
    writeJson(release, 'answers.json', { reads, changes } satisfies Answers);
  } finally {
    await Promise.all(servers.map((server) => server.destroy()));
  }
}
