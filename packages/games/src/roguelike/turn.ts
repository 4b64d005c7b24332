import type { Emit } from '@out-of-order/engine';
import { enemiesAct } from './enemies.ts';
import { generateLevel } from './generate.ts';
import { columnOf, neighbour } from './grid.ts';
import { openMoves } from './obstacles.ts';
import { isSpent, isTaken, type RoguelikeEvent, type RoguelikeState } from './state.ts';

/** Plays one open move, and everything that follows before the player can move again. */
export function playMove(state: RoguelikeState, move: number, emit: Emit<RoguelikeEvent>): void {
  walk(state, move, emit);
  if (!isSpent(state)) {
    if (state.player === state.level.exit) takeLift(state, emit);
    else if (state.movesLeft === 0) endTurn(state, emit);
  }
  if (isSpent(state)) emit('energy-ran-out');
}

function walk(state: RoguelikeState, move: number, emit: Emit<RoguelikeEvent>): void {
  const { rules, level } = state;
  state.player = neighbour(rules, state.player, move);
  state.energy--;
  state.movesLeft--;
  level.movesMade++;
  level.furthestColumn = Math.max(level.furthestColumn, columnOf(rules, state.player));
  emit('player-moved', move, state.player);

  const index = level.snacks.findIndex(({ tile }) => tile === state.player);
  const snack = index < 0 || isTaken(level, index) ? undefined : level.snacks[index];
  if (!snack) return;
  level.taken |= 1 << index;
  state.energy += rules.snacks.gain[snack.kind];
  emit('snack-taken', index, rules.snacks.gain[snack.kind]);
}

function takeLift(state: RoguelikeState, emit: Emit<RoguelikeEvent>): void {
  state.level = generateLevel(state.rules, state.seed, state.level.number + 1);
  state.player = state.level.start;
  state.movesLeft = state.rules.movesPerTurn;
  emit('level-reached', state.level.number);
}

/** Only enemies can hem the player in, and only between turns. They then attack, so the passing always ends. */
function endTurn(state: RoguelikeState, emit: Emit<RoguelikeEvent>): void {
  enemiesAct(state, emit);
  while (!isSpent(state) && openMoves(state).length === 0) {
    emit('turn-passed');
    enemiesAct(state, emit);
  }
  state.movesLeft = state.rules.movesPerTurn;
}
