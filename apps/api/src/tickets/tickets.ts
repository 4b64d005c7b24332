import type { RunSetup } from '@out-of-order/engine';
import { findGame, findRules } from '@out-of-order/engine';
import type { Ticket, TicketRequest } from '@out-of-order/protocol';
import { dayOf, TICKET_LIFETIME_MS } from '@out-of-order/protocol';
import { boardKey } from '../boards/board.ts';
import { openDaily } from '../daily/daily.ts';
import type { Database, TicketRow } from '../database/database.ts';
import { ApiProblem, orProblem } from '../http/problem.ts';
import { createBatchLoader } from '../lib/batching.ts';
import { newId } from '../lib/ids.ts';
import { explainDeletedPlayer } from '../players/players.ts';
import type { Services } from '../services.ts';

export async function issueTicket(services: Services, playerId: string, request: TicketRequest): Promise<Ticket> {
  const daily = request.daily ?? false;
  const { game } = orProblem(findGame(services.games, request.game), 'invalid-request', 'game');
  const { variant } = orProblem(findRules(game, { variant: request.variant, daily }), 'invalid-request', 'variant');
  const found = findRules(game, request);
  if (!found.valid) {
    throw new ApiProblem(
      'stale-client',
      `This server plays by rules version ${variant.newestVersion}, not ${request.rules}. Reload the page.`,
    );
  }
  const issuedAt = services.clock();
  const name = { game: game.id, variant: variant.name };
  const rules = found.version;
  const seed = daily
    ? await openDaily(services, { ...name, version: rules, day: dayOf(issuedAt) })
    : services.drawSeed();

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
  return createBatchLoader<TicketRow>(
    ({ id }) => id,
    (ids) => tables.ticket.findMany({ where: { id: { in: ids } } }),
  );
}

export function setupOf({ game, variant, rules, seed, daily }: TicketRow): RunSetup {
  return { game, variant, rules, seed: Number(seed), daily };
}
