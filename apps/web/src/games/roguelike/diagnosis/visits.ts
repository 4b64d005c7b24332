// Reads a run into what happened on each floor.
import type { Level, RoguelikeEvent, RoguelikeState, Rules } from '@out-of-order/games/roguelike';
import { distance, moveCost } from '@out-of-order/games/roguelike';
import type { PlayedStep } from '../../../play/diagnosis.ts';

/** With a machine this near, a step out of the way is a dodge. */
const DODGING_RANGE = 3;

export interface Move {
  /** How many steps had been played before it. */
  readonly step: number;
  readonly from: number;
  readonly to: number;
  /** From snacks and vending machines. */
  readonly gained: number;
  /** Never more than there was to take. */
  readonly lostToMachines: number;
  readonly lostToPuddles: number;
  readonly wasHemmedIn: boolean;
  readonly isDodge: boolean;
}

/** The player's time on one floor. */
export interface Visit {
  readonly rules: Rules;
  /** As it was left. */
  readonly level: Level;
  readonly moveCost: number;
  readonly moves: Move[];
}

export interface Night {
  readonly visits: readonly Visit[];
  readonly last: RoguelikeState;
}

export function readNight(steps: Iterable<PlayedStep<RoguelikeState, RoguelikeEvent>>): Night | undefined {
  const visits: Visit[] = [];
  let last: RoguelikeState | undefined;
  let before = { from: 0, isDodge: false };
  for (const { step, state, events } of steps) {
    const { rules, level, player, energy } = state;
    const total = (...names: RoguelikeEvent[]): number =>
      events.reduce((sum, { event, amount }) => (names.includes(event) ? sum + amount : sum), 0);
    const moved = events.find(({ event }) => event === 'player-moved');
    if (moved) {
      visits.at(-1)?.moves.push({
        ...before,
        step: step - 1,
        to: moved.amount,
        gained: total('snack-taken', 'machine-vended'),
        lostToMachines: Math.max(0, total('enemy-attacked') + Math.min(0, energy)),
        lostToPuddles: total('puddle-splashed'),
        wasHemmedIn: events.some(({ event }) => event === 'turn-passed'),
      });
    }
    if (visits.at(-1)?.level !== level) visits.push({ rules, level, moveCost: moveCost(state), moves: [] });
    before = {
      from: player,
      isDodge: level.enemies.some(({ tile }) => distance(rules, tile, player) <= DODGING_RANGE),
    };
    last = state;
  }
  return last && { visits, last };
}
