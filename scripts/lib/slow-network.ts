import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { createStream, type RandomStream, randomBelow } from '@out-of-order/engine';

export interface Conditions {
  /** The mean of a round trip. */
  readonly roundTripMs: number;
  /** The delay of each way varies within a band this wide. */
  readonly jitterMs: number;
  /** Each connection stops in both directions for this long, at random moments that are `everyMs` apart on average. */
  readonly stalls?: { readonly lastMs: number; readonly everyMs: number };
}

/** A TCP proxy that delays what passes through it, and keeps its order, as a poor connection does. */
export class SlowNetwork {
  url = '';
  /** The bytes that have passed, both ways together. */
  bytes = 0;
  readonly #conditions: Conditions;
  readonly #sockets = new Set<Socket>();
  readonly #server = createServer({ noDelay: true, allowHalfOpen: true });
  readonly #random: RandomStream = createStream(1, 'network');

  private constructor(conditions: Conditions) {
    this.#conditions = conditions;
  }

  static async before(serverUrl: string, conditions: Conditions): Promise<SlowNetwork> {
    const network = new SlowNetwork(conditions);
    const { hostname: host, port } = new URL(serverUrl);
    network.#server.on('connection', (near) =>
      network.#join(near, connect({ host, port: Number(port), noDelay: true, allowHalfOpen: true })),
    );
    await once(network.#server.listen(0, '127.0.0.1'), 'listening');
    network.url = `http://127.0.0.1:${(network.#server.address() as AddressInfo).port}`;
    return network;
  }

  /** Breaks every connection that is open now. */
  cut(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  close(): void {
    this.cut();
    this.#server.close();
  }

  #join(near: Socket, far: Socket): void {
    const { roundTripMs, jitterMs, stalls } = this.#conditions;
    const drawGap = (): number => (stalls ? randomBelow(this.#random, 2 * stalls.everyMs) : Infinity);
    let stallsAt = performance.now() + drawGap();
    const arrivalTime = (): number => {
      const now = performance.now();
      const lastMs = stalls?.lastMs ?? 0;
      while (stallsAt + lastMs < now) stallsAt += lastMs + drawGap();
      const leaves = now >= stallsAt ? stallsAt + lastMs : now;
      return leaves + (roundTripMs - jitterMs) / 2 + randomBelow(this.#random, jitterMs + 1);
    };
    this.#pass(near, far, arrivalTime);
    this.#pass(far, near, arrivalTime);
  }

  #pass(from: Socket, to: Socket, arrivalTime: () => number): void {
    const underWay: { readonly at: number; deliver(): void }[] = [];
    const deliverDue = (): void => {
      while (underWay[0] && underWay[0].at <= performance.now() + 1) underWay.shift()?.deliver();
      if (underWay[0]) setTimeout(deliverDue, underWay[0].at - performance.now());
    };
    const send = (deliver: () => void): void => {
      if (underWay.push({ at: arrivalTime(), deliver }) === 1) deliverDue();
    };
    this.#sockets.add(from);
    from.on('data', (chunk) => {
      this.bytes += chunk.length;
      send(() => to.write(chunk));
    });
    from.on('end', () => send(() => to.end()));
    // A reset is followed by a close, which is passed on.
    from.on('error', () => {});
    from.on('close', () => {
      this.#sockets.delete(from);
      send(() => to.destroySoon());
    });
  }
}
