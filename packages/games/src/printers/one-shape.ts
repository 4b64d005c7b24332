// V8 reads a field quickly only where it has met at most four shapes of object. Each shift lists other mechanics, so a
// thread that verifies them all would meet twenty, and run at a quarter of the speed. Here they all get the same fields.
import type { PrintersGame, PrintersState, Rules } from './state.ts';

/** The same game, whose states and rules also have the fields of every other variant's, as `undefined`. */
export function inOneShape(game: PrintersGame): PrintersGame {
  const versions = [...game.variants, ...(game.levels ?? [])].flatMap((variant) => variant.versions);
  const shapeRules = shaperFor<Rules>(versions);
  const shapeState = shaperFor<PrintersState>(versions.map((rules) => game.start(rules, { seed: 0, daily: false })));
  return {
    ...game,
    start(rules, run) {
      const state = game.start(rules, run);
      return shapeState({ ...state, rules: shapeRules(state.rules) });
    },
  };
}

function shaperFor<Shaped extends object>(samples: readonly Shaped[]): (original: Shaped) => Shaped {
  const fields = [...new Set(samples.flatMap((sample) => Object.keys(sample)))];
  // Only a literal or parsed JSON keeps this many fields inside the object itself.
  const blank = JSON.stringify(Object.fromEntries(fields.map((field) => [field, null])));
  return (original) => {
    const shaped: Record<string, unknown> = JSON.parse(blank);
    for (const field of fields) shaped[field] = undefined;
    return Object.assign(shaped, original);
  };
}
