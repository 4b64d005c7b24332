import { setTimeout } from 'node:timers/promises';
import { Health } from '@out-of-order/protocol';
import { type Database, tryWriting } from '../../database/database.ts';
import { isStorageFailure } from '../../database/errors.ts';
import { messageOf } from '../../lib/errors.ts';
import type { App } from '../fastify.ts';
import { problems } from '../openapi.ts';
import { ApiProblem } from '../problems.ts';

/** A frozen database never answers, so the check fails after this long, while a load balancer is still waiting. */
const PATIENCE_MS = 3000;
/** A trial write's outcome is reused for this long, because the route has no rate limit and each write syncs the disk. */
const TRIAL_STANDS_MS = 1000;
/** A nearly full disk may take the trial write and refuse a run, so a request that failed to store counts for this long. */
const FAILURE_STANDS_MS = 15_000;

export function healthRoutes(app: App, database: Database, clock: () => Date): void {
  let trial: { readonly at: number; readonly outcome: Promise<unknown> } | undefined;
  let failure: { readonly at: number; readonly error: unknown } | undefined;
  const isWithin = (ms: number, at: number): boolean => Math.abs(clock().getTime() - at) < ms;

  app.addHook('onError', (_request, _reply, error, done) => {
    if (isStorageFailure(error)) failure = { at: clock().getTime(), error };
    done();
  });

  app.get(
    '/api/health',
    { schema: { summary: 'Whether the database takes writes', response: { 200: Health, ...problems('busy') } } },
    async (request) => {
      try {
        if (failure && isWithin(FAILURE_STANDS_MS, failure.at)) throw failure.error;
        if (!trial || !isWithin(TRIAL_STANDS_MS, trial.at))
          trial = { at: clock().getTime(), outcome: Promise.race([tryWriting(database), overdue()]) };
        await trial.outcome;
      } catch (error) {
        request.log.error({ cause: messageOf(error) }, 'the database takes no writes');
        const detail = isStorageFailure(error)
          ? 'The database cannot store anything. Its disk may be full or read-only.'
          : 'The database does not answer, or another program has locked it.';
        throw new ApiProblem('busy', detail, 5);
      }
      return { status: 'ok' } as const;
    },
  );
}

async function overdue(): Promise<never> {
  await setTimeout(PATIENCE_MS, undefined, { ref: false });
  throw new Error('timeout');
}
