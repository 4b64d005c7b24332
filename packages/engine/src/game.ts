import { findVariant, type GameDescription, type VariantDescription } from './description.ts';
import type { Emit } from './events.ts';
import { type Outcome, refuse } from './outcome.ts';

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
  /** Whether an input that is allowed now is sure to be allowed later. The verifier then asks once while it is held. */
  staysAllowed?(input: number): boolean;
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
  return refuse(`There is no game "${id}". The games are: ${known}.`);
}

/** A version by its number, or the newest. */
export type VersionRequest = number | 'current';

export interface RulesRequest {
  readonly variant: string;
  /** Left out, it is 1: programs written while there was one version name none, and have its rules built in. */
  readonly rules?: VersionRequest | undefined;
  readonly daily?: boolean | undefined;
}

export interface FoundRules<Rules extends BaseRules = BaseRules> {
  readonly variant: Variant<Rules>;
  readonly version: number;
  readonly rules: Rules;
}

export function currentVersion(variant: Variant): number {
  return variant.versions.length;
}

export function findRules<State, Rules extends BaseRules>(
  game: Game<State, Rules>,
  request: RulesRequest,
): Outcome<FoundRules<Rules>> {
  const found = findVariant(game, request.variant);
  if (!found.valid) return found;
  const { variant } = found;
  const title = `${game.id} ${variant.name}`;
  const version = request.rules === 'current' ? currentVersion(variant) : (request.rules ?? 1);
  const rules = variant.versions[version - 1];
  if (!rules) return refuse(`${title} has no rules version ${version}. The newest here is ${currentVersion(variant)}.`);
  if (request.daily && !variant.hasDaily) return refuse(`${title} has no daily challenge.`);
  return { valid: true, variant, version, rules };
}
