import type { DescribedGame } from '@out-of-order/engine';
import {
  graceEndOf,
  type Player,
  phaseOf,
  type Ticket,
  type TicketRequest,
  TOURNAMENT_LIMITS,
} from '@out-of-order/protocol';
import { boardOfRound } from '../boards/board.ts';
import { findEntry } from '../boards/repository.ts';
import type { Database, Queries, RoundRow, TicketRow } from '../database/database.ts';
import { newId } from '../lib/ids.ts';
import { peopleOnly } from '../players/players.ts';
import { categoryOf, setupOf } from '../tickets/tickets.ts';
import { LeagueError } from './league-error.ts';
import { findRound } from './tournaments.ts';

interface Dependencies {
  readonly games: readonly DescribedGame[];
  readonly database: Database;
  clock(): Date;
  drawSeed(): number;
}

/** Gives the tickets of rounds. A try is a number with one ticket at most, so no number of requests can stretch them. */
export class Tries {
  readonly #dependencies: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  async take({ id: playerId, bot }: Player, request: TicketRequest): Promise<Ticket> {
    const { games, database, clock } = this.#dependencies;
    if (bot) throw peopleOnly();
    const { round: roundId, try: number } = request;
    if (roundId === undefined) throw new LeagueError('invalid', 'try: it needs a "round".');
    if (number === undefined) throw new LeagueError('invalid', 'try: say which try this is, counted from 1.');
    if (request.daily || (request.seats ?? 1) > 1)
      throw new LeagueError('invalid', 'round: it cannot be combined with "daily" or "seats".');
    const asked = categoryOf(games, { ...request, rules: 'current' });

    const ticket = await database.write(async (queries) => {
      const round = await findRound(queries, roundId, playerId);
      if (asked.game !== round.game || asked.variant !== round.variant)
        throw new LeagueError('invalid', `variant: this round is of ${round.game} ${round.variant}.`);
      const phase = phaseOf(round, clock().getTime());
      if (phase === 'upcoming')
        throw new LeagueError('round-closed', `The round opens at ${round.opensAt.toISOString()}.`);
      const most = round.tries ?? TOURNAMENT_LIMITS.tries;
      const key = { roundId, playerId, try: number };
      const taken = number <= most && (await queries.ticket.findUnique({ where: { roundId_playerId_try: key } }));
      // An answer that was lost just before the close can still be had during the grace.
      if (taken && phase !== 'over') return taken;
      if (phase !== 'open')
        throw new LeagueError('round-closed', `The round closed at ${round.closesAt.toISOString()}.`);
      if (number > most)
        throw new LeagueError('no-tries-left', `This round allows ${most} ${most === 1 ? 'try' : 'tries'}.`);
      return this.#issue(queries, round, key);
    });
    const best = (await findEntry(database.tables, boardOfRound(ticket, roundId), playerId))?.score ?? null;
    return {
      id: ticket.id,
      ...setupOf(ticket),
      expiresAt: ticket.expiresAt.toISOString(),
      round: roundId,
      try: number,
      best,
    };
  }

  async #issue(
    queries: Queries,
    round: RoundRow,
    key: { roundId: string; playerId: string; try: number },
  ): Promise<TicketRow> {
    const { clock, drawSeed } = this.#dependencies;
    const { id, tournamentId, game, variant, rules } = round;
    const seed = round.seed ?? BigInt(drawSeed());
    if (round.seed === null) await queries.round.update({ where: { id }, data: { seed } });
    const contestant = { tournamentId, playerId: key.playerId };
    await queries.contestant.upsert({ where: { tournamentId_playerId: contestant }, create: contestant, update: {} });
    const times = { issuedAt: clock(), expiresAt: new Date(graceEndOf(round)) };
    return queries.ticket.create({ data: { id: newId(), ...key, game, variant, rules, seed, daily: false, ...times } });
  }
}
