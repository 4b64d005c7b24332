// What can be seen of each mechanic, in the arcade and in the puzzles.
import { ADDS_NOTHING, type Sight } from '@out-of-order/engine';
import type { Mechanic } from './mechanic.ts';
import { breakFree } from './mechanics/break-free.ts';
import { rations, roster } from './mechanics/budget.ts';
import { chasers, shredder, vacuum } from './mechanics/chasers.ts';
import { cooler, puddleCost, puddles } from './mechanics/cooler.ts';
import { copier } from './mechanics/copier.ts';
import { fatigue } from './mechanics/fatigue.ts';
import { CHOOSE, offers } from './mechanics/offers.ts';
import * as perks from './mechanics/perks.ts';
import { snacks } from './mechanics/snacks.ts';
import { canVend, vending } from './mechanics/vending.ts';
import { isTaken, type Night } from './night.ts';
import type { RoguelikeObservation } from './observation.ts';
import { badgeDoor } from './puzzles/mechanics/badge-door.ts';
import { homing } from './puzzles/mechanics/homing.ts';
import { lastLift } from './puzzles/mechanics/last-lift.ts';
import { powerSwitch } from './puzzles/mechanics/power-switch.ts';
import { shelves } from './puzzles/mechanics/shelves.ts';

type NamedSight = readonly [mechanic: string, sight: Sight<Night, RoguelikeObservation>];

/** A sight is called only in a run that lists its mechanic, so it can count on that one's figures and pieces. */
function sightOf<Figures, LevelPieces, Events, RunPieces>(
  { name }: Mechanic<Figures, LevelPieces, Events, RunPieces>,
  sight: Sight<Night<Figures, LevelPieces> & RunPieces, RoguelikeObservation>,
): NamedSight {
  return [name, sight as NamedSight[1]];
}

const AMONG_ENEMIES = [chasers, vacuum, shredder, cooler, copier, roster];
const IN_FORECASTS = [breakFree, fatigue, homing, lastLift];

export const SIGHTS: ReadonlyMap<string, NamedSight[1]> = new Map([
  ...[...AMONG_ENEMIES, ...IN_FORECASTS, ...Object.values(perks), rations].map(
    ({ name }): NamedSight => [name, ADDS_NOTHING],
  ),

  sightOf(snacks, ({ level, rules }) => ({
    snacks: level.snacks
      .filter((_, bit) => !isTaken(level, bit))
      .map(({ kind, tile }) => ({ kind, tile, gain: rules.snacks.gain[kind] })),
  })),

  sightOf(puddles, (state) => ({ puddles: state.level.puddles.map((tile) => ({ tile, cost: puddleCost(state) })) })),

  sightOf(vending, ({ level }) => {
    if (!level.vending || !canVend(level, level.vending.tile)) return { vending: null };
    const { tile, gain, docks } = level.vending;
    return { vending: { tile, gain, docks: [...docks] } };
  }),

  sightOf(offers, (state) => ({
    perks: [...state.perks],
    offer: state.offer.map((perk, place) => ({ input: CHOOSE + place, perk })),
  })),

  sightOf(shelves, ({ level }) => ({ shelves: [...level.shelves] })),

  sightOf(badgeDoor, ({ level: { door } }) => ({
    door: door ? { tile: door.tile, plate: door.plate, isOpen: door.isOpen } : null,
  })),

  sightOf(powerSwitch, ({ level: { powerSwitch: own } }) => ({
    powerSwitch: own ? { tile: own.tile, asleep: own.asleep } : null,
  })),
]);
