import type { Database } from './database/open.ts';
import type { Verifier } from './runs/verifier.ts';

/** Everything outside the app that its routes depend on. */
export interface Services {
  readonly database: Database;
  readonly verifier: Verifier;
  clock(): Date;
  drawSeed(): number;
}
