// The ways to waste energy on a floor. Each is priced in energy, so that they can be compared.
import { cheapest } from '@out-of-order/engine';
import { isTaken } from '@out-of-order/games/roguelike';
import { wayTo } from '../moves.ts';
import type { Move, Visit } from './visits.ts';

export interface Waste {
  /** How many steps had been played when it began. */
  readonly step: number;
  readonly energy: number;
}

/** The moves between one meal and the next, or the end of the visit. */
interface Leg {
  readonly moves: readonly Move[];
  readonly first: Move;
  readonly last: Move;
}

export const FAULTS = {
  hemmedIn: ({ moves }) => moves.filter(({ wasHemmedIn }) => wasHemmedIn).map(hitsOf),
  hits: ({ moves }) => moves.filter(({ wasHemmedIn }) => !wasHemmedIn).map(hitsOf),
  puddles: ({ moves }) => moves.map(({ step, lostToPuddles }) => ({ step, energy: lostToPuddles })),
  snacksLeft,
  detours,
  wandering,
} satisfies Record<string, (visit: Visit) => Waste[]>;

export type Fault = keyof typeof FAULTS;

function hitsOf({ step, lostToMachines }: Move): Waste {
  return { step, energy: lostToMachines };
}

/** What each snack would have given, less the walk there and back. Only a floor that was left leaves any behind. */
function snacksLeft(visit: Visit): Waste[] {
  const { rules, level, moves } = visit;
  if (moves.at(-1)?.to !== level.exit) return [];
  return level.snacks.flatMap(({ kind, tile }, index) => {
    if (isTaken(level, index)) return [];
    const way = wayTo(visit, tile);
    const nearest = cheapest(moves, ({ from }) => way(from));
    if (!nearest) return [];
    return { step: nearest.step, energy: rules.snacks.gain[kind] - 2 * way(nearest.from) * visit.moveCost };
  });
}

/** What a snack took in extra moves, beyond what it gave. */
function detours(visit: Visit): Waste[] {
  const { level } = visit;
  const legs = legsOf(visit);
  return legs.flatMap(({ first, last }, index) => {
    if (last.gained === 0) return [];
    const next = legs[index + 1]?.last;
    const [toMeal, onwards] = [wayTo(visit, last.to), wayTo(visit, next?.gained ? next.to : level.exit)];
    const extraMoves = toMeal(first.from) + onwards(last.to) - onwards(first.from);
    return { step: first.step, energy: extraMoves * visit.moveCost - last.gained };
  });
}

/** Each move away from where a leg ended, with no machine to dodge, and the move back. */
function wandering(visit: Visit): Waste[] {
  return legsOf(visit).flatMap(({ moves, first, last }) => {
    const way = wayTo(visit, last.to);
    const strays = moves.filter(({ from, to, isDodge }) => !isDodge && way(to) > way(from));
    // A perk's short cut can lead away by the walk round the cabinets, and still save moves.
    const extraMoves = Math.min(2 * strays.length, moves.length - way(first.from));
    return strays[0] ? { step: strays[0].step, energy: extraMoves * visit.moveCost } : [];
  });
}

function legsOf({ moves }: Visit): Leg[] {
  const legs: Leg[] = [];
  let start = 0;
  moves.forEach((last, index) => {
    if (last.gained === 0 && index < moves.length - 1) return;
    legs.push({ moves: moves.slice(start, index + 1), first: moves[start] ?? last, last });
    start = index + 1;
  });
  return legs;
}
