import { computed } from '@preact/signals';
import type { Store } from '../storage/store.ts';
import { Account } from './account.ts';
import type { Api } from './api.ts';
import { Outbox } from './outbox.ts';
import { ServerClock } from './server-clock.ts';
import { Tickets } from './tickets.ts';
import { Tokens } from './tokens.ts';

/** The least time between check-ins, so that switching between tabs does not send a request each time. */
const FRESH_MS = 60_000;

/** Everything that talks to the server. */
export interface Online {
  readonly api: Api;
  /** The path of this client's main script, which tells one build from another. */
  readonly script: string;
  readonly clock: ServerClock;
  readonly tokens: Tokens;
  readonly account: Account;
  readonly outbox: Outbox;
  readonly tickets: Tickets;
}

export function goOnline(api: Api, store: Store, script: string): Online {
  const { storage, preferences, memory, bests } = store;
  const clock = new ServerClock(preferences.clockOffsetMs);
  const tokens = new Tokens(api, memory);
  const account = new Account(api, tokens, store);
  const outbox = new Outbox(storage, {
    send: (submission, token) => account.submitRun(submission, token),
    hasPlayer: () => memory.identity.refresh() !== undefined,
    now: () => clock.now(),
  });
  const tickets = new Tickets({ api, account, clock, outbox, bests, script });

  // This tab catches up with the server at its start, on a new token, and whenever the network or the player is back.
  let caughtUpAt = 0;
  function catchUp(): void {
    caughtUpAt = performance.now();
    outbox.flush();
    account.checkIn().catch(() => {});
  }
  addEventListener('online', catchUp);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && performance.now() - caughtUpAt >= FRESH_MS) catchUp();
  });
  computed(() => memory.identity.value?.token).subscribe(catchUp);

  return { api, script, clock, tokens, account, outbox, tickets };
}
