// The step function. It runs the day's clock and calls the mechanics' hooks, and knows no mechanic by name.
import { addPiece, compileMechanics, type Emit, hooksOf } from '@out-of-order/engine';
import type { AnyMechanic, Mechanics } from './mechanic.ts';
import { createStall, NO_CLICK, type Stall, type StallRules } from './stall.ts';

type Hook<Name extends keyof AnyMechanic> = NonNullable<AnyMechanic[Name]>;
type Clickable = Hook<'clickables'>[number];

interface Hooks {
  readonly mechanics: readonly AnyMechanic[];
  /** The one with the highest inputs first. */
  readonly clickables: readonly Clickable[];
  readonly step: readonly Hook<'step'>[];
  readonly close: readonly Hook<'close'>[];
  readonly intervals: readonly Hook<'interval'>[];
  readonly others: Mechanics;
}

export interface Simulation {
  start(rules: StallRules, seed: number): Stall;
  allows(state: Stall, input: number): boolean;
  step(state: Stall, input: number, emit: Emit<string>): void;
  isOver(state: Stall): boolean;
  brokenInvariants(state: Stall): string[];
}

/** Plays any rules whose mechanics are among `known`. Loops in a step use an index, so that it allocates nothing. */
export function createSimulation(known: readonly AnyMechanic[]): Simulation {
  const hooksFor = compileMechanics(
    known,
    (mechanics): Hooks => ({
      mechanics,
      clickables: mechanics.flatMap(({ clickables = [] }) => clickables).sort((a, b) => b.first - a.first),
      step: hooksOf(mechanics, 'step'),
      close: hooksOf(mechanics, 'close'),
      intervals: hooksOf(mechanics, 'interval'),
      others: combine(mechanics),
    }),
  );

  return {
    start(rules, seed) {
      const { mechanics, others } = hooksFor(rules.mechanics);
      const state = createStall(rules, seed);
      for (const piece of hooksOf(known, 'piece')) addPiece(state, piece(seed));
      for (const start of hooksOf(mechanics, 'start')) start(state, seed);
      others.dawn(state);
      return state;
    },

    allows(state, input) {
      if (input === NO_CLICK) return true;
      const hooks = hooksFor(state.rules.mechanics);
      const row = rowOf(hooks, input);
      if (row && input < row.first + row.count(state)) return true;
      return intervalOn(state, hooks)?.allows(state, input) ?? false;
    },

    step(state, input, emit) {
      const { mechanics, length } = state.rules;
      const hooks = hooksFor(mechanics);
      const { step, others } = hooks;
      const interval = state.step < length ? undefined : intervalOn(state, hooks);
      if (interval) return interval.step(state, input, emit, others);

      state.step++;
      if (input !== NO_CLICK) click(state, hooks, input, emit);
      for (let index = 0; index < step.length; index++) (step[index] as Hook<'step'>)(state, emit, others);
      if (state.step >= length) close(state, hooks, emit);
    },

    isOver: (state) => state.step >= state.rules.length && !intervalOn(state, hooksFor(state.rules.mechanics)),

    brokenInvariants: (state) =>
      hooksOf(hooksFor(state.rules.mechanics).mechanics, 'invariants')
        .flatMap((invariantsOf) => Object.entries(invariantsOf(state)))
        .flatMap(([statement, holds]) => (holds ? [] : [statement])),
  };
}

function click(state: Stall, hooks: Hooks, input: number, emit: Emit<string>): void {
  const row = rowOf(hooks, input);
  row?.click(state, input - row.first, emit, hooks.others);
}

function close(state: Stall, hooks: Hooks, emit: Emit<string>): void {
  emit('time-up');
  for (const hook of hooks.close) hook(state, emit);
}

function rowOf({ clickables }: Hooks, input: number): Clickable | undefined {
  for (let index = 0; index < clickables.length; index++) {
    const row = clickables[index] as Clickable;
    if (input >= row.first) return row;
  }
  return undefined;
}

function intervalOn(state: Stall, { intervals }: Hooks): Hook<'interval'> | undefined {
  if (state.step < state.rules.length) return undefined;
  for (let index = 0; index < intervals.length; index++) {
    const interval = intervals[index] as Hook<'interval'>;
    if (interval.isOn(state)) return interval;
  }
  return undefined;
}

function combine(mechanics: readonly AnyMechanic[]): Mechanics {
  const pay = hooksOf(mechanics, 'pay');
  const hurried = hooksOf(mechanics, 'hurried');
  const asked = hooksOf(mechanics, 'asked');
  const others: Mechanics = {
    dawn: inTurn(hooksOf(mechanics, 'dawn')) as Mechanics['dawn'],
    laid: inTurn(hooksOf(mechanics, 'laid')),
    welcome: inTurn(hooksOf(mechanics, 'welcome')),
    served: inTurn(hooksOf(mechanics, 'served')) as Mechanics['served'],
    blundered: inTurn(hooksOf(mechanics, 'blundered')) as Mechanics['blundered'],

    hurried(state, mould, emit) {
      for (let index = 0; index < hurried.length; index++) hurried[index]?.(state, mould, emit as Emit<string>, others);
    },

    asked(state, customer, emit) {
      for (let index = 0; index < asked.length; index++) asked[index]?.(state, customer, emit as Emit<string>);
    },

    payPercent(state) {
      let percent = 100;
      for (let index = 0; index < pay.length; index++) percent = (pay[index] as Hook<'pay'>)(state, percent);
      return percent;
    },

    upgraded(rules, name) {
      const upgrade = mechanics.find((mechanic) => mechanic.name === name)?.upgrade;
      if (!upgrade) throw new RangeError(`"${name}" is for sale, but the rules list no such upgrade.`);
      return { ...rules, ...upgrade(rules) };
    },
  };
  return others;
}

/** One function that calls each of the hooks. */
function inTurn<Second>(hooks: readonly ((state: Stall, second: Second) => void)[]): (typeof hooks)[number] {
  return (state, second) => {
    for (let index = 0; index < hooks.length; index++) hooks[index]?.(state, second);
  };
}
