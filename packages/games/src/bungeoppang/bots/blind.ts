// Players who never look. What they press, and when, is settled before the run begins.
import { type Bot, createStream, randomBelow, randomItem } from '@out-of-order/engine';
import { leastWanted } from '../demand.ts';
import { isShopOpen } from '../mechanics/week.ts';
import { CLICK, NO_CLICK } from '../stall.ts';
import type { StallState } from '../state.ts';

/** Patterns are written in the game's usual keys. A dash is Backspace, and a full stop is a rest. */
export const KEYS = { moulds: 'qwerasdf', fillings: 'zxc', customers: '1234', throwAway: '-', rest: '.' } as const;

/** Gives the keys that go down on a step of the day. It is not shown the stall. */
export type Fingers = (step: number) => string;

export interface Pattern {
  readonly name: string;
  /** Called afresh each day. */
  begin(): Fingers;
}

/** As in a browser, keys wait their turn, one to a step, and Backspace finds the least wanted bread by itself. */
export function createBlindBot(state: StallState, pattern: Pattern): Bot {
  let fingers = pattern.begin();
  let waiting = '';
  return () => {
    if (isShopOpen(state)) {
      fingers = pattern.begin();
      waiting = '';
      return CLICK.shop;
    }
    waiting += fingers(state.step);
    if (waiting === '') return NO_CLICK;
    const key = waiting.charAt(0);
    waiting = waiting.slice(1);
    return inputOf(state, key);
  };
}

function inputOf(state: StallState, key: string): number {
  if (key === KEYS.throwAway) return CLICK.bag + Math.max(0, leastWanted(state));
  if (KEYS.fillings.includes(key)) return CLICK.filling + KEYS.fillings.indexOf(key);
  if (KEYS.customers.includes(key)) return CLICK.customer + KEYS.customers.indexOf(key);
  const mould = KEYS.moulds.indexOf(key);
  return mould >= 0 && mould < state.moulds.length ? CLICK.mould + mould : NO_CLICK;
}

/** The same keys over and over, one every `gap` steps. */
export function cycle(keys: string, gap: number): Pattern {
  return {
    name: `${keys} every ${gap}`,
    begin: () => (step) => (step % gap === 0 ? keys.charAt((step / gap) % keys.length) : ''),
  };
}

/** Any of the keys, one every `gap` steps on average. */
export function mash(keys: string, gap: number): Pattern {
  const choices = [...keys];
  return {
    name: `any of ${keys} every ${gap}`,
    begin() {
      const whims = createStream(gap, keys);
      return () => (randomBelow(whims, gap) === 0 ? randomItem(whims, choices) : '');
    },
  };
}

/** Times are in steps. */
export interface Rhythm {
  /** For each mould that is used, the key of its filling. */
  readonly fillings: string;
  /** How long each side of a bread is given, by the key of its filling. */
  readonly sides: Readonly<Record<string, number>>;
  /** How long a mould stands empty between breads. */
  readonly rest: number;
  /** Between one customer and the next. */
  readonly serveEvery: number;
  /** 0 for never. */
  readonly throwAwayEvery: number;
}

/** Moulds start this far apart, so that their keys seldom fall together. */
const STAGGER = 23;

/** Keeps each mould to a beat of its own, as only a metronome could, and tries the customers in turn. */
export function rhythm({ fillings, sides, rest, serveEvery, throwAwayEvery }: Rhythm): Pattern {
  const beats = [...fillings].map((filling) => sides[filling] ?? 0);
  const serve = cycle(KEYS.customers, serveEvery).begin();
  const fingers: Fingers = (step) => {
    let keys = '';
    beats.forEach((side, mould) => {
      const since = (step - mould * STAGGER) % (2 * side + rest + 2);
      if (since === 0) keys += KEYS.moulds.charAt(mould) + fillings.charAt(mould);
      else if (since === side + 1 || since === 2 * side + 1) keys += KEYS.moulds.charAt(mould);
    });
    return keys + serve(step) + (throwAwayEvery > 0 && step % throwAwayEvery === 0 ? KEYS.throwAway : '');
  };
  const waste = throwAwayEvery > 0 ? `, bin ${throwAwayEvery}` : '';
  return {
    name: `${fillings} at ${[...new Set(beats)].join('/')}, rest ${rest}, serve ${serveEvery}${waste}`,
    begin: () => fingers,
  };
}
