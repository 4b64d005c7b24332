import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { everyStep, inputsOfReplay, playWithTeam, quantile, splitLog } from '@out-of-order/engine';
import { DASH } from '@out-of-order/games/printers';
import type { ClientMessage, ServerMessage } from '@out-of-order/protocol';
import { WebSocket } from 'ws';
import { socketUrl } from '../../scripts/lib/room-bot.ts';
import { type Check, inFigures } from '../report.ts';
import { readMetrics } from '../server/metrics.ts';
import { BOARD_PATH } from '../server/population.ts';
import { everyFrame, MODULE, openRoom, TEAM_VARIANTS, until } from './teams.ts';

const ROOMS = 100;
const MEASURED_MS = 45_000;
const READ_EVERY_MS = 20;
const STEPS_AHEAD = 12;
const LATENESS = 'out_of_order_tick_lateness_seconds';
/** The bounds of the server's own histogram that are under a step. */
const BOUNDS = [0.002, 0.004, 0.006, 0.008, 0.01, 0.012, 0.014, 0.0166];

const MISBEHAVIOURS: Record<string, (socket: WebSocket) => unknown> = {
  flooding(socket) {
    for (let sent = 0; sent < 20_000; sent++) socket.send('{"type":"input","step":1,"input":1}');
  },
  'invalid-message': (socket) => socket.send('{"type":'),
  ahead: (socket) => socket.send('{"type":"input","step":1000000,"input":1}'),
  async 'too-slow'(socket) {
    socket.pause();
    await setTimeout(13_000);
    socket.resume();
  },
};

/** A player who presses what an expert once did, and plays again at each end. It predicts nothing, so it costs us little. */
class Presser {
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

export async function measureCapacity(url: string): Promise<Check[]> {
  const experts = Array(4).fill('expert');
  const { replay } = playWithTeam(MODULE, experts, { variant: 'overtime', rules: 'current', seed: 1 });
  // Not every level has the dash.
  const presses = splitLog(inputsOfReplay(replay), 4).map((log) => everyStep(log).map((input) => input & ~DASH));
  const pressers: Presser[] = [];
  const stopFrames = everyFrame(() => {
    for (const presser of pressers) presser.frame();
  });
  try {
    for (let room = 0; room < ROOMS; room++) {
      const [code, tokens] = await openRoom(url, TEAM_VARIANTS[room % TEAM_VARIANTS.length] ?? '', 4);
      pressers.push(...tokens.map((token, seat) => new Presser(url, code, token, presses[seat] ?? [], 4)));
    }
    await setTimeout(5000);
    const calm = await watch(url, pressers, `${ROOMS} rooms of four`);
    const troubled = watch(url, pressers, 'the same among bad clients');
    const dropped = await misbehave(url);
    const honest = pressers.filter(({ socket }) => socket.readyState === socket.OPEN).length;
    return [
      ...calm,
      ...(await troubled),
      dropped,
      { goal: 'no other client is dropped', measured: `${pressers.length - honest}`, met: honest === pressers.length },
    ];
  } finally {
    stopFrames();
    for (const { socket } of pressers) socket.terminate();
  }
}

/** The server measures its own ticks, from when each was due until every room had been served. */
async function watch(url: string, pressers: readonly Presser[], name: string): Promise<Check[]> {
  const [before, start] = [await readMetrics(url), performance.now()];
  const reads: number[] = [];
  let [failed, playing] = [0, 0];
  while (performance.now() - start < MEASURED_MS) {
    const asked = performance.now();
    const response = await fetch(url + BOARD_PATH);
    await response.arrayBuffer();
    reads.push(performance.now() - asked);
    failed += Number(!response.ok);
    playing += pressers.filter(({ isPlaying }) => isPlaying).length / pressers.length;
    await setTimeout(READ_EVERY_MS);
  }
  const after = await readMetrics(url);
  const grown = (metric: string): number => after(metric) - before(metric);
  const share = (bound: number): number => grown(`${LATENESS}_bucket{le="${bound}"}`) / grown(`${LATENESS}_count`);
  const bound = BOUNDS.find((each) => share(each) >= 0.99);
  const cores = (1000 * grown('process_cpu_seconds_total')) / (performance.now() - start);
  reads.sort((a, b) => a - b);
  return [
    {
      goal: `${name}: the 99th percentile of tick lateness is under a step, on one core`,
      measured: `${bound ? `under ${bound * 1000} ms` : `${(100 * share(0.0166)).toFixed(1)}% are`}, on ${cores.toFixed(2)} cores, with ${Math.round((100 * playing) / reads.length)}% in play`,
      met: bound !== undefined && cores <= 1,
    },
    {
      goal: `${name}: a board still answers`,
      measured: `${failed} of ${inFigures(reads.length)} failed, 99th percentile ${quantile(reads, 0.99).toFixed(0)} ms`,
      met: failed === 0,
    },
  ];
}

/** Each kind takes a seat in a running room again and again, and does its worst. */
async function misbehave(url: string): Promise<Check> {
  const end = performance.now() + MEASURED_MS;
  let [tried, told] = [0, 0];
  await Promise.all(
    Object.entries(MISBEHAVIOURS).map(async ([reason, act]) => {
      while (performance.now() < end) {
        const [code, tokens] = await openRoom(url, 'overtime', 2);
        const [bad, good] = tokens.map((token) => new Presser(url, code, token, [0], 2)) as [Presser, Presser];
        await until(() => bad.isPlaying);
        await Promise.all([once(bad.socket, 'close').catch(() => {}), act(bad.socket)]);
        tried++;
        told += Number(bad.bye === reason && good.socket.readyState === WebSocket.OPEN);
        good.socket.terminate();
      }
    }),
  );
  return {
    goal: 'a client that floods, sends rubbish, runs ahead or never reads is dropped with that reason',
    measured: `${told} of ${tried}`,
    met: told === tried,
  };
}
