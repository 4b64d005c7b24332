// Can the stall be won without looking? Many blind patterns are tried on a few seeds, and the best on many.
import { type Findings, findRules, quantile, type Studied, type Study } from '@out-of-order/engine';
import { createBlindBot, cycle, KEYS, mash, type Pattern, rhythm } from './bots/blind.ts';
import { bungeoppang, type Rules, type StallState } from './game.ts';

const MOST_PERCENT_OF_EXPERT = 40;
/** Every pattern plays one seed in this many, and the finalists one in `SEEDS_PER_FINAL_SEED`. */
const SEEDS_PER_HEAT_SEED = 200;
const SEEDS_PER_FINAL_SEED = 5;
const FINALISTS_PER_FAMILY = 8;

/** Steps between keys, from every step to one a second. */
const GAPS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20, 24, 30, 40, 60];
const MOULD_SETS = [1, 2, 3, 4, 6, 8].map((count) => KEYS.moulds.slice(0, count));
const FILLING_SETS = [...KEYS.fillings, 'zx', KEYS.fillings];

/** Every key in turn, five a second: the first thing that anybody tries. */
export const PLAIN_CYCLE = cycle(KEYS.moulds + KEYS.fillings + KEYS.customers, 12);

/** Ways to go once round the moulds with a filling. */
const ROUNDS: readonly ((moulds: readonly string[], filling: string) => string)[] = [
  (moulds, filling) => moulds.join('') + filling,
  (moulds, filling) => moulds.map((mould) => mould + filling).join(''),
  (moulds, filling) => filling + moulds.map((mould) => mould + mould).join(''),
  (moulds, filling) => moulds.map((mould) => mould + mould + filling).join(''),
];

function cycles(): Pattern[] {
  const orders = MOULD_SETS.flatMap((moulds) =>
    ['', KEYS.throwAway].flatMap((waste) => [
      moulds + KEYS.fillings + KEYS.customers + waste,
      [...moulds].map((mould, index) => mould + KEYS.fillings.charAt(index % 3)).join('') + KEYS.customers + waste,
      ...ROUNDS.flatMap((round) =>
        FILLING_SETS.map((fillings) =>
          [...fillings].map((filling) => round([...moulds], filling) + KEYS.customers + waste).join(''),
        ),
      ),
    ]),
  );
  return [...new Set(orders)].flatMap((keys) => GAPS.map((gap) => cycle(keys, gap)));
}

function mashes(): Pattern[] {
  const keySets = MOULD_SETS.flatMap((moulds) =>
    FILLING_SETS.map((fillings) => moulds + fillings + KEYS.customers + KEYS.throwAway),
  );
  return [...keySets, KEYS.moulds + KEYS.fillings + KEYS.customers].flatMap((keys) =>
    GAPS.map((gap) => mash(keys, gap)),
  );
}

/** Each is fitted to the version's cooking times, as by a player who has read the rules. */
function rhythms(rules: Rules): Pattern[] {
  const sidesAfter = (lateBy: number): Record<string, number> =>
    Object.fromEntries(
      rules.fillings.map((_, index) => [KEYS.fillings.charAt(index), rules.windows.perfectAt + lateBy]),
    );
  return ['zzzz', 'xxxx', 'cccc', 'zxzx', 'zxc', 'zxczxc', 'zxczxczc'].flatMap((fillings) =>
    [-15, 5, 20, 40, 70].flatMap((lateBy) =>
      [3, 15].flatMap((serveEvery) =>
        [0, 60, 120, 240].map((throwAwayEvery) =>
          rhythm({ fillings, sides: sidesAfter(lateBy), rest: 6, serveEvery, throwAwayEvery }),
        ),
      ),
    ),
  );
}

function measure({ variant, rules: version, seeds, scores, scoresOf }: Studied<StallState>): Findings {
  const found = findRules(bungeoppang, { variant, rules: version });
  if (!found.valid) throw new RangeError(found.reason);
  const families = { cycle: cycles(), mash: mashes(), rhythm: rhythms(found.rules) };

  const ranked = (patterns: readonly Pattern[], seedsPerSeed: number): Result[] =>
    patterns
      .map((pattern) => {
        const sorted = scoresOf((state) => createBlindBot(state, pattern), Math.ceil(seeds / seedsPerSeed));
        return { pattern, sorted, median: quantile(sorted, 0.5) };
      })
      .sort((a, b) => b.median - a.median);
  const winners = Object.entries({ 'plain cycle': [PLAIN_CYCLE], ...families }).flatMap(([family, patterns]) => {
    const finalists = ranked(patterns, SEEDS_PER_HEAT_SEED).slice(0, FINALISTS_PER_FAMILY);
    return ranked(
      finalists.map(({ pattern }) => pattern),
      SEEDS_PER_FINAL_SEED,
    )
      .slice(0, 1)
      .map((best) => ({ ...best, family, tried: patterns.length }));
  });

  const expert = quantile(scores.expert, 0.5);
  return {
    bots: Object.fromEntries(winners.map(({ family, sorted }) => [`blind ${family}`, sorted])),
    checks: winners.map(({ family, tried, pattern, median }) => {
      const percent = (100 * median) / expert;
      return {
        goal: `blind ${family}${tried > 1 ? `, best of ${tried},` : ''} gets under ${MOST_PERCENT_OF_EXPERT}% of the expert`,
        measured: `${percent.toFixed(1)}%: ${pattern.name}`,
        met: percent < MOST_PERCENT_OF_EXPERT,
      };
    }),
  };
}

interface Result {
  readonly pattern: Pattern;
  readonly sorted: readonly number[];
  readonly median: number;
}

export const blindStudy: Study<StallState> = { measure };
