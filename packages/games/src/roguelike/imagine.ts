import type { Enemy, RoguelikeState } from './state.ts';

/** A state on which moves can be tried. It copies only what a move can change, field by field, since bots make millions. */
export function imagine({
  rules,
  seed,
  level,
  player,
  energy,
  movesLeft,
  perks,
  offer,
}: RoguelikeState): RoguelikeState {
  const {
    number,
    walls,
    start,
    exit,
    snacks,
    puddles,
    vending,
    taken,
    furthestColumn,
    movesMade,
    movesThisTurn,
    lastMove,
  } = level;
  const mayChangeEnemies = movesLeft === 1 || rules.overtime !== undefined;
  const enemies = mayChangeEnemies ? level.enemies.map(copyEnemy) : level.enemies;
  const sidestepStream = { key: level.sidestepStream.key, drawn: level.sidestepStream.drawn };
  return {
    rules,
    seed,
    level: {
      number,
      walls,
      start,
      exit,
      snacks,
      enemies,
      puddles,
      vending,
      sidestepStream,
      taken,
      furthestColumn,
      movesMade,
      movesThisTurn,
      lastMove,
    },
    player,
    energy,
    movesLeft,
    perks,
    offer,
  };
}

function copyEnemy({ kind, tile, stunnedFor, aim }: Enemy): Enemy {
  return { kind, tile, stunnedFor, aim };
}
