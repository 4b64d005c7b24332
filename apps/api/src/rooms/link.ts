import type { WebSocket } from '@fastify/websocket';
import { type ByeReason, ClientMessage, type ServerMessage } from '@out-of-order/protocol';
import { en } from 'zod/locales';
import { ROOM_LIMITS } from './limits.ts';
import type { Ticker } from './ticker.ts';

/** The code of a close that a `bye` explains. */
const SAID_BYE = 4000;
const { spending, costs } = ROOM_LIMITS;
const ISSUE_WORDS = { error: en().localeError };

export interface LinkListener {
  receive(message: ClientMessage): void;
  /** It comes once, however the link ends. */
  lose(): void;
}

/** One client's socket. It passes on only valid messages, and drops a client that breaks a limit. */
export class Link {
  listener: LinkListener | undefined;
  isOpen = true;
  readonly #socket: WebSocket;
  readonly #ticker: Ticker;
  readonly #stopTicking: () => void;
  #age = 0;
  #silentFor = 0;
  #credit: number = spending.burst;
  #hasSaidHello = false;

  constructor(socket: WebSocket, ticker: Ticker) {
    this.#socket = socket;
    this.#ticker = ticker;
    this.#stopTicking = ticker.onTick(() => this.#tick());
    socket.on('message', (data, isBinary) => this.#read(String(data), isBinary));
    socket.on('ping', (data) => {
      if (this.#spend(costs.inPlay)) socket.pong(data);
    });
    socket.on('pong', () => {
      this.#silentFor = 0;
      this.#spend(costs.inPlay);
    });
    socket.on('close', () => this.#end());
    // After a frame that is too large or malformed, `ws` closes the socket with a code that says so.
    socket.on('error', () => this.#end());
  }

  get isSilent(): boolean {
    return this.#silentFor >= ROOM_LIMITS.silentAfter;
  }

  send(message: ServerMessage): void {
    if (this.isOpen) this.#socket.send(JSON.stringify(message));
  }

  drop(reason: ByeReason, detail: string): void {
    if (!this.isOpen) return;
    this.#socket.send(JSON.stringify({ type: 'bye', reason, detail } satisfies ServerMessage));
    this.#socket.close(SAID_BYE, reason);
    this.#end();
  }

  /** Even reading a flood takes the other players' time, so that stops too. The socket goes when its close times out. */
  dropAsFlooding(): void {
    this.drop('flooding', 'You sent messages faster than any player does.');
    this.#socket.pause();
  }

  #tick(): void {
    this.#age++;
    this.#credit = Math.min(spending.burst, this.#credit + spending.perTick);
    if (!this.#hasSaidHello && this.#age >= ROOM_LIMITS.helloWithin) this.drop('too-slow', 'No "hello" came in time.');
    else if (++this.#silentFor >= ROOM_LIMITS.droppedAfter || this.#socket.bufferedAmount > ROOM_LIMITS.unsentBytes)
      this.drop('too-slow', 'You have stopped reading what the server sends.');
    // A browser answers a ping by itself, even in a hidden tab whose timers are throttled.
    else if (this.#age % ROOM_LIMITS.pingEvery === 0) this.#socket.ping();
  }

  #read(text: string, isBinary: boolean): void {
    if (!this.#spend(costs.inPlay)) return;
    const message = isBinary ? 'Messages are JSON text, not binary.' : parse(text);
    if (typeof message === 'string') {
      this.drop('invalid-message', message);
    } else if ((message.type === 'hello') === this.#hasSaidHello) {
      this.drop('invalid-message', 'The first message is "hello", and no other is.');
    } else if (message.type === 'clock') {
      this.send({ type: 'clock', at: message.at, tick: this.#ticker.count });
    } else if (message.type === 'input' || this.#spend(costs.other - costs.inPlay)) {
      this.#hasSaidHello = true;
      this.listener?.receive(message);
    }
  }

  /** Says whether the link is still open. */
  #spend(cost: number): boolean {
    this.#credit -= cost;
    if (this.#credit < 0) this.dropAsFlooding();
    return this.isOpen;
  }

  #end(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#stopTicking();
    this.listener?.lose();
  }
}

/** Gives the message, or what is wrong with it. */
function parse(text: string): ClientMessage | string {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return 'The message is not JSON.';
  }
  const { data, error } = ClientMessage.safeParse(json, ISSUE_WORDS);
  return data ?? error.issues.map(({ path, message }) => `${path.join('/') || 'message'}: ${message}`).join('; ');
}
