import type { BaseRules, Game, Variant } from './game.ts';
import { type Outcome, refuse } from './outcome.ts';

export interface RulesRequest {
  readonly variant: string;
  /** The current version when left out. */
  readonly rules?: number | undefined;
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
  const found = game.parseVariant?.(request.variant) ?? findListedVariant(game, request.variant);
  if (!found.valid) return found;
  const { variant } = found;
  const title = `${game.id} ${variant.name}`;
  const version = request.rules ?? currentVersion(variant);
  const rules = variant.versions[version - 1];
  if (!rules) return refuse(`${title} has no rules version ${version}. The newest here is ${currentVersion(variant)}.`);
  if (request.daily && !variant.hasDaily) return refuse(`${title} has no daily challenge.`);
  return { valid: true, variant, version, rules };
}

function findListedVariant<State, Rules extends BaseRules>(
  game: Game<State, Rules>,
  name: string,
): Outcome<{ variant: Variant<Rules> }> {
  const variant = game.variants.find((candidate) => candidate.name === name);
  if (variant) return { valid: true, variant };
  const known = game.variants.map((candidate) => candidate.name).join(', ');
  return refuse(`${game.id} has no variant "${name}". Its variants are: ${known}.`);
}
