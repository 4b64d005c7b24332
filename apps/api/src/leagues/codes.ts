import { randomBytes, randomInt } from 'node:crypto';
import { LEAGUE_CODE, readLeagueCode } from '@out-of-order/protocol';
import type { Reads } from '../database/database.ts';

/** Call it inside `Database.write`, so that the code is still free when it is stored. */
export async function drawFreeCode(queries: Reads): Promise<string> {
  const { letters, length } = LEAGUE_CODE;
  const code = readLeagueCode(Array.from({ length }, () => letters[randomInt(letters.length)]).join('')) ?? '';
  return (await queries.league.findUnique({ where: { code } })) ? drawFreeCode(queries) : code;
}

/** 80 random bits, in one letter case, since it may have to be typed with a television's remote control. */
export function drawTvKey(): string {
  return randomBytes(10).toString('hex');
}
