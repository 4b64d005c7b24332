import websocket from '@fastify/websocket';
import { NewRoom, RoomRequest, RoomSummary, readRoomCode } from '@out-of-order/protocol';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { type Directory, lostRoom, noSuchRoom, RoomError, type Whereabouts } from '../../rooms/directory.ts';
import { ROOM_LIMITS } from '../../rooms/limits.ts';
import { Link } from '../../rooms/link.ts';
import type { HeldRoom, Rooms } from '../../rooms/rooms.ts';
import type { Ticker } from '../../rooms/ticker.ts';
import type { App } from '../fastify.ts';
import { type Guards, playerOf } from '../guards.ts';
import { NEEDS_TOKEN, problems } from '../openapi.ts';
import { askOtherServer, PASSED_ON, PassedSockets } from '../other-servers.ts';
import { ApiProblem } from '../problems.ts';
import { WrongCodes } from '../wrong-codes.ts';

/** How long a client has to answer a close, before its socket is cut. */
const CLOSE_TIMEOUT_MS = 2000;

const params = z.object({ code: z.string().check(z.maxLength(64)) });
const codeIn = (request: FastifyRequest): string => readRoomCode(params.parse(request.params).code) ?? '';

interface Dependencies {
  readonly rooms: Rooms;
  readonly directory: Directory;
  readonly ticker: Ticker;
  readonly isLimited: boolean;
}

export async function roomRoutes(app: App, guards: Guards, dependencies: Dependencies): Promise<void> {
  const { rooms, ticker } = dependencies;
  const findRoom = createRoomFinder(dependencies);
  const passed = new PassedSockets();

  app.post(
    '/api/rooms',
    {
      onRequest: guards.person,
      schema: {
        summary: 'Make a room for a team. Its page is /rooms/{code}.',
        security: NEEDS_TOKEN,
        body: RoomRequest,
        response: { 201: NewRoom, ...problems('unauthorized', 'banned', 'people-only', 'stale-client') },
      },
    },
    async (request, reply) => reply.status(201).send({ code: await rooms.open(playerOf(request).id, request.body) }),
  );

  app.get(
    '/api/rooms/:code',
    {
      onRequest: guards.anyone,
      schema: {
        summary: 'A room, and who is in it. The code may be in any letter case, with or without its dash.',
        params,
        response: { 200: RoomSummary, ...problems('not-found', 'room-lost') },
      },
    },
    async (request, reply) => {
      const found = await findRoom(request);
      reply.header('cache-control', 'no-store');
      return 'room' in found ? found.room.summary : askOtherServer(codeIn(request), found);
    },
  );

  // In a scope of its own, so that the plugin's hooks cost the other routes nothing.
  await app.register(async (scope: App) => {
    // A link answers pings itself, so that a flood of them is told why it is dropped.
    const options = { maxPayload: ROOM_LIMITS.messageBytes, closeTimeout: CLOSE_TIMEOUT_MS, autoPong: false };
    await scope.register(websocket, {
      options,
      // `ws` has closed the socket with a code that says why. A client's fault is not the server's to log.
      errorHandler: (error, _socket, request) => request.log.debug({ err: error }, "a room's socket failed"),
      async preClose() {
        passed.closeAll();
        await rooms.close();
      },
    });
    scope.route({
      method: 'GET',
      url: '/api/rooms/:code/socket',
      onRequest: [...guards.anyone, refuseOtherOrigins],
      schema: {
        summary: "A room's WebSocket. docs/rooms.md describes its messages.",
        params,
        response: problems('wrong-origin', 'not-found', 'room-lost'),
      },
      async preHandler(request, reply) {
        const found = await findRoom(request);
        if ('room' in found || !request.ws) return;
        reply.hijack();
        await passed.pass(request, found);
      },
      handler() {
        const detail =
          'This is a WebSocket, and the request has no "Upgrade: websocket". A proxy must pass that header on.';
        throw new ApiProblem('invalid-request', detail);
      },
      wsHandler(socket, request) {
        const link = new Link(socket, ticker);
        const held = rooms.find(codeIn(request));
        if (held) rooms.greet(held, link);
        else link.drop('not-found', noSuchRoom().message);
      },
    });
  });
}

/** A browser always says which site's page opens a socket. A program says nothing, and has only its own token. */
async function refuseOtherOrigins({ headers }: FastifyRequest): Promise<void> {
  const { origin } = headers;
  if (origin === undefined) return;
  const hosts = [headers.host, headers['x-forwarded-host']].flatMap((host) => String(host).toLowerCase().split(/,\s*/));
  if (!URL.canParse(origin) || !hosts.includes(new URL(origin).host))
    throw new ApiProblem(
      'wrong-origin',
      "Origin: a room takes sockets only from this server's own pages. A proxy must pass Host on.",
    );
}

/** Finds a request's room, here or in another server. */
function createRoomFinder({
  rooms,
  directory,
  isLimited,
}: Dependencies): (request: FastifyRequest) => Promise<HeldRoom | Whereabouts> {
  const wrongCodes = new WrongCodes(
    isLimited ? ROOM_LIMITS.wrongCodesPerMinute : Infinity,
    (error) => error instanceof RoomError && error.reason === 'not-found',
  );

  return async (request) => {
    const { headers } = request;
    const code = codeIn(request);
    const held = rooms.find(code);
    if (held && headers[PASSED_ON] === held.secret) return held;
    const found = await wrongCodes.guard(request, async () => held ?? directory.locate(code));
    // A request is passed on once at most.
    if (!held && headers[PASSED_ON] !== undefined) throw lostRoom();
    return found;
  };
}
