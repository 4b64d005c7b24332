import { findVariant, type GameDescription, type VariantDescription } from './description.ts';
import type { Emit } from './events.ts';
import { type Outcome, refuse } from './outcome.ts';

export interface BaseRules {
  /** A run ends after this many steps, whatever its state. */
  readonly stepCap: number;
}

/** All that it takes to play a variant. Programs may make their own, so it gains no required field. */
export interface Variant<Rules extends BaseRules = BaseRules> extends Pick<VariantDescription, 'name' | 'hasDaily'> {
  /** Version 1 first, the current one last. A released entry never changes: old replays play by it. */
  readonly versions: readonly Rules[];
  /** For each version, its rules for two seats, then for three, and so on. They never change either. */
  readonly teamVersions?: readonly (readonly Rules[])[];
}

export type DescribedVariant<Rules extends BaseRules = BaseRules> = Variant<Rules> & VariantDescription;

/**
 * What a game is to the engine. `State` is plain data, changed in place, so a structured clone of it is a keyframe.
 * Giving up and the step cap are the engine's business: see `Run`.
 */
export interface Game<
  State = unknown,
  Rules extends BaseRules = BaseRules,
  Event extends string = string,
  Listed extends Variant<Rules> = Variant<Rules>,
> extends GameDescription<Listed> {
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

/** A game that the server and the pages can offer. */
export type DescribedGame<State = unknown, Rules extends BaseRules = BaseRules, Event extends string = string> = Game<
  State,
  Rules,
  Event,
  DescribedVariant<Rules>
>;

export function findGame<Found extends Game>(games: readonly Found[], id: string): Outcome<{ game: Found }> {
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
  /** Left out, it is 1. */
  readonly seats?: number | undefined;
}

export interface FoundRules<Rules extends BaseRules = BaseRules, Listed extends Variant<Rules> = Variant<Rules>> {
  readonly variant: Listed;
  readonly version: number;
  readonly rules: Rules;
}

export function currentVersion(variant: Variant): number {
  return variant.versions.length;
}

export function findRules<State, Rules extends BaseRules, Listed extends Variant<Rules> = Variant<Rules>>(
  game: Game<State, Rules, string, Listed>,
  request: RulesRequest,
): Outcome<FoundRules<Rules, Listed>> {
  const found = findVariant(game, request.variant);
  if (!found.valid) return found;
  const { variant } = found;
  const title = `${game.id} ${variant.name}`;
  const version = request.rules === 'current' ? currentVersion(variant) : (request.rules ?? 1);
  const rules = variant.versions[version - 1];
  if (!rules) return refuse(`${title} has no rules version ${version}. The newest here is ${currentVersion(variant)}.`);
  if (request.daily && !variant.hasDaily) return refuse(`${title} has no daily challenge.`);
  const { seats = 1 } = request;
  if (seats === 1) return { valid: true, variant, version, rules };

  const teams = variant.teamVersions?.[version - 1] ?? [];
  const teamRules = teams[seats - 2];
  if (teams.length === 0) return refuse(`${title} is played alone, not by ${seats}.`);
  if (!teamRules) return refuse(`${title} seats 1 to ${teams.length + 1}, not ${seats}.`);
  if (request.daily) return refuse('A daily challenge is played alone.');
  return { valid: true, variant, version, rules: teamRules };
}

/** Gives each level the versions that are listed under its name. One that has none is left out. */
export function levelsWithRules<Rules extends BaseRules>(
  { levels = [] }: GameDescription,
  versionsByName: Readonly<Record<string, readonly Rules[]>>,
): DescribedVariant<Rules>[] {
  return levels.flatMap((level) => {
    const versions = versionsByName[level.name];
    return versions ? [{ ...level, versions }] : [];
  });
}
