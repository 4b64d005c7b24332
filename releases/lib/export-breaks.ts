import type { Export, Exports } from './exports.ts';

/** What a program that imports from `pinned` would miss in `given`. */
export function exportBreaks(pinned: Exports, given: Exports): string[] {
  return Object.entries(pinned).flatMap(([specifier, names]) =>
    Object.entries(names).flatMap(([name, before]) => {
      const after = given[specifier]?.[name];
      return (after ? changesTo(before, after) : ['is gone']).map((fault) => `${specifier}: ${name} ${fault}`);
    }),
  );
}

function changesTo(before: Export, after: Export): string[] {
  if (before.kind && before.kind !== after.kind) return [`is no longer of the kind ${before.kind}`];
  if (before.members && !after.members) return ['is no longer a type'];
  const lost = (['keys', 'members'] as const).flatMap(
    (list) => before[list]?.filter((name) => !after[list]?.includes(name)) ?? [],
  );
  const needsMore = (after.needs ?? 0) > (before.needs ?? Infinity);
  return [...lost.map((name) => `has lost ${name}`), ...(needsMore ? [`now needs ${after.needs} arguments`] : [])];
}
