import { once } from 'node:events';
import { everyStep, inputOfSeat, seconds } from '@out-of-order/engine';
import { ServerMessage } from '@out-of-order/protocol';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { ManualTicker } from '../../../../scripts/lib/manual-ticker.ts';
import { socketUrl } from '../../../../scripts/lib/room-bot.ts';
import { startApi } from './harness.ts';

export const SHIFT = 'career-post-room-morning';

/** A bare socket to a room, which keeps all that it is sent. Every message must be one that the protocol describes. */
export class Visitor {
  messages = [];

  constructor(url, code, options = {}) {
    this.socket = new WebSocket(socketUrl(url, code), options);
    this.socket.on('message', (data) => this.messages.push(ServerMessage.parse(JSON.parse(data))));
    this.closed = new Promise((resolve) => this.socket.on('close', resolve).on('error', () => {}));
    onTestFinished(() => this.socket.terminate());
  }

  /** Resolves when it is in the room, or has been sent off. */
  static async join(url, code, player, hello = {}, options = {}) {
    const visitor = new Visitor(url, code, options);
    await once(visitor.socket, 'open');
    visitor.send({ type: 'hello', token: player.token, ...hello });
    await visitor.until(() => visitor.last('room'));
    await visitor.settle();
    return visitor;
  }

  last(type) {
    return this.messages.findLast((message) => message.type === type);
  }

  /** The joined inputs that it has been sent since the last run was named, one for each step. */
  get inputs() {
    const since = this.messages.slice(this.messages.indexOf(this.last('run')));
    return everyStep(since.flatMap((message) => message.inputs ?? []));
  }

  inputsOf(seat) {
    return this.inputs.map((input) => inputOfSeat(input, seat));
  }

  send(...messages) {
    for (const message of messages) this.socket.send(JSON.stringify(message));
  }

  async until(isMet) {
    while (!isMet() && this.socket.readyState !== WebSocket.CLOSED)
      await Promise.race([new Promise((resolve) => this.socket.once('message', resolve)), this.closed]);
    return isMet();
  }

  /** Waits for an answer, by when the server has read all that was sent, and we all that it sent. */
  async settle() {
    if (this.socket.readyState !== WebSocket.OPEN || this.socket.isPaused) return;
    const at = this.messages.length;
    this.send({ type: 'clock', at });
    await this.until(() => this.last('clock')?.at === at);
  }

  /** Resolves with the reason for which the server closed the socket. */
  async farewell() {
    await this.closed;
    return this.last('bye');
  }
}

/** The real app on a real port, whose rooms' clock moves only when told to. */
export async function startRooms(options = {}) {
  const ticker = new ManualTicker();
  const api = await startApi({ ticker, ...options });
  const url = await api.app.listen({ port: 0, host: '127.0.0.1' });
  const visitors = [];
  const settle = () => Promise.all(visitors.map((visitor) => visitor.settle()));

  const rooms = {
    api,
    url,
    ticker,
    open: async (as, request = {}) =>
      (await api.call('POST', '/api/rooms', { as, body: { game: 'printers', variant: SHIFT, ...request } })).body.code,
    async join(code, player, hello, { at = url, ...socketOptions } = {}) {
      const visitor = await Visitor.join(at, code, player, hello, socketOptions);
      visitors.push(visitor);
      return visitor;
    },
    /** A second at a time, so that pings are answered. */
    async tick(count = 3) {
      for (let left = count; left > 0; left -= seconds(1)) {
        await settle();
        ticker.tick(Math.min(left, seconds(1)));
      }
      await settle();
    },
    /** Everybody gets ready. It stops just before the first step. */
    async start(team) {
      for (const visitor of team) visitor.send({ type: 'ready', isReady: true });
      await rooms.tick();
      await rooms.tick(team[0].last('run').startsAt - ticker.count);
    },
    /** A room with these players in it, in this order. */
    async gather(players, request) {
      const code = await rooms.open(players[0], request);
      const team = [];
      for (const player of players) team.push(await rooms.join(code, player));
      return { code, team };
    },
    /** They stand still for a while and give up. Gives the result. */
    async play(players, steps, request = { variant: 'overtime' }) {
      const { team } = await rooms.gather(players, request);
      await rooms.start(team);
      await rooms.tick(steps - 3);
      for (const visitor of team) visitor.send({ type: 'give-up', givesUp: true });
      await rooms.tick(3);
      await team[0].until(() => team[0].last('result')?.status === 'stored');
      for (const visitor of team) visitor.send({ type: 'leave' });
      return team[0].last('result');
    },
    newPlayers: (...names) => Promise.all(names.map((name) => api.newPlayer(name))),
  };
  return rooms;
}
