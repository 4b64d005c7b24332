// Bread is poured, filled, flipped and lifted into the bag. It burns if it is left on the heat.
import type { EmitOf } from '@out-of-order/engine';
import type { Mechanic, Mechanics } from '../mechanic.ts';
import { type BagPlace, CLICK, type Mould, type Stall } from '../stall.ts';

export interface GriddleFigures {
  /** For each side of a bread, on the scale of `donenessOf`. Every bound is the first step on which it applies. */
  readonly windows: {
    readonly doneAt: number;
    readonly perfectAt: number;
    readonly lateAt: number;
    readonly burntAt: number;
  };
}

export interface GriddleEvents {
  'filling-selected': [filling: number];
  'batter-poured': [mould: number];
  'filling-added': [mould: number, filling: number];
  'perfect-moment': [mould: number];
  /** `isPerfect` is 1 or 0. */
  'bread-flipped': [mould: number, isPerfect: number];
  'bread-ready': [mould: number];
  'bread-bagged': [mould: number, bagPlace: number];
  'bread-burnt': [mould: number];
  'mould-scraped': [mould: number];
  /** A press that came too early, and did no harm. */
  'too-early': [mould: number];
  'bag-full': [mould: number];
  'bread-binned': [bagPlace: number];
  'nothing-to-bin': [bagPlace: number];
}

type State = Stall<GriddleFigures>;
type Emit = EmitOf<GriddleEvents>;

export const griddle: Mechanic<GriddleFigures, unknown, GriddleEvents> = {
  name: 'griddle',
  clickables: [
    { first: CLICK.filling, count: ({ rules }) => rules.fillings.length, click: clickFilling },
    { first: CLICK.mould, count: ({ moulds }) => moulds.length, click: clickMould },
    { first: CLICK.bag, count: ({ bag }) => bag.length, click: clickBag },
  ],
  step: stepGriddle,

  invariants: ({ moulds, rules: { windows } }) => ({
    'what is on the heat has not burnt': moulds
      .filter(isOnTheHeat)
      .every((mould) => donenessOf(mould) < windows.burntAt),
    'what is cooking has a filling': moulds.every(({ state, filling }) => state !== 'cooking' || filling !== undefined),
    'what is ready is done on both sides': moulds.every(
      (mould) => mould.state !== 'ready' || (mould.flipped && donenessOf(mould) >= windows.doneAt),
    ),
  }),
};

export type Timing = 'early' | 'done' | 'perfect' | 'late';

/** How far the side that is down has cooked, as the steps that a side with no lag would need to get as far. */
export function donenessOf({ cookingTime, lag = 0 }: Mould): number {
  return cookingTime - lag;
}

export function timingOf({ windows }: GriddleFigures, mould: Mould): Timing {
  const doneness = donenessOf(mould);
  if (doneness < windows.doneAt) return 'early';
  if (doneness < windows.perfectAt) return 'done';
  return doneness < windows.lateAt ? 'perfect' : 'late';
}

/** Whether it is good for nothing but to be scraped out. */
export function isSpoilt({ state }: Mould): boolean {
  return state === 'burnt' || state === 'torn';
}

export function isOnTheHeat(mould: Mould): boolean {
  return mould.state !== 'empty' && !isSpoilt(mould);
}

function stepGriddle(state: State, emit: Emit, others: Mechanics): void {
  const { moulds, rules } = state;
  const { doneAt, perfectAt, burntAt } = rules.windows;
  for (let index = 0; index < moulds.length; index++) {
    const mould = moulds[index] as Mould;
    if (!isOnTheHeat(mould) || mould.isCold) continue;
    mould.cookingTime++;
    const time = donenessOf(mould);
    if (time === burntAt) {
      mould.state = 'burnt';
      emit('bread-burnt', index);
      others.blundered(state, emit);
    } else if (time === doneAt && mould.flipped) {
      mould.state = 'ready';
      emit('bread-ready', index);
    } else if (time === perfectAt && mould.state !== 'batter') {
      emit('perfect-moment', index);
    }
  }
}

/** Selects a filling, and adds it to the batter that has waited longest. */
function clickFilling(state: State, index: number, emit: Emit, others: Mechanics): void {
  state.selected = state.rules.fillings[index] ?? state.selected;
  emit('filling-selected', index);
  let oldest: Mould | undefined;
  for (const mould of state.moulds) {
    if (mould.state === 'batter' && mould.cookingTime > (oldest?.cookingTime ?? -1)) oldest = mould;
  }
  if (oldest) fill(state, oldest, emit, others);
}

function clickMould(state: State, index: number, emit: Emit, others: Mechanics): void {
  const mould = state.moulds[index];
  switch (mould?.state) {
    case 'empty':
      mould.state = 'batter';
      emit('batter-poured', index);
      break;
    case 'batter':
      fill(state, mould, emit, others);
      break;
    case 'cooking':
      if (timingOf(state.rules, mould) === 'early') hurry(state, mould, emit, others);
      else flip(state, mould, emit, others);
      break;
    case 'ready':
      lift(state, mould, emit);
      break;
    case 'burnt':
    case 'torn':
      clean(mould);
      emit('mould-scraped', index);
      break;
  }
}

function clickBag({ bag }: State, index: number, emit: Emit): void {
  const place = bag[index];
  const wasEmpty = place?.filling === undefined;
  if (place) place.filling = undefined;
  if (wasEmpty) emit('nothing-to-bin', index);
  else emit('bread-binned', index);
}

function fill(state: State, mould: Mould, emit: Emit, others: Mechanics): void {
  const { moulds, rules, selected } = state;
  mould.state = 'cooking';
  mould.cookingTime = 0;
  mould.filling = selected;
  others.laid(state, mould);
  emit('filling-added', moulds.indexOf(mould), rules.fillings.indexOf(selected));
}

function hurry(state: State, mould: Mould, emit: Emit, others: Mechanics): void {
  const wasCold = mould.isCold;
  others.hurried(state, mould, emit);
  if (!isSpoilt(mould) && mould.isCold === wasCold) emit('too-early', state.moulds.indexOf(mould));
}

function flip(state: State, mould: Mould, emit: Emit, others: Mechanics): void {
  const { moulds, rules } = state;
  mould.wasFlipPerfect = timingOf(rules, mould) === 'perfect';
  mould.flipped = true;
  mould.cookingTime = 0;
  others.laid(state, mould);
  emit('bread-flipped', moulds.indexOf(mould), Number(mould.wasFlipPerfect));
}

function lift({ moulds, bag, rules }: State, mould: Mould, emit: Emit): void {
  const place = bag.find(isEmpty);
  if (!place) {
    emit('bag-full', moulds.indexOf(mould));
    return;
  }
  place.filling = mould.filling;
  place.isPerfect = mould.wasFlipPerfect && timingOf(rules, mould) === 'perfect';
  clean(mould);
  emit('bread-bagged', moulds.indexOf(mould), bag.indexOf(place));
}

function isEmpty({ filling }: BagPlace): boolean {
  return filling === undefined;
}

function clean(mould: Mould): void {
  mould.state = 'empty';
  mould.cookingTime = 0;
  mould.lag = 0;
  mould.flipped = false;
  mould.wasFlipPerfect = false;
  mould.filling = undefined;
}
