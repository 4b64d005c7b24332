// The critic keeps coming back for one more perfect bread. Each raises the review, and with it every price.
// One that does not come in time lowers it.
import type { EmitOf } from '@out-of-order/engine';
import type { Mechanic } from '../mechanic.ts';
import type { Stall } from '../stall.ts';

export interface TastingFigures {
  readonly tasting: {
    readonly haste: number;
    /** How long the critic takes to write a note before ordering again. */
    readonly writesFor: number;
    readonly percentPerPoint: number;
    readonly mostPoints: number;
  };
}

export interface TastingPiece {
  /** `place` is -1 while the critic is away. */
  readonly review: { points: number; place: number; backAt: number };
}

export interface TastingEvents {
  'critic-pleased': [points: number, place: number];
  'critic-displeased': [points: number, place: number];
}

type State = Stall<TastingFigures> & TastingPiece;

export const tasting: Mechanic<TastingFigures, TastingPiece, TastingEvents> = {
  name: 'tasting',
  needs: ['counter'],
  piece: () => ({ review: { points: 0, place: -1, backAt: 0 } }),

  welcome({ review, customers, rules, step }, customer) {
    if (review.place >= 0 || step < review.backAt) return;
    review.place = customers.indexOf(customer);
    customer.kind = tasting.name;
    customer.ordered = 1;
    customer.takesOnlyPerfect = true;
    customer.haste = rules.tasting.haste;
  },

  pay: (state, percent) => Math.floor((percent * reviewPercent(state)) / 100),
  served: judge,
  blundered: judge,

  invariants: ({ review, customers, rules }) => ({
    'the review is on its scale': review.points >= 0 && review.points <= rules.tasting.mostPoints,
    'the critic is where the review says':
      review.place === customers.findIndex(({ kind, status }) => kind === tasting.name && status === 'waiting'),
  }),
};

export function reviewPercent({ review, rules }: State): number {
  return 100 + review.points * rules.tasting.percentPerPoint;
}

function judge({ review, customers, rules, step }: State, emit: EmitOf<TastingEvents>): void {
  const { place } = review;
  const status = place < 0 ? 'waiting' : customers[place]?.status;
  if (status === 'waiting') return;
  review.points = Math.max(0, Math.min(rules.tasting.mostPoints, review.points + (status === 'served' ? 1 : -1)));
  review.place = -1;
  review.backAt = step + rules.tasting.writesFor;
  if (status === 'served') emit('critic-pleased', review.points, place);
  else emit('critic-displeased', review.points, place);
}
