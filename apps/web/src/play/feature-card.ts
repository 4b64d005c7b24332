import type { JSX } from 'preact';
import type { FeatureCard, FeatureWords } from './mechanic-view.ts';

/** Joins a table of words to a table of drawings. */
export function describeFeatures<Id extends string>(
  told: Readonly<Record<Id, FeatureWords>>,
  drawings: Readonly<Record<Id, () => JSX.Element>>,
): Readonly<Record<Id, FeatureCard>> {
  const ids = Object.keys(told) as Id[];
  const describe = (id: Id): FeatureCard => ({ name: told[id][0], rule: told[id][1], Picture: drawings[id] });
  return Object.fromEntries(ids.map((id) => [id, describe(id)])) as Record<Id, FeatureCard>;
}
