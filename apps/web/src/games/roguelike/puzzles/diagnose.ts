import type { PuzzleEvent, PuzzleState } from '@out-of-order/games/roguelike';
import { energyToBeHad, hasEscaped } from '@out-of-order/games/roguelike';
import type { Diagnosis, PlayedStep } from '../../../play/diagnosis.ts';
import { words } from './words.ts';

/** Says where the energy went, and never where to go. The best way through every puzzle takes all, and loses nothing. */
export function diagnose(steps: Iterable<PlayedStep<PuzzleState, PuzzleEvent>>, best: number): Diagnosis | undefined {
  const losses: { step: number; energy: number }[] = [];
  let last: PuzzleState | undefined;
  for (const { step, state, events } of steps) {
    last = state;
    for (const { event, amount } of events)
      if (event === 'enemy-attacked' || event === 'puddle-splashed') losses.push({ step, energy: amount });
  }
  const lost = losses.reduce((sum, { energy }) => sum + energy, 0);
  if (losses[0]) return { text: words.faults.hurt(lost), step: losses[0].step };
  if (!last || !hasEscaped(last) || last.energy >= best) return undefined;
  const left = energyToBeHad(last);
  const extraMoves = (best - last.energy) / last.rules.energyPerMove;
  return { text: left > 0 ? words.faults.leftBehind(left) : words.faults.longWay(extraMoves), step: 0 };
}
