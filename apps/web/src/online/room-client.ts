import { type ByeReason, type Call, type ClientMessage, type Sent, ServerMessage } from '@out-of-order/protocol';
import { batch, signal } from '@preact/signals';
import ReconnectingWebSocket from 'partysocket/ws';
import { LiveRun } from './live-run.ts';
import { RoomClock } from './room-clock.ts';

/** partysocket would wait three seconds to try again, and would send stale inputs when it is back. */
const RECONNECTING = {
  minReconnectionDelay: 250,
  maxReconnectionDelay: 2000,
  reconnectionDelayGrowFactor: 1.6,
  maxEnqueuedMessages: 0,
};
const CLOCK_ASKED_EVERY_MS = 500;
/** So many questions about the clock without any answer mean that the connection is dead, though nothing has said so. */
const MOST_UNANSWERED = 10;
/** A run that strays this often is being played by other rules than the server's. */
const MOST_STRAYS = 3;
const WORTH_ANOTHER_TRY: readonly string[] = ['busy', 'too-slow'] satisfies ByeReason[];

/** Why we are no longer in the room. */
export type Farewell = Pick<Sent<'bye'>, 'reason' | 'detail'>;

export interface RoomAccess {
  readonly url: string;
  /** Asked for at each connection, since it may have been replaced. */
  token(): string;
  /** A browser is not told why a socket was refused. This asks over HTTP whether the room is gone. It never rejects. */
  explainLoss(): Promise<Farewell | undefined>;
  /** For a program that has no WebSocket of its own. */
  readonly WebSocket?: unknown;
}

export interface HeardCall {
  readonly call: Call;
  /** By the page's clock. */
  readonly at: number;
}

/** One player's connection to a room, and all that they know of it. It reconnects by itself. */
export class RoomClient {
  readonly room = signal<Sent<'room'> | undefined>(undefined);
  /** The run under way, or else the last. */
  readonly run = signal<LiveRun | undefined>(undefined);
  readonly result = signal<Sent<'result'> | undefined>(undefined);
  /** The latest of each seat. */
  readonly calls = signal<Readonly<Record<number, HeardCall>>>({});
  readonly refusal = signal<Sent<'refused'> | undefined>(undefined);
  readonly isLinked = signal(false);
  readonly farewell = signal<Farewell | undefined>(undefined);
  /** How often a run has differed from the server's hash, and been asked for again. */
  strays = 0;
  readonly #access: RoomAccess;
  readonly #socket: ReconnectingWebSocket;
  readonly #clock = new RoomClock();
  readonly #timer: ReturnType<typeof setInterval>;
  #unanswered = 0;
  #isHidden = false;
  #wantsWholeLog = false;

  constructor(access: RoomAccess) {
    this.#access = access;
    this.#socket = new ReconnectingWebSocket(access.url, null, { ...RECONNECTING, WebSocket: access.WebSocket });
    this.#socket.onopen = () => this.#sayHello();
    this.#socket.onmessage = ({ data }) => this.#read(data);
    this.#socket.onclose = () => void this.#noteLoss();
    this.#timer = setInterval(() => this.#askClock(), CLOCK_ASKED_EVERY_MS);
  }

  /** While the connection is lost, nothing is sent or kept. */
  send(message: ClientMessage): void {
    if (this.#socket.readyState === this.#socket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  setHidden(isHidden: boolean): void {
    if (isHidden !== this.#isHidden) this.send({ type: 'away', isAway: isHidden });
    this.#isHidden = isHidden;
  }

  /** The seat is kept, and the others learn of any new name or look. */
  reconnect(): void {
    if (!this.farewell.peek()) this.#socket.reconnect();
  }

  /** Gives up the seat at once. */
  leave(): void {
    this.send({ type: 'leave' });
    this.close();
  }

  /** The seat is kept for a while, as it is through a reload. */
  close(): void {
    this.#end({ reason: 'left', detail: '' });
  }

  #sayHello(): void {
    const run = this.#wantsWholeLog ? undefined : this.run.peek();
    this.#unanswered = 0;
    this.send({ type: 'hello', token: this.#access.token(), run: run?.header.run, from: run?.received });
    if (this.#isHidden) this.send({ type: 'away', isAway: true });
    this.#askClock();
  }

  #askClock(): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    if (++this.#unanswered > MOST_UNANSWERED) this.#socket.reconnect();
    else this.send({ type: 'clock', at: Math.round(performance.now()) });
  }

  /** A message that is not understood is a newer server's, and is passed over. */
  #read(text: string): void {
    const message = ServerMessage.safeParse(JSON.parse(text)).data;
    this.#unanswered = 0;
    if (message) batch(() => this.#receive(message));
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case 'room':
        this.room.value = message;
        this.isLinked.value = true;
        this.#noteSeat();
        break;
      case 'run':
        this.#follow(message);
        break;
      case 'steps':
        this.run.peek()?.receive(message);
        break;
      case 'clock':
        this.#clock.note(message.at, message.tick, performance.now());
        break;
      case 'call':
        this.calls.value = { ...this.calls.peek(), [message.seat]: { call: message.call, at: performance.now() } };
        break;
      case 'result':
        this.result.value = message;
        break;
      case 'refused':
        this.refusal.value = message;
        break;
      case 'bye':
        if (!WORTH_ANOTHER_TRY.includes(message.reason)) this.#end(message);
    }
  }

  #follow(header: Sent<'run'>): void {
    const known = this.run.peek();
    if (known?.header.run === header.run && !this.#wantsWholeLog) {
      known.reconnect();
      return;
    }
    this.#wantsWholeLog = false;
    this.result.value = undefined;
    this.run.value = new LiveRun(header, {
      clock: this.#clock,
      send: (message) => this.send(message),
      restart: () => this.#restart(),
    });
    this.#noteSeat();
  }

  #noteSeat(): void {
    const [room, run] = [this.room.peek(), this.run.peek()];
    if (run) run.seat = room?.phase === 'results' ? undefined : (room?.seat ?? undefined);
  }

  /** A wrong hash is mended as a reload is: by the log from its start. */
  #restart(): void {
    this.#wantsWholeLog = true;
    if (++this.strays < MOST_STRAYS) this.#socket.reconnect();
    else this.#end({ reason: 'outdated', detail: '' });
  }

  async #noteLoss(): Promise<void> {
    const run = this.run.peek();
    if (run) run.isLinked = false;
    this.isLinked.value = false;
    if (this.farewell.peek()) return;
    const farewell = await this.#access.explainLoss();
    if (farewell && !this.isLinked.peek()) this.#end(farewell);
  }

  #end(farewell: Farewell): void {
    this.farewell.value = this.farewell.peek() ?? farewell;
    clearInterval(this.#timer);
    this.#socket.close();
  }
}
