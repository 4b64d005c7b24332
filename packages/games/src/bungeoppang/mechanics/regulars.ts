// Some customers are regulars, who have habits. `visitors` says who comes, and each kind is a mechanic of its own.
import { createStream, type RandomStream, randomItem } from '@out-of-order/engine';
import type { Mechanic } from '../mechanic.ts';
import type { Week } from './week.ts';

export interface VisitorRules<Kind extends string = string> {
  /** Each arrival but the first is one of these, drawn evenly, if their first day has come. */
  readonly visitors: readonly Kind[];
  /** Counted from 0. */
  readonly firstDays: Readonly<Partial<Record<Kind, number>>>;
}

export interface VisitorPiece {
  readonly visitorStream: RandomStream;
}

export interface RegularFigures {
  /** Their patience falls `haste` times as fast. */
  readonly manager: { readonly haste: number; readonly tipTimes: number };
  readonly intern: { readonly extraOrder: number };
}

export const visitors: Mechanic<{ readonly week: VisitorRules }, VisitorPiece & { readonly week: Week }> = {
  name: 'visitors',
  needs: ['week'],
  piece: (seed) => ({ visitorStream: createStream(seed, 'visitors') }),

  welcome({ rules, week, visitorStream }, customer) {
    if (customer.serial === 1) return;
    const kind = randomItem(visitorStream, rules.week.visitors);
    if (week.day >= (rules.week.firstDays[kind] ?? 0)) customer.kind = kind;
  },
};

/** Is in a hurry, and tips well. */
export const manager: Mechanic<Pick<RegularFigures, 'manager'>> = {
  name: 'manager',
  needs: [visitors.name],
  welcome({ rules }, customer) {
    if (customer.kind !== manager.name) return;
    customer.haste = rules.manager.haste;
    customer.tipTimes = rules.manager.tipTimes;
  },
};

/** Orders for the whole team. */
export const intern: Mechanic<Pick<RegularFigures, 'intern'>> = {
  name: 'intern',
  needs: [visitors.name],
  welcome({ rules }, customer) {
    if (customer.kind === intern.name) customer.ordered += rules.intern.extraOrder;
  },
};

/** Takes only perfect bread. */
export const critic: Mechanic = {
  name: 'critic',
  needs: [visitors.name],
  welcome(_state, customer) {
    if (customer.kind === critic.name) customer.takesOnlyPerfect = true;
  },
};
