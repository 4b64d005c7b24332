import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { seconds } from '@out-of-order/engine';
import { WebSocket } from 'ws';
import { BuiltServer } from '../../scripts/lib/built-server.ts';
import { ManualTicker } from '../../scripts/lib/manual-ticker.ts';
import { socketUrl } from '../../scripts/lib/room-bot.ts';
import { type Check, inFigures } from '../report.ts';
import { readMetrics } from '../server/metrics.ts';
import { newTokens, openRoomAs, until } from './teams.ts';

const ROOMS = 1000;
/** Of what the rooms took while they were open. */
const MOST_LEFT_PERCENT = 5;

interface Use {
  readonly megabytes: number;
  readonly sockets: number;
}

/** The server runs in this process, so that garbage can be collected before each reading, and minutes can be skipped. */
export async function measureAbandonment(): Promise<Check[]> {
  const ticker = new ManualTicker();
  const server = await new BuiltServer(1, { ticker, settings: { RATE_LIMIT: 'off' } }).start();
  try {
    const pairs: string[][] = [];
    while (pairs.length < ROOMS) pairs.push(await newTokens(server.url, 2));
    // The first round compiles the code, and puts these players in the server's caches.
    const [, before] = await openAndAbandon(server.url, ticker, pairs);
    const [open, after] = await openAndAbandon(server.url, ticker, pairs);
    const figures = (read: (use: Use) => string): string => [before, open, after].map(read).join(', then ');
    return [
      {
        goal: `${inFigures(ROOMS)} abandoned rooms leave under ${MOST_LEFT_PERCENT}% of the memory that they took`,
        measured: `${figures(({ megabytes }) => megabytes.toFixed(1))} MB`,
        met: after.megabytes - before.megabytes < ((open.megabytes - before.megabytes) * MOST_LEFT_PERCENT) / 100,
      },
      {
        goal: 'they leave no socket open, and no clock running',
        measured: figures(({ sockets }) => inFigures(sockets)),
        met: after.sockets <= before.sockets && ticker.listeners === 0,
      },
    ];
  } finally {
    await server.destroy();
  }
}

/** Half of the rooms are left in a run. In each, one connection breaks, and the other only falls silent. */
async function openAndAbandon(
  url: string,
  ticker: ManualTicker,
  pairs: readonly string[][],
): Promise<[open: Use, after: Use]> {
  const sockets: WebSocket[] = [];
  for (const [room, tokens] of pairs.entries()) {
    const code = await openRoomAs(url, 'overtime', tokens[0]);
    for (const token of tokens) {
      const socket = new WebSocket(socketUrl(url, code)).on('error', () => {});
      await once(socket, 'open');
      socket.send(JSON.stringify({ type: 'hello', token }));
      socket.send(JSON.stringify({ type: 'ready', isReady: room % 2 === 0 }));
      await once(socket, 'message');
      sockets.push(socket);
    }
  }
  const passSecond = (): Promise<void> => {
    ticker.tick(seconds(1));
    return setTimeout(100);
  };
  for (let second = 0; second < 5; second++) await passSecond();
  const open = await readUse();

  for (const [index, socket] of sockets.entries()) socket[index % 2 ? 'pause' : 'terminate']();
  await until(async () => {
    await passSecond();
    return (await readMetrics(url))('out_of_order_rooms') === 0;
  });
  // The silent sockets' own ends are in this process too. Reading again, they close only if the server has closed them.
  for (const socket of sockets.splice(0)) socket.resume();
  await setTimeout(10_000);
  return [open, await readUse()];
}

async function readUse(): Promise<Use> {
  setFlagsFromString('--expose-gc');
  await runInNewContext('gc')({ type: 'major', execution: 'async', flavor: 'last-resort' });
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const sockets = process.getActiveResourcesInfo().filter((kind) => kind === 'TCPSocketWrap').length;
  return { megabytes: (heapUsed + arrayBuffers) / 1e6, sockets };
}
