import type { JSX } from 'preact';

/** Something that Overtime adds, as a card and the instructions tell of it. */
export interface FeatureCard {
  readonly name: string;
  /** One line. */
  readonly rule: string;
  Picture(): JSX.Element;
}

export type FeatureWords = readonly [name: string, rule: string];

/** Joins a table of words to a table of drawings. */
export function describeFeatures<Id extends string>(
  told: Readonly<Record<Id, FeatureWords>>,
  drawings: Readonly<Record<Id, () => JSX.Element>>,
): Readonly<Record<Id, FeatureCard>> {
  const ids = Object.keys(told) as Id[];
  const describe = (id: Id): FeatureCard => ({ name: told[id][0], rule: told[id][1], Picture: drawings[id] });
  return Object.fromEntries(ids.map((id) => [id, describe(id)])) as Record<Id, FeatureCard>;
}
