import { currentVersion, findGame, findRules, type RunSetup } from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import type { Ticket, TicketRequest } from '@out-of-order/protocol';
import type { Ticket as StoredTicket } from '../database/generated/client.ts';
import { ApiProblem, orProblem } from '../http/problem.ts';
import { newId } from '../ids.ts';
import { explainDeletedPlayer } from '../players/players.ts';
import type { Services } from '../services.ts';

const LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

export async function issueTicket(
  { database, clock, drawSeed }: Services,
  playerId: string,
  request: TicketRequest,
): Promise<Ticket> {
  const daily = request.daily ?? false;
  const { game } = orProblem(findGame(GAMES, request.game), 'invalid-request', 'game');
  const { variant } = orProblem(findRules(game, { variant: request.variant, daily }), 'invalid-request', 'variant');
  const rules = currentVersion(variant);
  if (request.rules !== undefined && request.rules !== rules) {
    throw new ApiProblem(
      'stale-client',
      `This server plays by rules version ${rules}, not ${request.rules}. Reload the page.`,
    );
  }
  const issuedAt = clock();
  const expiresAt = new Date(issuedAt.getTime() + LIFETIME_MS);
  const ticket = { id: newId(), game: game.id, variant: variant.name, rules, seed: drawSeed(), daily };
  await database.ticket.create({ data: { ...ticket, playerId, issuedAt, expiresAt } }).catch(explainDeletedPlayer);
  return { ...ticket, expiresAt: expiresAt.toISOString() };
}

export function setupOf({ game, variant, rules, seed, daily }: StoredTicket): RunSetup {
  return { game, variant, rules, seed: Number(seed), daily };
}
