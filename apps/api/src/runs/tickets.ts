import type { RunSetup } from '@out-of-order/engine';
import { findGame, findRules } from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import type { Ticket, TicketRequest } from '@out-of-order/protocol';
import { dayOf, TICKET_LIFETIME_MS } from '@out-of-order/protocol';
import { finding } from '../batching.ts';
import { boardKey } from '../boards/keys.ts';
import { openDaily } from '../daily/daily.ts';
import type { Database, TicketRow } from '../database/database.ts';
import { ApiProblem, orProblem } from '../http/problem.ts';
import { newId } from '../ids.ts';
import { explainDeletedPlayer } from '../players/players.ts';
import type { Services } from '../services.ts';

export async function issueTicket(services: Services, playerId: string, request: TicketRequest): Promise<Ticket> {
  const daily = request.daily ?? false;
  const { game } = orProblem(findGame(GAMES, request.game), 'invalid-request', 'game');
  const { variant, version } = orProblem(
    findRules(game, { variant: request.variant, daily }),
    'invalid-request',
    'variant',
  );
  const issuedAt = services.clock();
  const name = { game: game.id, variant: variant.name };
  const { rules, seed } = daily
    ? await openDaily(services, { ...name, day: dayOf(issuedAt) }, version)
    : { rules: version, seed: services.drawSeed() };
  if (request.rules !== undefined && request.rules !== version && request.rules !== rules) {
    throw new ApiProblem(
      'stale-client',
      `This server plays by rules version ${version}, not ${request.rules}. Reload the page.`,
    );
  }

  const expiresAt = new Date(issuedAt.getTime() + TICKET_LIFETIME_MS);
  const ticket = { id: newId(), ...name, rules, seed: Number(seed), daily };
  const board = boardKey({ ...ticket, period: daily ? 'daily' : 'all', day: dayOf(issuedAt) });
  const entry = await services.database.tables.boardEntry.findUnique({
    where: { playerId_board: { playerId, board } },
  });
  await services.database
    .change((queries) => queries.ticket.create({ data: { ...ticket, playerId, issuedAt, expiresAt } }))
    .catch(explainDeletedPlayer);
  return { ...ticket, expiresAt: expiresAt.toISOString(), best: entry?.score ?? null };
}

export function createTicketFinder({ tables }: Database): (id: string) => Promise<TicketRow | undefined> {
  return finding<TicketRow>(
    ({ id }) => id,
    (ids) => tables.ticket.findMany({ where: { id: { in: ids } } }),
  );
}

export function setupOf({ game, variant, rules, seed, daily }: TicketRow): RunSetup {
  return { game, variant, rules, seed: Number(seed), daily };
}
