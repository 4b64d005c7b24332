import type { Emit } from '@out-of-order/engine';
import type { Rules } from './rules.ts';
import { FILLINGS } from './rules.ts';
import type { BagPlace, Mould, StallEvent, StallState } from './state.ts';
import { breakStreak } from './streak.ts';

export type Timing = 'early' | 'done' | 'perfect' | 'late';

export function timingOf({ windows }: Rules, { cookingTime }: Mould): Timing {
  if (cookingTime < windows.doneAt) return 'early';
  if (cookingTime < windows.perfectAt) return 'done';
  return cookingTime < windows.lateAt ? 'perfect' : 'late';
}

export function isOnTheHeat({ state }: Mould): boolean {
  return state !== 'empty' && state !== 'burnt';
}

export function stepGriddle(state: StallState, emit: Emit<StallEvent>): void {
  const { moulds, rules } = state;
  const { doneAt, perfectAt, burntAt } = rules.windows;
  for (const mould of moulds) {
    if (!isOnTheHeat(mould)) continue;
    const time = ++mould.cookingTime;
    if (time === burntAt) {
      mould.state = 'burnt';
      emit('bread-burnt', moulds.indexOf(mould));
      breakStreak(state, emit);
    } else if (time === doneAt && mould.flipped) {
      mould.state = 'ready';
      emit('bread-ready', moulds.indexOf(mould));
    } else if (time === perfectAt && mould.state !== 'batter') {
      emit('perfect-moment', moulds.indexOf(mould));
    }
  }
}

/** Selects a filling, and adds it to the batter that has waited longest. */
export function clickFilling(state: StallState, index: number, emit: Emit<StallEvent>): void {
  state.selected = FILLINGS[index] ?? state.selected;
  emit('filling-selected', index);
  let oldest: Mould | undefined;
  for (const mould of state.moulds) {
    if (mould.state === 'batter' && mould.cookingTime > (oldest?.cookingTime ?? -1)) oldest = mould;
  }
  if (oldest) fill(state, oldest, emit);
}

export function clickMould(state: StallState, index: number, emit: Emit<StallEvent>): void {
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

export function clickBag({ bag }: StallState, index: number, emit: Emit<StallEvent>): void {
  const place = bag[index];
  const wasEmpty = place?.filling === undefined;
  if (place) place.filling = undefined;
  emit(wasEmpty ? 'nothing-to-bin' : 'bread-binned', index);
}

function fill({ moulds, selected }: StallState, mould: Mould, emit: Emit<StallEvent>): void {
  mould.state = 'cooking';
  mould.cookingTime = 0;
  mould.filling = selected;
  emit('filling-added', moulds.indexOf(mould), FILLINGS.indexOf(selected));
}

function flip({ moulds, rules }: StallState, mould: Mould, emit: Emit<StallEvent>): void {
  mould.wasFlipPerfect = timingOf(rules, mould) === 'perfect';
  mould.flipped = true;
  mould.cookingTime = 0;
  emit('bread-flipped', moulds.indexOf(mould), Number(mould.wasFlipPerfect));
}

function lift({ moulds, bag, rules }: StallState, mould: Mould, emit: Emit<StallEvent>): void {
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
