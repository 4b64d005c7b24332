import type { GameDescription, VariantDescription } from './description.ts';
import type { Emit } from './events.ts';
import type { Outcome } from './outcome.ts';

export interface BaseRules {
  /** A run ends after this many steps, whatever its state. */
  readonly stepCap: number;
}

export interface Variant<Rules extends BaseRules = BaseRules> extends VariantDescription {
  /** Version 1 first, the current one last. A released entry never changes: old replays play by it. */
  readonly versions: readonly Rules[];
}

/**
 * What a game is to the engine. `State` is plain data, changed in place, so a structured clone of it is a keyframe.
 * Giving up and the step cap are the engine's business: see `Run`.
 */
export interface Game<State = unknown, Rules extends BaseRules = BaseRules, Event extends string = string>
  extends GameDescription<Variant<Rules>> {
  /** The events that a run's hash covers. It may grow only at its end, by events that released rules never emit. */
  readonly hashedEvents: readonly Event[];
  start(rules: Rules, run: { readonly seed: number; readonly daily: boolean }): State;
  allows(state: State, input: number): boolean;
  /** Whether `allows` depends on the rules alone. The verifier then asks once about an input that is held. */
  readonly hasFixedInputs?: boolean;
  /** Says why an input is not allowed, for the player's sake. It changes nothing, and is no part of the run. */
  explainRefusal?(state: State, input: number, emit: Emit<Event>): void;
  step(state: State, input: number, emit: Emit<Event>): void;
  isOver(state: State): boolean;
  /** A whole number. Higher is better. */
  score(state: State): number;
}

export function findGame(games: readonly Game[], id: string): Outcome<{ game: Game }> {
  const game = games.find((candidate) => candidate.id === id);
  if (game) return { valid: true, game };
  const known = games.map((candidate) => candidate.id).join(', ');
  return { valid: false, reason: `There is no game "${id}". The games are: ${known}.` };
}
