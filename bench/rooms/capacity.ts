import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { quantile } from '@out-of-order/engine';
import { WebSocket } from 'ws';
import { type Check, inFigures } from '../report.ts';
import { CPU_SECONDS, readMetrics, STEP_SECONDS, shareOfTicksWithin } from '../server/metrics.ts';
import { BOARD_PATH } from '../server/population.ts';
import { Presser, withFullRooms } from './full-rooms.ts';
import { openRoom, until } from './teams.ts';

const ROOMS = 100;
const MEASURED_MS = 45_000;
const READ_EVERY_MS = 20;
/** The bounds of the server's own histogram that are under a step. */
const BOUNDS = [0.002, 0.004, 0.006, 0.008, 0.01, 0.012, 0.014, STEP_SECONDS];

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

export function measureCapacity(url: string): Promise<Check[]> {
  return withFullRooms(url, ROOMS, async (pressers) => {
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
  });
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
  const share = (bound: number): number => shareOfTicksWithin(bound, before, after);
  const bound = BOUNDS.find((each) => share(each) >= 0.99);
  const cores = (1000 * (after(CPU_SECONDS) - before(CPU_SECONDS))) / (performance.now() - start);
  reads.sort((a, b) => a - b);
  return [
    {
      goal: `${name}: the 99th percentile of tick lateness is under a step, on one core`,
      measured: `${bound ? `under ${bound * 1000} ms` : `${(100 * share(STEP_SECONDS)).toFixed(1)}% are`}, on ${cores.toFixed(2)} cores, with ${Math.round((100 * playing) / reads.length)}% in play`,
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
