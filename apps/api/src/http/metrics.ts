import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Verifier } from '../verification/verifier.ts';
import type { App } from './fastify.ts';
import { asProblem } from './problems.ts';

export interface RoomMetrics {
  noteTickLateness(ms: number): void;
}

/** Call it before adding the routes that it should time. */
export function publishMetrics(app: App, verifier: Pick<Verifier, 'load'>, countRooms: () => number): RoomMetrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const requests = new Histogram({
    name: 'http_request_duration_seconds',
    help: 'Time to answer a request.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.002, 0.01, 0.05, 0.25, 1, 5],
    registers,
  });
  const problems = new Counter({
    name: 'out_of_order_problems_total',
    help: 'Refused and failed requests.',
    labelNames: ['code'],
    registers,
  });
  new Gauge({
    name: 'out_of_order_verification_load',
    help: 'Runs that are being checked or waiting to be, a long one counting as several.',
    registers,
    collect() {
      this.set(verifier.load);
    },
  });

  new Gauge({
    name: 'out_of_order_rooms',
    help: 'Rooms that live in this server.',
    registers,
    collect() {
      this.set(countRooms());
    },
  });
  const lateness = new Histogram({
    name: 'out_of_order_tick_lateness_seconds',
    help: 'How long after its time a tick of all rooms was done. A step is 0.0167.',
    buckets: [0.002, 0.004, 0.006, 0.008, 0.01, 0.012, 0.014, 0.0166, 0.033, 0.1, 0.5],
    registers,
  });

  app.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    requests.observe({ method, route: routeOptions.url ?? 'none', status: reply.statusCode }, reply.elapsedTime / 1000);
    done();
  });
  app.addHook('onError', (_request, _reply, error, done) => {
    problems.inc({ code: asProblem(error).code });
    done();
  });
  app.get('/metrics', { schema: { hide: true } }, async (_request, reply) =>
    reply.type(registry.contentType).send(await registry.metrics()),
  );
  return { noteTickLateness: (ms) => lateness.observe(ms / 1000) };
}
