import { randomInt } from 'node:crypto';
import { LEAGUE_LIMITS } from '@out-of-order/protocol';
import type { Database } from '../../apps/api/src/database/database.ts';
import type { Check } from '../report.ts';
import { inFigures } from '../report.ts';
import { type Board, medianWhileRunsArrive, spreadOver } from './latencies.ts';
import { byTurns, compareTimes, headersOf } from './load.ts';
import { addEntrants, BOARD_PATH } from './population.ts';

const LEAGUE = 'full';

/** A full league, whose members are scattered over the board. Gives their ids, and the token of one more who only reads. */
async function addLeague(database: Database, players: number): Promise<{ memberIds: string[]; reader: string }> {
  const memberIds = new Set<string>();
  while (memberIds.size < LEAGUE_LIMITS.members) memberIds.add(`p${1 + randomInt(players)}`);
  const [reader = ''] = await addEntrants(database, 1, 0);
  const now = new Date();
  await database.write(async ({ league, membership }) => {
    await league.create({ data: { id: LEAGUE, name: LEAGUE, code: LEAGUE, tvKey: LEAGUE, createdAt: now } });
    await membership.createMany({
      data: [...memberIds, reader].map((playerId) => ({ leagueId: LEAGUE, playerId, joinedAt: now })),
    });
  });
  return { memberIds: [...memberIds], reader };
}

/** The league's time includes finding the token's player and checking that they are a member. The world needs neither. */
export async function measureLeague([site, players]: Board): Promise<Check[]> {
  const { memberIds, reader } = await addLeague(site.database, players);
  const top = `${BOARD_PATH}?league=${LEAGUE}`;
  const reads = { 'the top of': [top], '"around me" in': memberIds.map((id) => `${top}&around=${id}`) };
  return site.withServer(async ({ url }) => {
    const inWorld = (): string[] => spreadOver(players).map((id) => `${BOARD_PATH}?around=${id}`);
    const checks: Check[] = [];
    for (const [work, paths] of Object.entries(reads)) {
      const times = await byTurns(
        () => medianWhileRunsArrive(site, url, paths, headersOf(reader)),
        () => medianWhileRunsArrive(site, url, inWorld()),
        5,
      );
      const league = `${work} a league of ${LEAGUE_LIMITS.members} at ${inFigures(players)} entries`;
      checks.push(compareTimes(league, 'of the world\'s "around me"', 2, times));
    }
    return checks;
  });
}
