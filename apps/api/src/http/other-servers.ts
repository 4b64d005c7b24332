// How a server reaches a room that lives in another.
import type { AddressInfo, Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { RoomSummary } from '@out-of-order/protocol';
import type { FastifyRequest } from 'fastify';
import { proxyUpgrade } from 'httpxy';
import { codeOf } from '../lib/errors.ts';
import { lostRoom, RoomError, type Whereabouts } from '../rooms/directory.ts';

/** Holds the room's secret on a request that one server passes to another. */
export const PASSED_ON = 'x-out-of-order-room';
const PATIENCE_MS = 3000;

/** Where others can reach a server that listens here. On every interface, that is its first address on a network. */
export function reachableAddress(listening: AddressInfo | null): string {
  if (!listening) return '';
  const { address, port } = listening;
  const onNetwork = Object.values(networkInterfaces())
    .flat()
    .find((each) => each?.family === 'IPv4' && !each.internal);
  const host = ['0.0.0.0', '::'].includes(address) ? (onNetwork?.address ?? '127.0.0.1') : address;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export async function askOtherServer(code: string, { address, secret }: Whereabouts): Promise<RoomSummary> {
  const response = await fetch(`${address}/api/rooms/${code}`, {
    headers: { [PASSED_ON]: secret },
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch((error: unknown) => {
    const isDead = error instanceof Error && codeOf(error.cause) === 'ECONNREFUSED';
    throw isDead ? lostRoom() : unreachable(error);
  });
  const { data } = RoomSummary.safeParse(await response.json().catch(() => undefined));
  if (data) return data;
  throw response.status === 410 ? lostRoom() : unreachable(new Error(`${address} answered ${response.status}.`));
}

function unreachable(cause: unknown): RoomError {
  return new RoomError('busy', 'The server that holds this room does not answer.', { retryAfterSeconds: 2, cause });
}

/** The sockets that this server passes on, byte for byte. */
export class PassedSockets {
  readonly #sockets = new Set<Socket>();

  /** If it fails the socket closes, and `GET /api/rooms/:code` says why. */
  async pass({ raw, log }: FastifyRequest, { address, secret }: Whereabouts): Promise<void> {
    const { socket } = raw;
    if (socket.destroyed) return;
    this.#sockets.add(socket);
    socket.once('close', () => this.#sockets.delete(socket));
    try {
      const onward = await proxyUpgrade(address, raw, socket, undefined, {
        headers: { [PASSED_ON]: secret },
        xfwd: false,
        upgradeTimeout: PATIENCE_MS,
      });
      if (socket.destroyed) onward.destroy();
      socket.once('close', () => onward.destroy());
      onward.once('close', () => socket.destroySoon());
    } catch (error) {
      log.warn({ err: error, address }, "a room's socket could not be passed on");
      socket.destroy();
    }
  }

  /** Their clients reconnect, by way of another server. */
  closeAll(): void {
    for (const socket of this.#sockets) socket.destroy();
  }
}
