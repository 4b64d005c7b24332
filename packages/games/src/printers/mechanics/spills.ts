// A broken printer leaks a round pool of ink, which slows whoever wades through it, and dries once the printer is fixed.
import type { EmitOf } from '@out-of-order/engine';
import { centreOf, isOpen, isShorterThan, isWithin, marksOf, type Point, TILE } from '../floor.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Office, Printer } from '../office.ts';

export interface SpillFigures {
  readonly spills: {
    /** From the middle of the printer, which hides the ink until it has been broken for a while. */
    readonly widestRadius: number;
    /** How fast the radius grows, and how fast it shrinks. */
    readonly spreadingSpeed: number;
    readonly dryingSpeed: number;
    /** A wader's share of their walking speed. */
    readonly wadingPercent: number;
    /** The symbols of tiles that stand above the ink, as belts do. */
    readonly runsUnder?: string;
  };
}

export interface SpillPiece {
  readonly spills: {
    /** By printer. */
    readonly radii: number[];
    /** By seat. */
    readonly isWading: boolean[];
    /** By tile: 1 where the ink runs under it. */
    readonly raised: Uint8Array;
    isAnyWet: boolean;
  };
}

export interface SpillEvents {
  /** The ink has come out from under the printer. */
  'spill-began': [printer: number];
  'spill-dried': [printer: number];
  'spill-entered': [printer: number, seat: number];
}

type State = Office<SpillFigures> & SpillPiece;

/** A smaller spill is all under its printer. */
const HIDDEN_RADIUS = TILE >> 1;

/** It is listed before the dash, which then skims over the ink. */
export const spills: Mechanic<SpillFigures, SpillPiece, SpillEvents> = {
  name: 'spills',

  floorProblems: ({ spills: { spreadingSpeed, dryingSpeed, wadingPercent } }) =>
    Math.min(spreadingSpeed, dryingSpeed, wadingPercent) >= 1
      ? []
      : ['A spill must spread, dry and let people through.'],

  start({ floor, printers, players, rules }) {
    const raised = new Uint8Array(floor.columns * floor.rows);
    for (const { tile } of marksOf(floor, rules.spills.runsUnder ?? '')) raised[tile] = 1;
    return { spills: { radii: printers.map(() => 0), isWading: players.map(() => false), raised, isAnyWet: false } };
  },

  steer(state, player, _input, emit) {
    const { isWading } = state.spills;
    const { seat, stride, walkingSpeed } = player;
    const printer = spillAt(state, player);
    if (printer !== undefined) {
      if (!isWading[seat]) emit('spill-entered', printer, seat);
      // It does not add to an intern's slowdown, since the two together would be close to standing still.
      stride.speed = Math.min(stride.speed, ((walkingSpeed * state.rules.spills.wadingPercent) / 100) | 0);
    }
    isWading[seat] = printer !== undefined;
  },

  step(state, emit) {
    if (state.tally.broken > 0 || state.spills.isAnyWet) flow(state, emit);
  },

  invariants: ({ spills: { radii }, rules }) => ({
    'a spill stays within its mark': radii.every((radius) => radius >= 0 && radius <= rules.spills.widestRadius),
  }),

  advice: {
    layout: (state) => state.spills.radii.map(wholeTilesOf).join(''),
    crossing({ floor, printers, rules, spills: { radii, raised } }, tile) {
      const centre = centreOf(floor, tile);
      const isWet = printers.some((printer, index) => {
        const rings = wholeTilesOf(radii[index] ?? 0);
        return rings > 0 && isWithin(printer, centre.x, centre.z, rings * TILE + (TILE >> 1));
      });
      return isWet && isOpen(floor, centre) && !raised[tile] ? 100 / rules.spills.wadingPercent : undefined;
    },
  },
};

/** The first printer whose ink a body stands in. */
export function spillAt(state: State, { x, z }: Readonly<Point>): number | undefined {
  const { printers } = state;
  const { radii, isAnyWet } = state.spills;
  if (!isAnyWet) return undefined;
  for (let index = 0; index < printers.length; index++) {
    const printer = printers[index] as Printer;
    if (isShorterThan(x - printer.x, z - printer.z, radii[index] as number))
      return hasFootRaised(state, x, z) ? undefined : index;
  }
  return undefined;
}

/** One foot is enough. Otherwise a belt would push a wader off its end faster than they could step on. */
function hasFootRaised({ floor, rules, spills: { raised } }: State, x: number, z: number): boolean {
  const foot = rules.bodyRadius - 1;
  for (let row = ((z - foot) / TILE) | 0; row * TILE <= z + foot; row++) {
    for (let column = ((x - foot) / TILE) | 0; column * TILE <= x + foot; column++)
      if (raised[row * floor.columns + column]) return true;
  }
  return false;
}

function flow({ printers, rules, spills: pools }: State, emit: EmitOf<SpillEvents>): void {
  const { widestRadius, spreadingSpeed, dryingSpeed } = rules.spills;
  pools.isAnyWet = false;
  for (let index = 0; index < printers.length; index++) {
    const before = pools.radii[index] as number;
    const isLeaking = (printers[index] as Printer).status === 'broken';
    if (!isLeaking && before === 0) continue;
    const radius = isLeaking ? Math.min(widestRadius, before + spreadingSpeed) : Math.max(0, before - dryingSpeed);
    pools.radii[index] = radius;
    pools.isAnyWet ||= radius > 0;
    if (before <= HIDDEN_RADIUS && radius > HIDDEN_RADIUS) emit('spill-began', index);
    if (before > HIDDEN_RADIUS && radius <= HIDDEN_RADIUS) emit('spill-dried', index);
  }
}

/** Bots judge a spill to the tile, so that they need not plan afresh on every step that it grows. */
function wholeTilesOf(radius: number): number {
  return (radius / TILE) | 0;
}
