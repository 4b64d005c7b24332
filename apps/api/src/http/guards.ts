import rateLimit from '@fastify/rate-limit';
import type { Player } from '@out-of-order/protocol';
import type { FastifyRequest } from 'fastify';
import { findByToken } from '../players/players.ts';
import type { Services } from '../services.ts';
import type { App } from './app-type.ts';
import { ApiProblem } from './problem.ts';

type Hook = (request: FastifyRequest) => Promise<void>;

/** Hooks for a route's `onRequest`. They run before the body is read. */
export interface Guards {
  readonly anyone: Hook[];
  readonly newPlayer: Hook[];
  /** Needs a token. `playerOf` then gives its owner. */
  readonly player: Hook[];
}

/** Requests a minute. Those for an address leave room for an office of 200 people behind it. */
export const RATE_LIMITS = { perPlayer: 120, perAddress: 12_000, newPlayersPerAddress: 400 } as const;

export function playerOf(request: FastifyRequest): Player {
  return request.getDecorator<Player>('player');
}

export async function createGuards(app: App, { database }: Services, isLimited: boolean): Promise<Guards> {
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

  async function authenticate(request: FastifyRequest): Promise<void> {
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!token)
      throw new ApiProblem(
        'unauthorized',
        'Send the header "Authorization: Bearer <token>". POST /api/players gives a token.',
      );
    request.setDecorator<Player>('player', await findByToken(database, token));
  }

  const anyone = limit(RATE_LIMITS.perAddress, 'requests from this address');
  return {
    anyone,
    newPlayer: [...anyone, ...limit(RATE_LIMITS.newPlayersPerAddress, 'new players from this address')],
    player: [
      ...anyone,
      authenticate,
      ...limit(RATE_LIMITS.perPlayer, 'requests from this player', (request) => playerOf(request).id),
    ],
  };
}
