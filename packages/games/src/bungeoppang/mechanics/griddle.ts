// Bread is poured, filled, flipped and lifted into the bag. It burns if it is left on the heat.
import type { EmitOf } from '@out-of-order/engine';
import type { Mechanic, Mechanics } from '../mechanic.ts';
import { type BagPlace, CLICK, type Mould, type Stall } from '../stall.ts';

export interface GriddleFigures {
  /** For each side of a bread. Every bound is the first step on which it applies. */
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
      .every(({ cookingTime }) => cookingTime < windows.burntAt),
    'what is cooking has a filling': moulds.every(({ state, filling }) => state !== 'cooking' || filling !== undefined),
    'what is ready is done on both sides': moulds.every(
      (mould) => mould.state !== 'ready' || (mould.flipped && mould.cookingTime >= windows.doneAt),
    ),
  }),
};

export type Timing = 'early' | 'done' | 'perfect' | 'late';

export function timingOf({ windows }: GriddleFigures, { cookingTime }: Mould): Timing {
  if (cookingTime < windows.doneAt) return 'early';
  if (cookingTime < windows.perfectAt) return 'done';
  return cookingTime < windows.lateAt ? 'perfect' : 'late';
}

export function isOnTheHeat({ state }: Mould): boolean {
  return state !== 'empty' && state !== 'burnt';
}

function stepGriddle(state: State, emit: Emit, others: Mechanics): void {
  const { moulds, rules } = state;
  const { doneAt, perfectAt, burntAt } = rules.windows;
  for (let index = 0; index < moulds.length; index++) {
    const mould = moulds[index] as Mould;
    if (!isOnTheHeat(mould)) continue;
    const time = ++mould.cookingTime;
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
function clickFilling(state: State, index: number, emit: Emit): void {
  state.selected = state.rules.fillings[index] ?? state.selected;
  emit('filling-selected', index);
  let oldest: Mould | undefined;
  for (const mould of state.moulds) {
    if (mould.state === 'batter' && mould.cookingTime > (oldest?.cookingTime ?? -1)) oldest = mould;
  }
  if (oldest) fill(state, oldest, emit);
}

function clickMould(state: State, index: number, emit: Emit): void {
  const mould = state.moulds[index];
  switch (mould?.state) {
    case 'empty':
      mould.state = 'batter';
      emit('batter-poured', index);
      break;
    case 'batter':
      fill(state, mould, emit);
      break;
    case 'cooking':
      if (timingOf(state.rules, mould) === 'early') emit('too-early', index);
      else flip(state, mould, emit);
      break;
    case 'ready':
      lift(state, mould, emit);
      break;
    case 'burnt':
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

function fill({ moulds, rules, selected }: State, mould: Mould, emit: Emit): void {
  mould.state = 'cooking';
  mould.cookingTime = 0;
  mould.filling = selected;
  emit('filling-added', moulds.indexOf(mould), rules.fillings.indexOf(selected));
}

function flip({ moulds, rules }: State, mould: Mould, emit: Emit): void {
  mould.wasFlipPerfect = timingOf(rules, mould) === 'perfect';
  mould.flipped = true;
  mould.cookingTime = 0;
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
  mould.flipped = false;
  mould.wasFlipPerfect = false;
  mould.filling = undefined;
}
