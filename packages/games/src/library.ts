// `out-of-order/games`, as the installed package exports it. Whatever is here is promised for ever, so a state is opaque.
import { type AllowedInputs, type Game, observeRun, type Run } from '@out-of-order/engine';
import { bungeoppangModule } from './bungeoppang/module.ts';
import type { BungeoppangObservation } from './bungeoppang/observation.ts';
import { printersModule } from './printers/module.ts';
import type { PrintersObservation } from './printers/observation.ts';
import { GAME_MODULES, GAMES as REGISTERED } from './registry.ts';
import { roguelikeModule } from './roguelike/module.ts';
import type { RoguelikeObservation } from './roguelike/observation.ts';

export type { BungeoppangObservation, PrintersObservation, RoguelikeObservation };
export type Observation = PrintersObservation | RoguelikeObservation | BungeoppangObservation;

declare const SEEN_AS: unique symbol;

/** A run's state. Its fields may change in any release, so it is read with `observe`. */
export interface State<Seen extends Observation = Observation> {
  readonly [SEEN_AS]: Seen;
}

/** Printer Panic. */
export const printers = opaque<PrintersObservation>(printersModule.game);
/** After Hours. */
export const roguelike = opaque<RoguelikeObservation>(roguelikeModule.game);
/** Bungeoppang Break. */
export const bungeoppang = opaque<BungeoppangObservation>(bungeoppangModule.game);

export const GAMES: readonly Game<State>[] = REGISTERED.map((game) => opaque(game));

/** What `out-of-order play` would print of this run as its `observation`. */
export function observe<Seen extends Observation>(run: Run<State<Seen>>): Seen & AllowedInputs {
  const module = GAME_MODULES.find(({ game }) => game.id === run.setup.game);
  if (!module) throw new RangeError(`"${run.setup.game}" is not one of this package's games.`);
  return observeRun(module, run) as Seen & AllowedInputs;
}

function opaque<Seen extends Observation>(game: Game): Game<State<Seen>> {
  return game as Game<State<Seen>>;
}
