// After a countdown, the toner and the paper trade places. Whoever is on the way to one must think ahead.
import { STEPS_PER_SECOND } from '@out-of-order/engine';
import { marksOf } from '../floor.ts';
import type { Mechanic } from '../mechanic.ts';
import { type SupplyPiece, type SupplyShelf, supplies } from './supplies.ts';

export interface SecondThoughtFigures {
  readonly secondThoughts: { readonly firstAt: number; readonly every: number; readonly warnedFor: number };
}

export interface SecondThoughtPiece {
  tradesIn: number;
}

export interface SecondThoughtEvents {
  'trade-neared': [secondsLeft: number];
  'supplies-traded': [];
}

export const secondThoughts: Mechanic<SecondThoughtFigures, SecondThoughtPiece, SecondThoughtEvents, SupplyPiece> = {
  name: 'second-thoughts',
  needs: [supplies.name],
  floorProblems: (_rules, floor) =>
    [...'TR'].every((symbol) => marksOf(floor, symbol).length === 1)
      ? []
      : ['Second thoughts need one shelf of toner (T) and one of paper (R).'],
  start: ({ rules }) => ({ tradesIn: rules.secondThoughts.firstAt }),

  step(state, emit) {
    const { every, warnedFor } = state.rules.secondThoughts;
    const left = --state.tradesIn;
    if (left > warnedFor || left % STEPS_PER_SECOND !== 0) return;
    if (left > 0) return emit('trade-neared', left / STEPS_PER_SECOND);
    const [toner, paper] = state.supplies.shelves as readonly [SupplyShelf, SupplyShelf];
    [toner.x, toner.z, paper.x, paper.z] = [paper.x, paper.z, toner.x, toner.z];
    state.tradesIn = every;
    emit('supplies-traded');
  },
};
