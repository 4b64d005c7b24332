import { type DescribedGame, findGame, findRules, type RunSetup } from '@out-of-order/engine';
import { dayOf, type Player, TICKET_LIFETIME_MS, type Ticket, type TicketRequest } from '@out-of-order/protocol';
import { boardFor, type Category } from '../boards/board.ts';
import { findEntry } from '../boards/repository.ts';
import type { Dailies } from '../daily/daily.ts';
import type { Database, TicketRow } from '../database/database.ts';
import { columnsAndValues, list } from '../database/sql.ts';
import { createBatchLoader } from '../lib/batching.ts';
import { DomainError, orThrow } from '../lib/errors.ts';
import { newId } from '../lib/ids.ts';
import { explainDeletedPlayer } from '../players/players.ts';

export class TicketError extends DomainError<
  'unknown-variant' | 'unknown-version' | 'not-found' | 'expired' | 'used'
> {}

interface Dependencies {
  readonly games: readonly DescribedGame[];
  readonly database: Database;
  readonly dailies: Pick<Dailies, 'seedOf'>;
  clock(): Date;
  drawSeed(): number;
}

export class Tickets {
  readonly #dependencies: Dependencies;
  readonly find: (id: string) => Promise<TicketRow | undefined>;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
    this.find = createBatchLoader<TicketRow>(
      ({ id }) => id,
      (ids) => dependencies.database.direct.tables.$queryRaw`SELECT * FROM "Ticket" WHERE id IN (${list(ids)})`,
    );
  }

  async issue({ id: playerId, bot: bots }: Player, request: TicketRequest): Promise<Ticket> {
    const { games, database, dailies, clock, drawSeed } = this.#dependencies;
    const { daily = false } = request;
    const category = categoryOf(games, request);
    const { game, variant, rules, seats } = category;
    const issuedAt = clock();
    const day = dayOf(issuedAt);
    const seed = daily ? await dailies.seedOf({ day, game, variant, version: rules }) : drawSeed();
    const entry = await findEntry(
      database.direct.tables,
      boardFor(category, daily ? 'daily' : 'all', day, { bots }),
      playerId,
    );

    const id = newId();
    const expiresAt = new Date(issuedAt.getTime() + TICKET_LIFETIME_MS);
    const row = { id, playerId, ...category, seed, daily, issuedAt, expiresAt };
    await database.direct
      .change((queries) => queries.$executeRaw`INSERT INTO "Ticket" ${columnsAndValues([row])}`)
      .catch(explainDeletedPlayer);
    const setup = setupOf({ game, variant, rules, seats, seed, daily });
    return { id, ...setup, expiresAt: expiresAt.toISOString(), best: entry?.score ?? null };
  }
}

/** The error names the field that is wrong. `seatsField` is the one to blame if so many cannot play. */
export function categoryOf(games: readonly DescribedGame[], request: TicketRequest, seatsField = 'seats'): Category {
  const unknown = (field: string) => (message: string) => new TicketError('unknown-variant', `${field}: ${message}`);
  const { game } = orThrow(findGame(games, request.game), unknown('game'));
  // The version is looked up last, because a client that is ahead of the server has made no mistake.
  const { variant } = orThrow(findRules(game, { ...request, rules: 'current', seats: 1 }), unknown('variant'));
  const found = findRules(game, { ...request, seats: 1 });
  if (!found.valid) {
    const message = `The newest rules on this server are version ${variant.newestVersion}, not ${request.rules}.`;
    throw new TicketError('unknown-version', message);
  }
  orThrow(findRules(game, request), unknown(seatsField));
  return { game: game.id, variant: variant.name, rules: found.version, seats: request.seats ?? 1 };
}

type TicketHeader = Category & Pick<TicketRow, 'daily'> & { readonly seed: bigint | number };

export function setupOf({ game, variant, rules, seats, seed, daily }: TicketHeader): RunSetup {
  return { game, variant, rules, seed: Number(seed), daily, ...(seats > 1 && { seats }) };
}
