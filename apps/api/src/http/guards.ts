import rateLimit from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { type Authenticate, bannedPlayer, peopleOnly, unknownToken } from '../players/players.ts';
import type { Account } from '../players/repository.ts';
import type { App } from './fastify.ts';
import { ApiProblem } from './problems.ts';

type Hook = (request: FastifyRequest) => Promise<void>;

/** Hooks for a route's `onRequest`. They run before the body is read. */
export interface Guards {
  readonly anyone: Hook[];
  readonly newPlayer: Hook[];
  readonly signIn: Hook[];
  /** Needs a token. `playerOf` then gives its owner. */
  readonly player: Hook[];
  /** The same, and the player must not be banned. */
  readonly goodStanding: Hook[];
  /** The same, and the player must not be a bot. */
  readonly person: Hook[];
  /** A token is optional, and an unknown one counts as none. `visitorOf` gives its owner. */
  readonly maybePlayer: Hook[];
  /** For a route that only sometimes needs a token. It is called by the handler, and gives a player in good standing. */
  demandPlayer(request: FastifyRequest): Promise<Account>;
}

const BEARER = /^Bearer +(\S+)$/i;

/** Requests a minute. Those for an address leave room for an office of 200 people behind it. */
export const RATE_LIMITS = {
  perPlayer: 120,
  perAddress: 12_000,
  newPlayersPerAddress: 400,
  signInsPerAddress: 800,
} as const;

export function tokenOf(request: FastifyRequest): string | undefined {
  return request.headers.authorization?.match(BEARER)?.[1];
}

export function visitorOf(request: FastifyRequest): Account | undefined {
  return request.getDecorator<Account | null>('player') ?? undefined;
}

export function playerOf(request: FastifyRequest): Account {
  const player = visitorOf(request);
  if (player) return player;
  if (tokenOf(request)) throw unknownToken();
  throw new ApiProblem(
    'unauthorized',
    'Send the header "Authorization: Bearer <token>". POST /api/players gives a token.',
  );
}

export async function createGuards(app: App, authenticate: Authenticate, isLimited: boolean): Promise<Guards> {
  await app.register(rateLimit, { global: false });
  app.decorateRequest('player', null);

  function limit(max: number, whose: string, keyGenerator?: (request: FastifyRequest) => string): Hook[] {
    if (!isLimited) return [];
    const count = app.createRateLimit({ max, timeWindow: 60_000, ...(keyGenerator && { keyGenerator }) });
    return [
      async (request) => {
        const usage = await count(request);
        if (usage.isAllowed || !usage.isExceeded) return;
        const wait = Math.max(1, usage.ttlInSeconds);
        throw new ApiProblem('rate-limited', `Too many ${whose}. Try again in ${wait} s.`, wait);
      },
    ];
  }

  async function identify(request: FastifyRequest): Promise<void> {
    const token = tokenOf(request);
    if (token) request.setDecorator('player', (await authenticate(token)) ?? null);
  }

  async function demandToken(request: FastifyRequest): Promise<void> {
    playerOf(request);
  }

  async function refuseBanned(request: FastifyRequest): Promise<void> {
    if (playerOf(request).banned) throw bannedPlayer();
  }

  async function refuseBot(request: FastifyRequest): Promise<void> {
    if (playerOf(request).bot) throw peopleOnly();
  }

  const anyone = limit(RATE_LIMITS.perAddress, 'requests from this address');
  const player = [
    ...anyone,
    identify,
    demandToken,
    ...limit(RATE_LIMITS.perPlayer, 'requests from this player', (request) => playerOf(request).id),
  ];
  return {
    anyone,
    newPlayer: [...anyone, ...limit(RATE_LIMITS.newPlayersPerAddress, 'new players from this address')],
    signIn: [...anyone, ...limit(RATE_LIMITS.signInsPerAddress, 'sign-ins from this address')],
    player,
    goodStanding: [...player, refuseBanned],
    person: [...player, refuseBanned, refuseBot],
    maybePlayer: [...anyone, identify],
    async demandPlayer(request) {
      await identify(request);
      await refuseBanned(request);
      return playerOf(request);
    },
  };
}
