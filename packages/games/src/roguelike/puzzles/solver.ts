// Finds the best score of a puzzle, by playing its own rules.
import { ignoreEvents } from '@out-of-order/engine';
import { distance } from '../grid.ts';
import { cloneForSearch, isOutOfEnergy } from '../night.ts';
import { puzzleSimulation } from './game.ts';
import { energyToBeHad, hasEscaped, type PuzzleState } from './state.ts';

export interface Solution {
  readonly score: number;
  readonly moves: readonly number[];
}

interface Line {
  readonly state: PuzzleState;
  readonly moves: readonly number[];
}

/**
 * The best way to the lift through positions that are `allowed`, if there is one. Lines are tried in the order of the
 * most that they could score, which no move raises, so the first to reach the lift cannot be beaten.
 */
export function solve(start: PuzzleState, isAllowed = (_state: PuzzleState) => true): Solution | undefined {
  const byHope: Line[][] = [];
  const seen = new Set<string>();
  const add = (line: Line): void => {
    const hope = mostThatCanBeScored(line.state);
    if (hope <= 0 || isOutOfEnergy(line.state) || !isAllowed(line.state)) return;
    byHope[hope] ??= [];
    byHope[hope].push(line);
  };
  add({ state: start, moves: [] });

  for (let hope = byHope.length - 1; hope > 0; hope--) {
    // The list grows while it is read.
    for (const { state, moves } of byHope[hope] ?? []) {
      if (hasEscaped(state)) return { score: state.energy, moves };
      const position = positionOf(state);
      if (seen.has(position)) continue;
      seen.add(position);
      for (const move of puzzleSimulation.legalMoves(state)) {
        const after = cloneForSearch(state);
        puzzleSimulation.step(after, move, ignoreEvents);
        add({ state: after, moves: [...moves, move] });
      }
    }
  }
  return undefined;
}

/** As if every treat that is left lay on a straight, safe walk to the lift. */
function mostThatCanBeScored(state: PuzzleState): number {
  const { rules, level, player, energy } = state;
  if (hasEscaped(state)) return energy;
  return energy + energyToBeHad(state) - rules.energyPerMove * distance(rules, player, level.exit);
}

/** All that decides what can happen next, apart from the energy. */
function positionOf({ level, player, movesLeft }: PuzzleState): string {
  const { enemies, taken, puddles, shelves, door, powerSwitch } = level;
  const machines = enemies.map(({ tile, stunnedFor, aim }) => `${tile} ${stunnedFor} ${aim}`);
  return [player, movesLeft, taken, machines, [...puddles].sort(), shelves, door?.isOpen, powerSwitch?.asleep].join(
    '|',
  );
}
