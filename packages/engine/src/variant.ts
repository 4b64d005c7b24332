import { findVariant } from './description.ts';
import type { BaseRules, Game, Variant } from './game.ts';
import { type Outcome, refuse } from './outcome.ts';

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
