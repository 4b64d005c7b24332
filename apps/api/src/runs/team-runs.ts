import { setTimeout } from 'node:timers/promises';
import type { InputLog, RunSetup } from '@out-of-order/engine';
import { type Receipt, TICKET_LIFETIME_MS } from '@out-of-order/protocol';
import type { Database, RunRow, TicketRow } from '../database/database.ts';
import { isOutage } from '../database/errors.ts';
import { newId } from '../lib/ids.ts';
import { packInputs } from '../verification/packed-inputs.ts';
import { findRunOfTicket, insertTicketOnce } from './repository.ts';
import { receiptOf, type StoreRun } from './store.ts';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

interface Dependencies {
  readonly database: Database;
  readonly store: StoreRun;
}

/** A run that a room has played to its end. The server has played it, so the verifier does not play it again. */
export interface TeamRun {
  readonly setup: RunSetup;
  readonly inputs: InputLog;
  readonly outcome: Pick<RunRow, 'score' | 'steps' | 'hash'>;
  /** The id of each seat's player. */
  readonly team: readonly string[];
  readonly startedAt: Date;
  readonly endedAt: Date;
}

interface Patience {
  /** When it aborts, the last failure is thrown. */
  readonly signal: AbortSignal;
  onDelay(): void;
}

/** Gives no receipt if every player has been deleted or banned. */
export type StoreTeamRun = (run: TeamRun, patience: Patience) => Promise<Receipt | undefined>;

/** Nobody else has a room's run, so it is tried again until the database takes it. All tries share one ticket, which takes one run. */
export function createTeamRunStore({ database, store }: Dependencies): StoreTeamRun {
  async function tryToStore(
    ticket: TicketRow,
    { outcome, inputs: log, team, endedAt }: TeamRun,
  ): Promise<Receipt | undefined> {
    const inputs = packInputs(log, team.length);
    await database.change((queries) => insertTicketOnce(queries, ticket));
    const receipt = await store({ ticket, team, run: { ...outcome, live: true, playedAt: endedAt, inputs } });
    if (receipt) return receipt;
    const earlier = await findRunOfTicket(database.tables, ticket.id);
    return earlier ? receiptOf(database, ticket, earlier) : undefined;
  }

  return async (run, { signal, onDelay }) => {
    const ticket = ticketFor(run);
    for (let delayMs = FIRST_RETRY_MS; ; delayMs = Math.min(2 * delayMs, LONGEST_RETRY_MS)) {
      try {
        return await tryToStore(ticket, run);
      } catch (error) {
        if (!isOutage(error)) throw error;
        onDelay();
        await setTimeout(delayMs, undefined, { signal }).catch(() => Promise.reject(error));
      }
    }
  };
}

function ticketFor({ setup: { game, variant, rules, seed }, team, startedAt }: TeamRun): TicketRow {
  const times = { issuedAt: startedAt, expiresAt: new Date(startedAt.getTime() + TICKET_LIFETIME_MS) };
  return {
    id: newId(),
    playerId: null,
    game,
    variant,
    rules,
    seats: team.length,
    seed: BigInt(seed),
    daily: false,
    roundId: null,
    try: null,
    ...times,
  };
}
