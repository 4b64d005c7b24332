import { setTimeout } from 'node:timers/promises';
import { Health } from '@out-of-order/protocol';
import type { Database } from '../../database/database.ts';
import { isStorageFailure } from '../../database/errors.ts';
import { messageOf } from '../../lib/errors.ts';
import type { Services } from '../../services.ts';
import type { App } from '../app-type.ts';
import { problems } from '../openapi.ts';
import { ApiProblem } from '../problem.ts';

/** A frozen database never answers, and a load balancer cannot wait. */
const PATIENCE_MS = 3000;
/** Anyone may ask, without limit, and each trial waits for the disk. */
const TRIAL_STANDS_MS = 1000;
/** A full disk may have room for the trial's few bytes, and none for a run. So a request that found none counts too. */
const FAILURE_STANDS_MS = 15_000;

export function healthRoutes(app: App, { database, clock }: Services): void {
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

/** A commit that reaches the disk, and leaves everything as it was. */
function tryWriting(database: Database): Promise<void> {
  return database.write(async (queries) => {
    await queries.$executeRaw`INSERT INTO _migrations (name) VALUES ('health')`;
    await queries.$executeRaw`DELETE FROM _migrations WHERE name = 'health'`;
  });
}

async function overdue(): Promise<never> {
  await setTimeout(PATIENCE_MS, undefined, { ref: false });
  throw new Error('timeout');
}
