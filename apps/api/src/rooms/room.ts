import { isDeepStrictEqual } from 'node:util';
import { type DescribedModule, findRules, type InputChange, seconds } from '@out-of-order/engine';
import type {
  ByeReason,
  Call,
  ClientMessage,
  RoomSummary,
  Sent,
  ServerMessage,
  ShownPlayer,
} from '@out-of-order/protocol';
import type { TeamRun } from '../runs/team-runs.ts';
import { ROOM_LIMITS } from './limits.ts';
import type { Link } from './link.ts';
import { type Batch, Match } from './match.ts';
import { Member, Roster } from './roster.ts';
import type { Ticker } from './ticker.ts';

const COUNT_IN = seconds(3);
/** However often the room changes, its members are told at most once in this many ticks. */
const TOLD_EVERY = 3;

export type Result = Omit<Sent<'result'>, 'type' | 'run'>;
type Hello = Extract<ClientMessage, { type: 'hello' }>;

export interface Level {
  readonly variant: string;
  readonly rules: number;
}

export interface RoomParts {
  readonly ticker: Pick<Ticker, 'count'>;
  /** Counted from 0 in each server. Rooms take turns by it, or all would send on the same tick. */
  readonly serial: number;
  clock(): Date;
  drawSeed(): number;
  /** Stores a run, and says how that goes. It resolves, and never rejects, once the last word is said. */
  store(run: TeamRun, report: (result: Result) => void): Promise<void>;
}

/** A lobby and its runs, one after another. All its times are counted in ticks. */
export class Room {
  readonly code: string;
  readonly #module: DescribedModule;
  readonly #parts: RoomParts;
  readonly #roster = new Roster();
  #level: Level;
  /** The run under way, or else the last. */
  #match: Match | undefined;
  #startedAt = new Date(0);
  #result: Sent<'result'> | undefined;
  #stored = Promise.resolve();
  /** The path of the current client's script, as the last to join learnt it. */
  #client: string | undefined;
  /** Who was here when the members were last told, so that a link which falls silent is noticed. */
  #toldPresence = '';
  #hasChanged = false;
  #idleFor = 0;
  #emptyFor = 0;

  constructor(code: string, module: DescribedModule, level: Level, parts: RoomParts) {
    this.code = code;
    this.#module = module;
    this.#level = level;
    this.#parts = parts;
  }

  get summary(): RoomSummary {
    const { code } = this;
    const { watchers } = this.#roster;
    return {
      code,
      phase: this.#phase,
      game: this.#module.game.id,
      ...this.#level,
      seats: this.#roster.describe(),
      watchers,
    };
  }

  get isIdle(): boolean {
    return this.#emptyFor >= ROOM_LIMITS.emptyRoomKeptFor || this.#idleFor >= ROOM_LIMITS.idleRoomKeptFor;
  }

  /** Joining, rejoining and watching are all this. */
  admit(link: Link, player: ShownPlayer, hello: Hello, client: string | undefined): void {
    const roster = this.#roster;
    roster.members.get(player.id)?.link?.drop('replaced', 'You have joined this room somewhere else.');
    const known = roster.members.get(player.id);
    if (!known && roster.watchers >= ROOM_LIMITS.watchers) {
      link.drop('full', `This room is full, and has ${ROOM_LIMITS.watchers} watchers already.`);
      return;
    }
    const member = Object.assign(known ?? new Member(player), { player, link, isHidden: false });
    roster.members.set(player.id, member);
    link.listener = { receive: (message) => this.#receive(member, message), lose: () => this.#lose(member) };
    this.#client = client;
    this.#idleFor = 0;
    this.#noteChange();
    this.#tellRoom(member);

    const match = this.#match;
    if (!match) return;
    const seat = roster.seatOf(member);
    if (this.#running && seat !== undefined) match.renewQueue(seat);
    this.#tellRun(member, match);
    link.send(match.logFrom(hello.run === match.number ? (hello.from ?? 0) : 0));
    if (this.#result) link.send(this.#result);
  }

  tick(): void {
    const { count } = this.#parts.ticker;
    const running = this.#running;
    if (running && count > running.startsAt) {
      if (running.run.steps === 0) this.#noteChange();
      this.#sendSteps(running, running.step());
    }
    this.#keepSeats();
    this.#watchPresence();
    this.#idleFor = running ? 0 : this.#idleFor + 1;
    this.#emptyFor = this.#roster.members.size > 0 ? 0 : this.#emptyFor + 1;
    if (this.#hasChanged && (count + this.#parts.serial) % TOLD_EVERY === 0) this.#actOnChange();
  }

  /** A run under way ends as given up, and is stored, before the members are sent off. */
  async close(reason: ByeReason, detail: string): Promise<void> {
    this.#giveUp();
    await this.#stored;
    this.dropEverybody(reason, detail);
  }

  dropEverybody(reason: ByeReason, detail: string): void {
    for (const { link } of [...this.#roster.members.values()]) link?.drop(reason, detail);
  }

  get #running(): Match | undefined {
    return this.#match?.run.isOver === false ? this.#match : undefined;
  }

  get #phase(): RoomSummary['phase'] {
    if (!this.#match) return 'lobby';
    if (this.#match.run.isOver) return 'results';
    return this.#parts.ticker.count > this.#match.startsAt ? 'playing' : 'starting';
  }

  #receive(member: Member, message: ClientMessage): void {
    if (message.type === 'input') this.#takeInput(member, message);
    else if (message.type === 'call') this.#passOnCall(member, message.call);
    else this.#takeRequest(member, message);
  }

  #takeRequest(member: Member, request: Exclude<ClientMessage, { type: 'input' | 'call' }>): void {
    const refusal = this.#grant(member, request);
    if (refusal) member.link?.send({ type: 'refused', detail: refusal });
    this.#idleFor = 0;
    this.#noteChange();
  }

  /** Gives the reason if it cannot be done. */
  #grant(member: Member, request: Exclude<ClientMessage, { type: 'input' | 'call' }>): string | undefined {
    const roster = this.#roster;
    const isSeated = roster.seatOf(member) !== undefined;
    switch (request.type) {
      case 'away':
        member.isHidden = request.isAway;
        if (request.isAway) this.#release(member);
        return;
      case 'leave':
        this.#release(member);
        roster.giveUpSeat(member);
        member.link?.drop('left', 'You have left the room.');
        return;
      case 'give-up':
        member.givesUp = request.givesUp && isSeated && this.#running !== undefined;
        return;
      case 'ready':
        member.isReady = request.isReady && isSeated && !this.#running;
        return;
      case 'sit':
        member.isBenched = false;
        return;
      case 'choose':
      case 'add-bot':
      case 'free':
        if (member !== roster.host) return 'Only the host may do that.';
        return this.#running ? 'A run is under way.' : this.#arrange(request);
      default:
        return;
    }
  }

  /** What only the host may do, and only between runs. */
  #arrange(request: Extract<ClientMessage, { type: 'choose' | 'add-bot' | 'free' }>): string | undefined {
    if (request.type === 'free') {
      this.#roster.free(request.seat);
    } else if (request.type === 'add-bot') {
      if (!this.#roster.hasFreeSeat) return 'No seat is free.';
      this.#roster.addBot();
    } else {
      const found = findRules(this.#module.game, {
        variant: request.variant,
        rules: request.rules ?? 'current',
        seats: 2,
      });
      if (!found.valid) return found.reason;
      const level = { variant: found.variant.name, rules: found.version };
      // Whoever was ready had agreed to another level.
      if (!isDeepStrictEqual(level, this.#level)) for (const member of this.#roster.seated) member.isReady = false;
      this.#level = level;
    }
    return undefined;
  }

  /** An input may cross with the end of the run, or with the loss of a seat, so one that has no place is let go. */
  #takeInput(member: Member, change: InputChange): void {
    const match = this.#running;
    const seat = this.#roster.seatOf(member);
    if (!match || seat === undefined) return;
    const { link } = member;
    const queue = match.queueOf(seat);
    if (!match.run.allows(change.input)) {
      link?.drop('invalid-message', `input: ${change.input} is not allowed in this run.`);
    } else if (change.step > match.run.steps + ROOM_LIMITS.inputAheadBy) {
      link?.drop('ahead', `step: ${change.step} is too far ahead of the run, which is at ${match.run.steps}.`);
    } else if (queue.length >= ROOM_LIMITS.waitingInputs) {
      link?.dropAsFlooding();
    } else {
      queue.add(change);
    }
  }

  #passOnCall(member: Member, call: Call): void {
    const seat = this.#roster.seatOf(member);
    const { count } = this.#parts.ticker;
    if (seat === undefined || count - member.calledAt < ROOM_LIMITS.callEvery) return;
    member.calledAt = count;
    this.#tellAll({ type: 'call', seat, call });
  }

  #lose(member: Member): void {
    this.#release(member);
    this.#roster.lose(member);
    this.#noteChange();
  }

  /** Makes a member's repairer stand still. */
  #release(member: Member): void {
    const seat = this.#roster.seatOf(member);
    if (seat !== undefined) this.#running?.queueOf(seat).release();
  }

  /** Between runs a hidden tab keeps its seat, since its player may well be sending the link. */
  #keepSeats(): void {
    for (const member of this.#roster.seated) {
      member.hiddenFor = member.isHidden ? member.hiddenFor + 1 : 0;
      if (member.hiddenFor === ROOM_LIMITS.seatKeptFor) this.#noteChange();
      const isAway = this.#running ? !member.isHere : !member.isConnected;
      member.awayFor = isAway ? member.awayFor + 1 : 0;
      if (member.awayFor === 1) this.#release(member);
      if (member.awayFor < ROOM_LIMITS.seatKeptFor) continue;
      this.#roster.giveUpSeat(member);
      this.#noteChange();
    }
  }

  /** Watchers count too, since one who is heard from again may be owed a seat. */
  #watchPresence(): void {
    let presence = '';
    for (const { isHere } of this.#roster.members.values()) presence += Number(isHere);
    if (presence !== this.#toldPresence) this.#noteChange();
    this.#toldPresence = presence;
  }

  #noteChange(): void {
    this.#hasChanged = true;
    if (!this.#running) this.#roster.tidy();
  }

  #actOnChange(): void {
    if (this.#running && this.#roster.givesUp) this.#giveUp();
    const match = !this.#running && this.#roster.isReady ? this.#start() : undefined;
    this.#hasChanged = false;
    for (const member of [...this.#roster.members.values()]) {
      this.#tellRoom(member);
      if (match) this.#tellRun(member, match);
    }
  }

  #start(): Match {
    const { ticker, clock, drawSeed } = this.#parts;
    const { team, seated } = this.#roster;
    const setup = { game: this.#module.game.id, ...this.#level, seed: drawSeed(), daily: false, seats: team.length };
    const number = (this.#match?.number ?? 0) + 1;
    for (const member of seated) Object.assign(member, { isReady: false, givesUp: false });
    this.#startedAt = clock();
    this.#result = undefined;
    this.#match = new Match(this.#module, setup, { number, startsAt: ticker.count + COUNT_IN, team });
    return this.#match;
  }

  #giveUp(): void {
    const match = this.#running;
    if (match) this.#sendSteps(match, match.giveUp());
  }

  #sendSteps(match: Match, batch: Batch | undefined): void {
    if (!batch) return;
    for (const member of this.#roster.members.values()) {
      const seat = this.#roster.seatOf(member);
      member.link?.send(seat === undefined ? batch : { ...batch, taken: match.queueOf(seat).taken });
    }
    if (match.run.isOver) this.#finish(match);
  }

  #finish(match: Match): void {
    const { setup, score, steps } = match.run;
    const report = (result: Result): void => {
      if (this.#match !== match) return;
      this.#result = { type: 'result', run: match.number, ...result };
      this.#tellAll(this.#result);
    };
    for (const member of this.#roster.members.values()) member.givesUp = false;
    this.#noteChange();
    // A run that was given up in the count-in has only that one step.
    if (!match.isRanked || steps === 1) {
      report({ status: 'unranked' });
      return;
    }
    const team = match.team.flatMap((player) => player?.id ?? []);
    const outcome = { score, steps, hash: match.eventHash.finish() };
    const run = {
      setup,
      inputs: match.inputs,
      outcome,
      team,
      startedAt: this.#startedAt,
      endedAt: this.#parts.clock(),
    };
    this.#stored = this.#parts.store(run, report);
  }

  #tellRoom(member: Member): void {
    member.link?.send({
      type: 'room',
      ...this.summary,
      seat: this.#roster.seatOf(member) ?? null,
      client: this.#client,
    });
  }

  #tellRun({ link, player }: Member, { number, run, startsAt, team }: Match): void {
    const seat = team.findIndex((each) => each?.id === player.id);
    link?.send({ type: 'run', run: number, setup: run.setup, startsAt, team: [...team], seat: seat < 0 ? null : seat });
  }

  #tellAll(message: ServerMessage): void {
    for (const { link } of this.#roster.members.values()) link?.send(message);
  }
}
