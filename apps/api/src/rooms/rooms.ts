import { type DescribedModule, replayOf } from '@out-of-order/engine';
import type { ByeReason, ClientMessage, RoomRequest, ShownPlayer } from '@out-of-order/protocol';
import { LRUCache } from 'lru-cache';
import { isOutage } from '../database/errors.ts';
import { DomainError } from '../lib/errors.ts';
import { teamIdOf } from '../players/teams.ts';
import type { StoreTeamRun, TeamRun } from '../runs/team-runs.ts';
import { categoryOf } from '../tickets/tickets.ts';
import { type Directory, LEASE_RENEWED_EVERY, noSuchRoom, RoomError } from './directory.ts';
import { ROOM_LIMITS } from './limits.ts';
import type { Link } from './link.ts';
import { type Result, Room } from './room.ts';
import type { Ticker } from './ticker.ts';

/** A server that is told to stop has ten seconds, and needs some of them for the rest. */
const LAST_TRIES_MS = 6000;
const JOINS = { max: 10_000, ttl: 60_000, noUpdateTTL: true };

interface Dependencies {
  readonly registry: readonly DescribedModule[];
  readonly directory: Directory;
  readonly ticker: Ticker;
  readonly storeTeamRun: StoreTeamRun;
  readonly log: Record<'error' | 'warn', (fields: object, message: string) => void>;
  /** Throws a `DomainError` whose reason is `unknown-token` or `banned`. */
  identify(token: string): Promise<ShownPlayer>;
  clientScript(): Promise<string | undefined>;
  clock(): Date;
  drawSeed(): number;
}

export interface HeldRoom {
  readonly room: Room;
  readonly secret: string;
  /** Links that have not been admitted yet. */
  readonly strangers: Set<Link>;
}

/** The rooms that live in this process. */
export class Rooms {
  readonly #dependencies: Dependencies;
  readonly #held = new Map<string, HeldRoom>();
  readonly #storing = new Set<Promise<void>>();
  readonly #joins = new LRUCache<string, number>(JOINS);
  readonly #patience = new AbortController();
  #opened = 0;
  #stopTicking: (() => void) | undefined;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  get count(): number {
    return this.#held.size;
  }

  find(code: string): HeldRoom | undefined {
    return this.#held.get(code);
  }

  /** Gives the code. */
  async open(ownerId: string, request: RoomRequest): Promise<string> {
    const { registry, directory, ticker, clock, drawSeed } = this.#dependencies;
    const games = registry.map((module) => module.game);
    const { game, variant, rules } = categoryOf(
      games,
      { ...request, rules: request.rules ?? 'current', seats: 2 },
      'variant',
    );
    if (this.count >= ROOM_LIMITS.roomsPerServer)
      throw new RoomError('busy', 'This server has all the rooms that it can hold. Try again shortly.', {
        retryAfterSeconds: 30,
      });

    const { code, secret } = await directory.add(ownerId);
    const module = registry.find((each) => each.game.id === game) as DescribedModule;
    const store = (run: TeamRun, report: (result: Result) => void): Promise<void> => this.#store(run, report);
    const room = new Room(code, module, { variant, rules }, { ticker, serial: this.#opened++, clock, drawSeed, store });
    this.#held.set(code, { room, secret, strangers: new Set() });
    this.#stopTicking ??= ticker.onTick(() => this.#tick());
    return code;
  }

  /** Waits for a new link's hello, and lets its player in. */
  greet(held: HeldRoom, link: Link): void {
    const { strangers } = held;
    // The oldest makes way, so that sockets which never speak cannot keep a player out.
    const [oldest] = strangers;
    if (strangers.size >= ROOM_LIMITS.strangers) oldest?.drop('too-slow', 'No "hello" came in time.');
    strangers.add(link);
    const early: ClientMessage[] = [];
    link.listener = {
      receive: (message) =>
        message.type === 'hello' ? void this.#admit(held, link, message, early) : early.push(message),
      lose: () => strangers.delete(link),
    };
  }

  /** Ends every run as given up and stores it, and sends everybody off. */
  async close(): Promise<void> {
    const timer = setTimeout(() => this.#patience.abort(), LAST_TRIES_MS);
    await Promise.all([...this.#held.values()].map((held) => this.#close(held, 'stopping', 'The server is stopping.')));
    await Promise.all(this.#storing);
    clearTimeout(timer);
  }

  /** `early` gathers what the client sends while its token is being looked up. */
  async #admit(
    held: HeldRoom,
    link: Link,
    hello: ClientMessage & { type: 'hello' },
    early: ClientMessage[],
  ): Promise<void> {
    const { identify, clientScript, log } = this.#dependencies;
    try {
      const [player, client] = await Promise.all([identify(hello.token), clientScript()]);
      const joins = (this.#joins.get(player.id) ?? 0) + 1;
      this.#joins.set(player.id, joins);
      if (joins > ROOM_LIMITS.joinsPerMinute) link.drop('flooding', 'You have joined too often. Wait a minute.');
      if (!this.#held.has(held.room.code)) link.drop('not-found', noSuchRoom().message);
      if (!link.isOpen) return;
      held.strangers.delete(link);
      held.room.admit(link, player, hello, client);
      for (const message of early) if (link.isOpen) link.listener?.receive(message);
    } catch (error) {
      if (error instanceof DomainError) {
        const { reason, message } = error;
        link.drop(reason === 'banned' || reason === 'people-only' ? reason : 'unauthorized', message);
        return;
      }
      if (!isOutage(error)) log.error({ err: error }, 'a player could not be let into a room');
      link.drop('busy', 'You could not be let in just now. Try again shortly.');
    }
  }

  #tick(): void {
    const { directory, ticker, log } = this.#dependencies;
    for (const held of this.#held.values()) {
      try {
        held.room.tick();
        if (held.room.isIdle) void this.#close(held, 'idle', 'The room was idle for too long, and has closed.');
      } catch (error) {
        // A fault in one room must not stop the clock of the others.
        log.error({ err: error }, 'a room failed');
        held.room.dropEverybody('room-lost', 'The room has failed. Make a new one.');
        void this.#forget(held);
      }
    }
    if (ticker.count % LEASE_RENEWED_EVERY === 0)
      directory
        .renew([...this.#held.keys()])
        .catch((err: unknown) => log.warn({ err }, "the rooms' leases were not renewed"));
  }

  async #close(held: HeldRoom, reason: ByeReason, detail: string): Promise<void> {
    for (const link of [...held.strangers]) link.drop(reason, detail);
    await Promise.all([held.room.close(reason, detail), this.#forget(held)]);
  }

  /** A row that cannot be removed now goes when its lease runs out. */
  async #forget({ room }: HeldRoom): Promise<void> {
    this.#held.delete(room.code);
    if (this.count === 0) {
      this.#stopTicking?.();
      this.#stopTicking = undefined;
    }
    await this.#dependencies.directory.remove(room.code).catch(() => {});
  }

  #store(run: TeamRun, report: (result: Result) => void): Promise<void> {
    const { storeTeamRun, log } = this.#dependencies;
    report({ status: 'checking' });
    const stored = storeTeamRun(run, { signal: this.#patience.signal, onDelay: () => report({ status: 'waiting' }) })
      .then(
        (receipt) => report(receipt ? { status: 'stored', receipt, team: teamIdOf(run.team) } : { status: 'unranked' }),
        (error: unknown) => {
          log.error(
            { err: error, team: run.team, replay: replayOf(run.setup, run.inputs) },
            "a team's run could not be stored",
          );
          report({ status: 'failed' });
        },
      )
      .finally(() => this.#storing.delete(stored));
    this.#storing.add(stored);
    return stored;
  }
}
