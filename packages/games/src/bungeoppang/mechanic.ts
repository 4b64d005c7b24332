import type { AnyEvents, EmitOf, NamedMechanic } from '@out-of-order/engine';
import type { Customer, Filling, Mould, Stall, StallRules } from './stall.ts';

/** A row of things that can be clicked. Their inputs count up from `first`. */
export interface Clickable<State, Events> {
  readonly first: number;
  count(state: State): number;
  click(state: State, index: number, emit: EmitOf<Events>, others: Mechanics): void;
}

/** Something that happens after closing time. While it lasts the day's clock stands still, and the run goes on. */
export interface Interval<State, Events> {
  isOn(state: State): boolean;
  /** The inputs that it takes, beside clicks on the stall, which do nothing. */
  allows(state: State, input: number): boolean;
  step(state: State, input: number, emit: EmitOf<Events>, others: Mechanics): void;
}

/** What a bot must know of a mechanic. */
export interface Advice<State> {
  /** Among upgrades on offer, the expert takes the one with the lowest. */
  readonly rank?: number;
  /** Bread that is still cooking at closing time is not wasted. */
  readonly paysForUnfinished?: boolean;
  /** How many of a filling an order that has been announced will take. */
  expected?(state: State, filling: Filling): number;
  /** Above 0 for a mould that is better to pour into than most, and below it for a worse one. */
  worthOf?(state: State, mould: number): number;
  /** Whether a customer's order cannot be seen now. */
  hides?(state: State, place: number): boolean;
  /** A kind of customer who is not worth serving. */
  readonly shuns?: string;
  /** A mould that should be pressed now, though its bread is not due. Even a newcomer would, once the need is plain. */
  urges?(state: State, isPlainOnly: boolean): number | undefined;
}

/**
 * One rule of the stall. `Figures` is what it reads in the rules, and `Pieces` what it uses in the state. In a step,
 * the click comes first, so that it is judged by the very state that the player saw. Then each `step` runs.
 */
export interface Mechanic<Figures = unknown, Pieces = unknown, Events = unknown> extends NamedMechanic {
  /** Never set. It makes the compiler ask a version for `Figures`. */
  readonly figures?: (rules: Figures) => void;
  /** Its fields, with their first values. They are in every state, listed or not, so that all states have one shape. */
  piece?(seed: number): Partial<Pieces>;
  start?(state: Stall<Figures> & Pieces, seed: number): void;
  /** A day begins, the first one too. */
  dawn?(state: Stall<Figures> & Pieces): void;
  readonly clickables?: readonly Clickable<Stall<Figures> & Pieces, Events>[];
  step?(state: Stall<Figures> & Pieces, emit: EmitOf<Events>, others: Mechanics): void;
  /** A side of a bread has gone down on the iron. It may change how long that side takes. */
  laid?(state: Stall<Figures> & Pieces, mould: Mould): void;
  /** A bread has been pressed before its side was done. It may spoil the bread, or heat its mould. */
  hurried?(state: Stall<Figures> & Pieces, mould: Mould, emit: EmitOf<Events>, others: Mechanics): void;
  /** A customer has come to the counter. It may change who they are, and what they order. */
  welcome?(state: Stall<Figures> & Pieces, customer: Customer): void;
  /** A customer has been pressed, and is still waiting. */
  asked?(state: Stall<Figures> & Pieces, customer: Customer, emit: EmitOf<Events>): void;
  /** Changes what an order pays, as a percentage of its price. */
  pay?(state: Stall<Figures> & Pieces, percent: number): number;
  /** An order has been paid for. */
  served?(state: Stall<Figures> & Pieces, emit: EmitOf<Events>): void;
  /** Bread has been spoilt, or a customer has given up. */
  blundered?(state: Stall<Figures> & Pieces, emit: EmitOf<Events>): void;
  /** The day's time is up. */
  close?(state: Stall<Figures> & Pieces, emit: EmitOf<Events>): void;
  readonly interval?: Interval<Stall<Figures> & Pieces, Events>;
  /** For a mechanic that can be bought: the figures that buying it replaces. */
  upgrade?(rules: StallRules & Figures): Partial<StallRules & Figures>;
  /** Statements that hold in every state that legal inputs can reach. */
  invariants?(state: Stall<Figures> & Pieces): Record<string, boolean>;
  readonly advice?: Advice<Stall<Figures> & Pieces>;
}

/** How one mechanic calls a hook of all the run's mechanics, without knowing any of them. */
export interface Mechanics {
  dawn(state: Stall): void;
  laid(state: Stall, mould: Mould): void;
  hurried(state: Stall, mould: Mould, emit: AnyEmit): void;
  welcome(state: Stall, customer: Customer): void;
  asked(state: Stall, customer: Customer, emit: AnyEmit): void;
  payPercent(state: Stall): number;
  served(state: Stall, emit: AnyEmit): void;
  blundered(state: Stall, emit: AnyEmit): void;
  /** The rules once the named mechanic has been bought. */
  upgraded<Rules extends StallRules>(rules: Rules, name: string): Rules;
}

/** Every mechanic is handed the same function, typed for its own events, and may pass it on. */
type AnyEmit = (...event: never) => void;

/** A mechanic as the step function and the bots see it, which is without its figures, pieces and events. */
export type AnyMechanic = Omit<Mechanic<unknown, unknown, AnyEvents>, 'figures'>;

/** A version of a variant. It does not compile unless it has the figures of each of its mechanics. */
export function defineRules<Figures extends Omit<StallRules, 'mechanics'>>(
  mechanics: readonly Pick<Mechanic<NoInfer<Figures>>, 'name' | 'figures'>[],
  figures: Figures,
): Figures & StallRules {
  return { ...figures, mechanics: mechanics.map(({ name }) => name) };
}
