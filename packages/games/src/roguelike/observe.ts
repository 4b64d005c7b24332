import { addSights, inputsFrom } from '@out-of-order/engine';
import { type RoguelikeState, simulation } from './arcade.ts';
import { forecastMoves, forecastSteps } from './forecast.ts';
import { MOVES, neighbour } from './grid.ts';
import { copier, lineOfFire } from './mechanics/copier.ts';
import { moveCost } from './mechanics/fatigue.ts';
import { CHOOSE } from './mechanics/offers.ts';
import { obstacleAt } from './night.ts';
import type { RoguelikeObservation } from './observation.ts';
import { forecastPuzzleMoves, forecastPuzzleSteps } from './puzzles/forecast.ts';
import { puzzleSimulation } from './puzzles/game.ts';
import { isPuzzleState } from './puzzles/state.ts';
import { SIGHTS } from './sights.ts';

export const INPUTS: readonly number[] = [...MOVES, ...inputsFrom(CHOOSE, 4)];

const OBSTACLES = { edge: "the floor's edge", wall: 'a wall', enemy: 'a machine' } as const;

export function whyRefused(state: RoguelikeState, input: number): string {
  if (!isPuzzleState(state) && simulation.isPrompting(state)) return 'the offer of perks must be answered first';
  if (!MOVES.includes(input)) return INPUTS.includes(input) ? 'no perk is on offer' : 'it is not a move';
  return `it is blocked by ${OBSTACLES[obstacleAt(state.level, neighbour(state.rules, state.player, input)) ?? 'wall']}`;
}

export function observe(state: RoguelikeState): RoguelikeObservation {
  const { level, rules } = state;
  const isPuzzle = isPuzzleState(state);
  const steps = level.enemies.length === 0 ? [] : isPuzzle ? forecastPuzzleSteps(state) : forecastSteps(state);
  const forecasts = isPuzzle ? forecastPuzzleMoves(state) : forecastMoves(state);
  const inEveryRun: RoguelikeObservation = {
    floor: drawFloor(state),
    level: level.number,
    player: state.player,
    exit: level.exit,
    energy: Math.max(0, state.energy),
    moveCost: moveCost(state),
    movesLeft: state.movesLeft,
    enemies: level.enemies.map(({ kind, tile, stunnedFor, aim }, index) => ({
      kind,
      tile,
      damage: rules.enemies.damage[kind],
      stunnedFor,
      aim: kind === copier.name ? aim : null,
      next: steps[index] ?? null,
    })),
    threats: threatsIn(state),
    moves: forecasts.map(({ move, to, change, endsTurn, damage, worstDamage, hemmedIn, fatal }) => ({
      input: move,
      to,
      change,
      endsTurn,
      damage,
      worstDamage,
      hemmedIn,
      fatal,
    })),
  };
  return addSights(inEveryRun, SIGHTS, state);
}

function drawFloor({ level: { walls }, rules: { columns } }: RoguelikeState): string[] {
  const rows: string[] = [];
  for (let first = 0; first < walls.length; first += columns) {
    let row = '';
    for (let tile = first; tile < first + columns; tile++) row += walls[tile] === 1 ? '#' : '.';
    rows.push(row);
  }
  return rows;
}

/** Only the tiles in a machine's reach are weighed, since a large floor has hundreds of others. */
function threatsIn(state: RoguelikeState): RoguelikeObservation['threats'] {
  const { level, rules } = state;
  const { damageAt } = isPuzzleState(state) ? puzzleSimulation : simulation;
  const inReach = level.enemies.flatMap((enemy) =>
    enemy.kind === copier.name ? lineOfFire(state, enemy) : MOVES.map((move) => neighbour(rules, enemy.tile, move)),
  );
  return [...new Set(inReach)]
    .filter((tile) => level.walls[tile] === 0)
    .sort((a, b) => a - b)
    .map((tile) => ({ tile, damage: damageAt(state, tile) }))
    .filter(({ damage }) => damage > 0);
}
