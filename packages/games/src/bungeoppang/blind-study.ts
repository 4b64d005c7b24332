// Can the stall be won without looking? Many blind patterns are tried on a few seeds, and the best on many.
import { quantile, type Studied, type Study } from '@out-of-order/engine';
import { createBlindBot, cycle, KEYS, mash, type Pattern, type Rhythm, rhythm } from './bots/blind.ts';
import { rulesOf } from './game.ts';
import type { Rules, StallState } from './state.ts';

const MOST_PERCENT_OF_EXPERT = 40;
/** Every pattern of a family plays the first heat, and only the best go on to the next. */
const HEATS = [
  { entrants: Infinity, shareOfSeeds: 0.001 },
  { entrants: 200, shareOfSeeds: 0.01 },
  { entrants: 5, shareOfSeeds: 0.2 },
];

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
function rhythms({ fillings: names, windows, pace }: Rules): Pattern[] {
  const sidesAfter = (lateBy: number): Rhythm['sides'] =>
    Object.fromEntries(
      names.map((name, index) => [KEYS.fillings.charAt(index), windows.perfectAt + (pace?.lags[name] ?? 0) + lateBy]),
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

/** The best that longer searches found against version 2, by hill-climbing from rhythms and cycles like those above. */
export const CLIMBED: readonly Pattern[] = [
  rhythm({ fillings: 'zxczxczc', sides: { z: 230, x: 174, c: 288 }, rest: 2, serveEvery: 2, throwAwayEvery: 207 }),
  rhythm({ fillings: 'zxczxczc', sides: { z: 228, x: 168, c: 288 }, rest: 0, serveEvery: 2, throwAwayEvery: 180 }),
  rhythm({ fillings: 'zxzxzxcc', sides: { z: 226, x: 177, c: 324 }, rest: 0, serveEvery: 2, throwAwayEvery: 184 }),
  cycle('qqzwwzeezrrzaazxssddzffz1234-qqxwwxeexrr1xa1sssddxfx123qqcwwceecrrcaacsscd2dcffc123.4-', 9),
  cycle('qqzwwexecrraazsscddc4fcf12x3-', 10),
];

interface Result {
  readonly pattern: Pattern;
  /** Its scores, in rising order. */
  readonly sorted: readonly number[];
}

function bestOf(patterns: readonly Pattern[], { seeds, scoresOf }: Studied<StallState>): Result {
  let results = patterns.map((pattern): Result => ({ pattern, sorted: [] }));
  for (const { entrants, shareOfSeeds } of HEATS) {
    const count = Math.ceil(seeds * shareOfSeeds);
    results = results
      .slice(0, entrants)
      .map(({ pattern }) => ({ pattern, sorted: scoresOf((state) => createBlindBot(state, pattern), count) }))
      .sort((a, b) => quantile(b.sorted, 0.5) - quantile(a.sorted, 0.5));
  }
  return results[0] as Result;
}

export const blindStudy: Study<StallState> = {
  measure(studied) {
    const families = {
      'plain cycle': [PLAIN_CYCLE],
      cycle: cycles(),
      mash: mashes(),
      rhythm: rhythms(rulesOf(studied.variant, studied.rules)),
      climbed: CLIMBED,
    };
    const winners = Object.entries(families).map(([family, patterns]) => ({
      name: `blind ${family}${patterns.length > 1 ? ` (best of ${patterns.length})` : ''}`,
      ...bestOf(patterns, studied),
    }));
    return {
      bots: Object.fromEntries(winners.map(({ name, sorted }) => [name, sorted])),
      checks: winners.map(({ name, pattern, sorted }) => {
        const percent = (100 * quantile(sorted, 0.5)) / quantile(studied.scores.expert, 0.5);
        return {
          goal: `${name} gets under ${MOST_PERCENT_OF_EXPERT}% of the expert`,
          measured: `${percent.toFixed(1)}%: ${pattern.name}`,
          met: percent < MOST_PERCENT_OF_EXPERT,
        };
      }),
    };
  },
};
