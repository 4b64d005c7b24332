import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

/** Sends what is already JSON, past the route's serialiser. */
export function sendJson(reply: FastifyReply, json: Buffer | Readable): never {
  return reply.type('application/json; charset=utf-8').send(json) as never;
}
