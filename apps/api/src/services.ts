import type { Game } from '@out-of-order/engine';
import { TopPages } from './boards/top-pages.ts';
import type { Database, TicketRow } from './database/database.ts';
import type { Account } from './players/players.ts';
import { createTokenFinder } from './players/players.ts';
import type { Arrival, Stored } from './runs/store.ts';
import { createRunStore } from './runs/store.ts';
import { createTicketFinder } from './tickets/tickets.ts';
import type { Verifier } from './verification/verifier.ts';

/** Everything outside the app that it depends on. */
export interface Dependencies {
  readonly games: readonly Game[];
  readonly database: Database;
  readonly verifier: Verifier;
  clock(): Date;
  drawSeed(): number;
}

/** What routes work with. Nothing that matters is kept in any of it, so servers can come and go. */
export interface Services extends Dependencies {
  readonly topPages: TopPages;
  findByToken(token: string): Promise<Account | undefined>;
  findTicket(id: string): Promise<TicketRow | undefined>;
  storeRun(arrival: Arrival): Promise<Stored>;
}

export function createServices(dependencies: Dependencies): Services {
  const { database, clock } = dependencies;
  const topPages = new TopPages(clock);
  return {
    ...dependencies,
    topPages,
    findByToken: createTokenFinder(database),
    findTicket: createTicketFinder(database),
    storeRun: createRunStore(database, topPages),
  };
}
