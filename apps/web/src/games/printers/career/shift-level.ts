// What the client asks about a shift.
import { type Level, type StarScores, starScoresOf } from '@out-of-order/engine';
import { type PrintersGame, type PrintersState, queueShare, type Rules } from '@out-of-order/games/printers';

export interface ShiftLevel extends Pick<Level, 'department' | 'hour'> {
  readonly stars: StarScores;
}

export type LevelOf = (state: Pick<PrintersState, 'rules'>) => ShiftLevel;

/** A state has its rules but not their name, and a copy of a state has a copy of them. So they are compared as text. */
export function findLevelsIn({ variants }: PrintersGame): LevelOf {
  const found = new WeakMap<Rules, ShiftLevel>();
  const search = (text: string, seats: number): ShiftLevel => {
    for (const { level, versions, teamVersions = [] } of variants) {
      const candidates = seats > 1 ? teamVersions.map((bySize) => bySize[seats - 2]) : versions;
      const stars =
        level && starScoresOf(level, candidates.findIndex((each) => JSON.stringify(each) === text) + 1, seats);
      if (level && stars) return { ...level, stars };
    }
    throw new RangeError('These rules are not those of any shift of this department.');
  };
  return ({ rules }) => {
    const level = found.get(rules) ?? search(JSON.stringify(rules), rules.seats);
    found.set(rules, level);
    return level;
  };
}

export function starsEarned({ stars }: ShiftLevel, { pages = 0 }: PrintersState): number {
  return stars.filter((least) => pages >= least).length;
}

export function stepsLeft({ rules, step }: PrintersState): number {
  return (rules.shift?.lasts ?? 0) - step;
}

/** Whether the last seconds are being counted. */
export function isClosing(state: PrintersState): boolean {
  return stepsLeft(state) <= (state.rules.shift?.countedFor ?? 0);
}

export function hasOverflowed(state: PrintersState): boolean {
  return queueShare(state) >= 1;
}
