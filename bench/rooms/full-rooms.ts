import { setTimeout } from 'node:timers/promises';
import { everyStep, inputsOfReplay, playWithTeam, splitLog } from '@out-of-order/engine';
import { DASH } from '@out-of-order/games/printers';
import type { ClientMessage, ServerMessage } from '@out-of-order/protocol';
import { WebSocket } from 'ws';
import { socketUrl } from '../../scripts/lib/room-bot.ts';
import { everyFrame, MODULE, openRoom, TEAM_VARIANTS } from './teams.ts';

const STEPS_AHEAD = 12;
/** Longer than the count-in. */
const SETTLING_MS = 5000;

/** A player who presses what an expert once did, and plays again at each end. It predicts nothing, so it costs us little. */
export class Presser {
  readonly socket: WebSocket;
  isPlaying = false;
  bye: string | undefined;
  readonly #inputs: readonly number[];
  #step = 0;
  #confirmed = 0;

  constructor(url: string, code: string, token: string, inputs: readonly number[], seats: number) {
    this.#inputs = inputs;
    this.socket = new WebSocket(socketUrl(url, code));
    this.socket.on('open', () => this.#send({ type: 'hello', token }));
    this.socket.on('error', () => {});
    this.socket.on('message', (data) => {
      const message = JSON.parse(String(data)) as ServerMessage;
      if (message.type === 'steps') this.#confirmed = message.from;
      if (message.type === 'bye') this.bye = message.reason;
      if (message.type !== 'room') return;
      this.isPlaying = message.phase === 'playing';
      if (!this.isPlaying) [this.#step, this.#confirmed] = [0, 0];
      const isDue = message.seats.length === seats && ['lobby', 'results'].includes(message.phase);
      if (isDue && !message.seats[message.seat ?? 0]?.isReady) this.#send({ type: 'ready', isReady: true });
    });
  }

  frame(): void {
    if (!this.isPlaying || this.#step > this.#confirmed + STEPS_AHEAD) return;
    const step = ++this.#step;
    const input = this.#inputs[step % this.#inputs.length] ?? 0;
    if (input !== this.#inputs[(step - 1) % this.#inputs.length]) this.#send({ type: 'input', step, input });
    if (step % 30 === 0) this.#send({ type: 'clock', at: step });
  }

  #send(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }
}

/** Runs `work` while so many rooms of four are playing. */
export async function withFullRooms<Result>(
  url: string,
  rooms: number,
  work: (pressers: readonly Presser[]) => Promise<Result>,
): Promise<Result> {
  const experts = Array(4).fill('expert');
  const { replay } = playWithTeam(MODULE, experts, { variant: 'overtime', rules: 'current', seed: 1 });
  // Not every level has the dash.
  const presses = splitLog(inputsOfReplay(replay), 4).map((log) => everyStep(log).map((input) => input & ~DASH));
  const pressers: Presser[] = [];
  const stopFrames = everyFrame(() => {
    for (const presser of pressers) presser.frame();
  });
  try {
    for (let room = 0; room < rooms; room++) {
      const [code, tokens] = await openRoom(url, TEAM_VARIANTS[room % TEAM_VARIANTS.length] ?? '', 4);
      pressers.push(...tokens.map((token, seat) => new Presser(url, code, token, presses[seat] ?? [], 4)));
    }
    await setTimeout(SETTLING_MS);
    return await work(pressers);
  } finally {
    stopFrames();
    for (const { socket } of pressers) socket.terminate();
  }
}
