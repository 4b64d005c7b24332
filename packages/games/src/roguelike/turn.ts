import type { Emit } from '@out-of-order/engine';
import { enemiesAct } from './enemies.ts';
import { generateLevel } from './generate.ts';
import { columnOf } from './grid.ts';
import { canMove, manoeuvreFor } from './moves.ts';
import { offerOn } from './overtime/offers.ts';
import { PERKS, perkIndex } from './overtime/perks.ts';
import { splash } from './overtime/puddles.ts';
import { eat } from './snacks.ts';
import type { RoguelikeEvent, RoguelikeState } from './state.ts';
import { isSpent } from './state.ts';

/** Plays one legal move, and everything that follows before the player can move again. */
export function playMove(state: RoguelikeState, move: number, emit: Emit<RoguelikeEvent>): void {
  makeMove(state, move, emit);
  if (!isSpent(state)) {
    if (state.player === state.level.exit) takeLift(state, emit);
    else if (isTurnOver(state)) endTurn(state, emit);
  }
  if (isSpent(state)) emit('energy-ran-out');
}

/** Only in Overtime can a perk, or a woken machine, leave no way on in the middle of a turn. */
export function isTurnOver(state: RoguelikeState): boolean {
  return state.movesLeft === 0 || (state.rules.overtime !== undefined && !canMove(state));
}

/** The player's part of a move. */
export function makeMove(state: RoguelikeState, move: number, emit: Emit<RoguelikeEvent>): void {
  const { rules, level, player: from } = state;
  const { to, perk, perform } = manoeuvreFor(state, move) ?? { to: from };
  if (perk) emit('perk-used', perkIndex(rules, perk));
  perform?.(emit);
  state.player = to;
  state.energy--;
  state.movesLeft--;
  level.movesMade++;
  level.movesThisTurn++;
  level.furthestColumn = Math.max(level.furthestColumn, columnOf(rules, to));
  emit('player-moved', move, to);
  const stride = { move, hasSplashed: to !== from && splash(state, emit), hasEaten: eat(state, to, emit) };
  for (const each of state.perks)
    if (PERKS[each].afterMove?.(state, stride, emit)) emit('perk-used', perkIndex(rules, each));
  level.lastMove = move;
}

function takeLift(state: RoguelikeState, emit: Emit<RoguelikeEvent>): void {
  const { rules, seed } = state;
  state.level = generateLevel(rules, seed, state.level.number + 1);
  state.player = state.level.start;
  state.movesLeft = rules.movesPerTurn;
  state.offer = offerOn(rules, seed, state.level.number);
  emit('level-reached', state.level.number);
  for (const perk of state.perks) PERKS[perk].onArrival?.(state);
}

/** Only enemies can hem the player in. They attack in the end, so the passing always ends. */
function endTurn(state: RoguelikeState, emit: Emit<RoguelikeEvent>): void {
  enemiesAct(state, emit);
  while (!isSpent(state) && !canMove(state)) {
    emit('turn-passed');
    enemiesAct(state, emit);
  }
  state.movesLeft = state.rules.movesPerTurn;
  state.level.movesThisTurn = 0;
}
