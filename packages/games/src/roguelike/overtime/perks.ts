import type { Emit } from '@out-of-order/engine';
import { DOWN, distance, MOVES, NOWHERE, neighbour, UP } from '../grid.ts';
import type { Manoeuvre } from '../moves.ts';
import { enemyAt, obstacleAt } from '../obstacles.ts';
import type { Rules } from '../rules.ts';
import { eat } from '../snacks.ts';
import type { Enemy, Level, RoguelikeEvent, RoguelikeState } from '../state.ts';
import type { PerkName } from './rules.ts';

/** What a move has just done. */
interface Stride {
  readonly move: number;
  /** Whether there was a snack on the tile reached. */
  readonly hasEaten: boolean;
  readonly hasSplashed: boolean;
}

/** A perk is whichever of these it needs. */
interface Perk {
  /** Gives a use to a move that is blocked by whatever is `ahead`. */
  open?(state: RoguelikeState, move: number, ahead: number): Manoeuvre | undefined;
  /** Says whether it did anything. */
  afterMove?(state: RoguelikeState, stride: Stride, emit: Emit<RoguelikeEvent>): boolean;
  afterHit?(state: RoguelikeState, enemy: Enemy, emit: Emit<RoguelikeEvent>): void;
  onArrival?(state: RoguelikeState): void;
  /** What is left of a hit on a player who stands on `tile`. */
  soften?(state: RoguelikeState, tile: number, damage: number): number;
}

const SHOCKED_TURNS = 3;
const CRUMBS = { reach: 2, turns: 2 } as const;

export const PERKS: Readonly<Record<PerkName, Perk>> = {
  shove: {
    open({ rules, level }, move, ahead) {
      const enemy = enemyAt(level, ahead);
      const behind = neighbour(rules, ahead, move);
      if (!enemy || level.walls[ahead] === 1 || obstacleAt(level, behind)) return undefined;
      return { to: ahead, perform: (emit) => displace(level, enemy, behind, emit) };
    },
  },
  swap: {
    open({ level, player }, _move, ahead) {
      const enemy = enemyAt(level, ahead);
      return enemy?.kind === 'vacuum'
        ? { to: ahead, perform: (emit) => displace(level, enemy, player, emit) }
        : undefined;
    },
  },
  static: { afterHit: ({ level }, enemy, emit) => stun(level, enemy, SHOCKED_TURNS, emit) },
  vault: {
    open({ rules, level }, move, ahead) {
      const beyond = neighbour(rules, ahead, move);
      return level.walls[ahead] === 1 && !obstacleAt(level, beyond) ? { to: beyond } : undefined;
    },
  },
  'long-arms': {
    afterMove(state, _stride, emit) {
      const beside = MOVES.map((move) => neighbour(state.rules, state.player, move));
      return beside.filter((tile) => !obstacleAt(state.level, tile) && eat(state, tile, emit)).length > 0;
    },
  },
  ledge: {
    open({ rules, level, player }, move, ahead) {
      const across = player + (move === UP ? 1 : -1) * (rules.rows - 1) * rules.columns;
      return ahead === NOWHERE && (move === UP || move === DOWN) && !obstacleAt(level, across)
        ? { to: across }
        : undefined;
    },
  },
  'head-start': {
    onArrival(state) {
      state.movesLeft += 2;
    },
  },
  glide: {
    afterMove(state, { move }) {
      const isStraightOn = move === state.level.lastMove && state.level.movesThisTurn === 2;
      state.movesLeft += Number(isStraightOn);
      return isStraightOn;
    },
  },
  'sugar-rush': {
    afterMove(state, { hasEaten }) {
      state.movesLeft += Number(hasEaten);
      return hasEaten;
    },
  },
  crumbs: {
    afterMove({ rules, level, player }, { hasEaten }, emit) {
      const near = hasEaten ? level.enemies.filter(({ tile }) => distance(rules, tile, player) <= CRUMBS.reach) : [];
      for (const enemy of near) stun(level, enemy, CRUMBS.turns, emit);
      return near.length > 0;
    },
  },
  wellies: {
    afterMove(state, { hasSplashed }) {
      state.movesLeft += Number(hasSplashed);
      return hasSplashed;
    },
  },
  cover: {
    soften: ({ rules, level }, tile, damage) =>
      MOVES.some((move) => level.walls[neighbour(rules, tile, move)] === 1) ? Math.ceil(damage / 2) : damage,
  },
};

export function perkIndex({ overtime }: Rules, perk: PerkName): number {
  return overtime?.perks.indexOf(perk) ?? -1;
}

/** It loses its next turn too. */
function displace(level: Level, enemy: Enemy, to: number, emit: Emit<RoguelikeEvent>): void {
  enemy.tile = to;
  emit('enemy-displaced', level.enemies.indexOf(enemy), to);
  stun(level, enemy, 1, emit);
}

function stun(level: Level, enemy: Enemy, turns: number, emit: Emit<RoguelikeEvent>): void {
  enemy.stunnedFor = Math.max(enemy.stunnedFor, turns);
  emit('enemy-stunned', level.enemies.indexOf(enemy), turns);
}
