// `out-of-order/engine`, as the installed package exports it. Whatever is here is promised for ever.
export { findGame, type Game, type RulesRequest } from './game.ts';
export { appendInput, GIVE_UP, type HeldInput, type InputLog } from './input-log.ts';
export type { Outcome } from './outcome.ts';
export { createReplay, type Replay, type RunSetup } from './replay.ts';
export { Run } from './run.ts';
export { STEPS_PER_SECOND } from './time.ts';
export { type Verdict, verify } from './verify.ts';
