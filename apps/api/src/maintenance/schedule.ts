import { DAY_MS } from '@out-of-order/protocol';
import type { App } from '../http/app-type.ts';
import type { Dependencies } from '../services.ts';
import { cleanUp } from './clean-up.ts';

const FIRST_AFTER_MS = 10 * 60 * 1000;

/** Cleans up soon after the start, and then daily. Several servers may do so at once. */
export function scheduleCleanUp(
  app: App,
  { database, clock }: Dependencies,
  keepReplaysDays: number | undefined,
): void {
  let timer = setTimeout(run, FIRST_AFTER_MS).unref();
  app.addHook('onClose', async () => clearTimeout(timer));

  function run(): void {
    timer = setTimeout(run, DAY_MS).unref();
    cleanUp(database, clock(), keepReplaysDays).then(
      (removed) => app.log.info({ removed }, 'cleaned up'),
      (error: unknown) => app.log.warn({ err: error }, 'the clean-up failed, and will be tried again tomorrow'),
    );
  }
}
