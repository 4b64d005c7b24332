import { cheapest } from '@out-of-order/engine';
import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import type { Diagnosis, PlayedStep } from '../../../play/diagnosis.ts';
import { wayTo } from '../moves.ts';
import { FAULTS, type Fault, type Waste } from './faults.ts';
import { type Night, readNight } from './visits.ts';
import { words } from './words.ts';

/** Less than a cup of coffee is not worth a reproach. */
const LEAST_WASTE = 4;

/** Names the fault that cost most energy over the night, and the floor on which it was worst. */
export function diagnose(steps: Iterable<PlayedStep<RoguelikeState, RoguelikeEvent>>): Diagnosis | undefined {
  const night = readNight(steps);
  if (!night) return undefined;
  const charges = (Object.keys(FAULTS) as Fault[]).flatMap((fault) => chargeFor(fault, night) ?? []);
  const costliest = cheapest(charges, ({ energy }) => -energy);
  return costliest ? { text: costliest.text, step: costliest.step } : howItEnded(night);
}

function chargeFor(fault: Fault, { visits }: Night): (Diagnosis & Waste) | undefined {
  const floors = visits.map((visit) => {
    const wastes = FAULTS[fault](visit).filter(({ energy }) => energy > 0);
    return { floor: visit.level.number, energy: energyOf(wastes), step: Math.min(...wastes.map(({ step }) => step)) };
  });
  const energy = energyOf(floors);
  const worst = cheapest(floors, (floor) => -floor.energy);
  if (!worst || energy < LEAST_WASTE) return undefined;
  const where = worst.energy === energy ? words.allOn(worst.floor) : words.partOn(worst.floor, worst.energy);
  return { text: words.faults[fault](energy) + where, step: worst.step, energy };
}

/** For a night with no waste to speak of. */
function howItEnded({ visits, last }: Night): Diagnosis | undefined {
  const step = visits.findLast(({ moves }) => moves.length > 0)?.moves.at(-1)?.step;
  if (step === undefined) return undefined;
  const away = wayTo(last, last.level.exit)(last.player);
  if (last.energy > 0) return { text: words.gaveUp(last.energy, away), step };
  return { text: away > 0 ? words.fellShort(away) : words.fellOnExit, step };
}

function energyOf(wastes: readonly Waste[]): number {
  return wastes.reduce((sum, { energy }) => sum + energy, 0);
}
