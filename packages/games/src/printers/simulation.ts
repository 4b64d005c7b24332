// The step function. It moves the players and calls the mechanics' hooks, and knows no mechanic by name.
import { addPiece, compileMechanics, type Emit, hooksOf, inputOfSeat, inputsFromSeat } from '@out-of-order/engine';
import { generateFloorPlan } from './floor-generator.ts';
import { DIRECTIONS, headingOf, NONE } from './inputs.ts';
import type { AnyMechanic } from './mechanic.ts';
import { isOnFreeFloor, LONGEST_STRIDE, walk } from './movement.ts';
import { createOffice, type Office, type OfficeRules, type Player, playerSpeed } from './office.ts';

type HookName = 'steer' | 'blocks' | 'moved';

interface Hook<Name extends HookName> {
  /** Its mechanic's bit in `Office.asleep`. */
  readonly bit: number;
  readonly call: NonNullable<AnyMechanic[Name]>;
}

type Hooks = { readonly [Name in HookName]: readonly Hook<Name>[] } & {
  readonly mechanics: readonly AnyMechanic[];
  readonly inputBits: number;
  /** By their mechanics' places in the list. `stepBits` has the bit of each one that is there. */
  readonly steps: readonly AnyMechanic['step'][];
  readonly stepBits: number;
  readonly writtenOut: WrittenOutStep['step'] | undefined;
  readonly score: AnyMechanic['score'];
};

/** A quicker way to call the `step` of each mechanic that is awake, for one list of mechanics. */
export interface WrittenOutStep {
  readonly mechanics: readonly AnyMechanic[];
  step(state: Office, emit: Emit<string>): void;
}

export interface Simulation {
  start(rules: OfficeRules, run: { readonly seed: number; readonly daily: boolean }): Office;
  allows(state: Office, input: number): boolean;
  step(state: Office, input: number, emit: Emit<string>): void;
  score(state: Office): number;
  brokenInvariants(state: Office): string[];
}

/** Plays any rules whose mechanics are among `known`. */
export function createSimulation(known: readonly AnyMechanic[], writtenOut?: WrittenOutStep): Simulation {
  const hooksFor = compileMechanics(
    known,
    (mechanics): Hooks => ({
      mechanics,
      inputBits: hooksOf(mechanics, 'inputBits').reduce((all, bits) => all | bits, 0),
      steer: hooksWithBits(mechanics, 'steer'),
      blocks: hooksWithBits(mechanics, 'blocks'),
      moved: hooksWithBits(mechanics, 'moved'),
      steps: mechanics.map(({ step }) => step),
      stepBits: mechanics.reduce((all, { step }, index) => (step ? all | (1 << index) : all), 0),
      writtenOut: writtenOut && isSameList(mechanics, writtenOut.mechanics) ? writtenOut.step : undefined,
      score: hooksOf(mechanics, 'score')[0],
    }),
  );

  return {
    start(rules, { seed, daily }) {
      const generator = daily ? rules.dailyFloor : undefined;
      const state = createOffice(generator ? { ...rules, floorPlan: generateFloorPlan(generator, seed) } : rules);
      for (const { start } of hooksFor(rules.mechanics).mechanics) addPiece(state, start?.(state, seed));
      return state;
    },

    allows({ rules }, input) {
      const { inputBits } = hooksFor(rules.mechanics);
      for (let seat = 0; seat < rules.seats; seat++) {
        if (!headingOf(inputOfSeat(input, seat) & ~inputBits)) return false;
      }
      return (input | 0) === input && inputsFromSeat(input, rules.seats) === 0;
    },

    step(state, input, emit) {
      const { players } = state;
      const hooks = hooksFor(state.rules.mechanics);
      state.step++;
      for (let seat = 0; seat < players.length; seat++)
        movePlayer(state, hooks, players[seat] as Player, inputOfSeat(input, seat), emit);
      if (hooks.writtenOut) hooks.writtenOut(state, emit);
      else stepMechanics(state, hooks, emit);
    },

    score: (state) => hooksFor(state.rules.mechanics).score?.(state) ?? state.step,

    brokenInvariants(state) {
      const { players, rules } = state;
      const invariants = [
        {
          'players are on free floor': players.every((player) => isOnFreeFloor(state, player)),
          'no stride is too long': players.every(({ stride }) => stride.speed < LONGEST_STRIDE),
          'the tally of printers is true': (['sputtering', 'broken'] as const).every(
            (counted) => state.tally[counted] === state.printers.filter(({ status }) => status === counted).length,
          ),
          'a slowdown never deepens': players.every(
            ({ slowedFor }) => slowedFor >= 0 && slowedFor <= rules.player.slowedFor,
          ),
        },
        ...hooksOf(hooksFor(rules.mechanics).mechanics, 'invariants').map((invariantsOf) => invariantsOf(state)),
      ];
      return invariants.flatMap(Object.entries).flatMap(([statement, holds]) => (holds ? [] : [statement]));
    },
  };
}

function isSameList(some: readonly AnyMechanic[], others: readonly AnyMechanic[]): boolean {
  return some.length === others.length && some.every((mechanic, place) => mechanic === others[place]);
}

function hooksWithBits<Name extends HookName>(mechanics: readonly AnyMechanic[], name: Name): Hook<Name>[] {
  return mechanics.flatMap(({ [name]: call }, index) => (call ? [{ bit: 1 << index, call }] : []));
}

/** Goes straight from one mechanic that is awake to the next. One may wake a later one, so `asleep` is read each time. */
function stepMechanics(state: Office, { steps, stepBits }: Hooks, emit: Emit<string>): void {
  for (let toCome = stepBits; toCome & ~state.asleep; ) {
    const index = lowestBitOf(toCome & ~state.asleep);
    toCome &= ~0 << (index + 1);
    steps[index]?.(state, emit);
  }
}

function lowestBitOf(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

// The loops here and in the mechanics' steps use an index, which is measurably quicker than an iterator.
function movePlayer(state: Office, hooks: Hooks, player: Player, input: number, emit: Emit<string>): void {
  const { steer, blocks, moved } = hooks;
  const { stride, x, z } = player;
  stride.direction = input & DIRECTIONS;
  stride.speed = playerSpeed(state.rules, player);
  for (let index = 0; index < steer.length; index++) {
    const { bit, call } = steer[index] as Hook<'steer'>;
    if (!(state.asleep & bit)) call(state, player, input, emit);
  }
  if (player.slowedFor > 0) player.slowedFor--;
  if (player.heldFor > 0) {
    player.heldFor--;
    stride.direction = NONE;
  }

  const heading = headingOf(stride.direction);
  if (heading && stride.direction !== NONE) {
    player.facing = stride.direction;
    walk(player, heading, stride.speed, state.floor, state.rules);
    let isBlocked = false;
    for (let index = 0; index < blocks.length; index++) {
      const { bit, call } = blocks[index] as Hook<'blocks'>;
      if (!(state.asleep & bit) && call(state, player, x, z, emit)) isBlocked = true;
    }
    if (isBlocked) {
      player.x = x;
      player.z = z;
    }
  }
  for (let index = 0; index < moved.length; index++) {
    const { bit, call } = moved[index] as Hook<'moved'>;
    if (!(state.asleep & bit)) call(state, player, x, z);
  }
}
