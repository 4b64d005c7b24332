// The perks. Each finds its figures in the rules under its own name.
import type { EmitOf } from '@out-of-order/engine';
import { DOWN, distance, MOVES, NOWHERE, neighbour, UP } from '../grid.ts';
import { type Enemy, enemyAt, type Level, type Night, obstacleAt } from '../night.ts';
import type { PuddlePiece } from './cooler.ts';
import { definePerk } from './offers.ts';
import { eat, type SnackEvents, type SnackFigures, type SnackPiece } from './snacks.ts';

export interface PerkFigures {
  readonly shove: { readonly stunsFor: number };
  readonly swap: { readonly stunsFor: number; readonly kinds: readonly string[] };
  /** With `onTouch`, the player can also give the shock. */
  readonly static: { readonly stunsFor: number; readonly onTouch?: boolean };
  readonly headStart: { readonly extraMoves: number };
  /** A turn's move of this number, counted from 1, earns more if it goes the same way as the one before. */
  readonly glide: { readonly onMove: number; readonly extraMoves: number };
  readonly sugarRush: { readonly extraMoves: number };
  readonly crumbs: { readonly reach: number; readonly stunsFor: number };
  readonly wellies: { readonly extraMoves: number };
  /** What is left of a hit, rounded up. With `byEdges`, the edge of the floor gives cover too. */
  readonly cover: { readonly damagePercent: number; readonly byEdges?: boolean };
}

export interface PerkEvents {
  'enemy-displaced': [enemy: number, tile: number];
  'enemy-stunned': [enemy: number, turns: number];
}

type Own<Name extends keyof PerkFigures> = Pick<PerkFigures, Name>;

/** Walking into an enemy pushes it back. */
export const shove = definePerk<Own<'shove'>, unknown, PerkEvents>({
  name: 'shove',
  rank: 2,
  open({ rules, level }, move, ahead) {
    const enemy = enemyAt(level, ahead);
    const behind = neighbour(rules, ahead, move);
    if (!enemy || level.walls[ahead] === 1 || obstacleAt(level, behind)) return undefined;
    return { to: ahead, perform: (emit) => displace(level, enemy, behind, rules.shove.stunsFor, emit) };
  },
});

/** Walking into a small enemy changes places with it. */
export const swap = definePerk<Own<'swap'>, unknown, PerkEvents>({
  name: 'swap',
  rank: 4,
  open({ rules, level, player }, _move, ahead) {
    const enemy = enemyAt(level, ahead);
    if (!enemy || !rules.swap.kinds.includes(enemy.kind)) return undefined;
    return { to: ahead, perform: (emit) => displace(level, enemy, player, rules.swap.stunsFor, emit) };
  },
});

/** An enemy that hits the player is stunned. So may be one that the player walks into. */
export const staticShock = definePerk<Own<'static'>, unknown, PerkEvents>({
  name: 'static',
  rank: 6,
  hit: ({ rules, level }, enemy, emit) => stun(level, enemy, rules.static.stunsFor, emit),
  open({ rules, level, player }, _move, ahead) {
    const enemy = rules.static.onTouch ? enemyAt(level, ahead) : undefined;
    if (enemy?.stunnedFor !== 0) return undefined;
    return { to: player, perform: (emit) => stun(level, enemy, rules.static.stunsFor, emit) };
  },
});

/** Walking into a wall jumps over it. */
export const vault = definePerk({
  name: 'vault',
  rank: 5,
  open({ rules, level }, move, ahead) {
    const beyond = neighbour(rules, ahead, move);
    return level.walls[ahead] === 1 && !obstacleAt(level, beyond) ? { to: beyond } : undefined;
  },
});

/** The snacks beside the player are taken too. */
export const longArms = definePerk<SnackFigures, SnackPiece, SnackEvents>({
  name: 'long-arms',
  needs: ['snacks'],
  rank: 11,
  moved(state, _move, emit) {
    const beside = MOVES.map((move) => neighbour(state.rules, state.player, move));
    return beside.filter((tile) => !obstacleAt(state.level, tile) && eat(state, tile, emit)).length > 0;
  },
});

/** Stepping off the top or the bottom edge comes in at the other. */
export const ledge = definePerk({
  name: 'ledge',
  rank: 9,
  open({ rules, level, player }, move, ahead) {
    if (ahead !== NOWHERE || (move !== UP && move !== DOWN)) return undefined;
    const across = player + (move === UP ? 1 : -1) * (rules.rows - 1) * rules.columns;
    return obstacleAt(level, across) ? undefined : { to: across };
  },
});

/** The first turn on each level is longer. */
export const headStart = definePerk<Own<'headStart'>>({
  name: 'head-start',
  rank: 10,
  arrive(state) {
    state.movesLeft += state.rules.headStart.extraMoves;
  },
});

/** A turn that starts in a straight line is longer. */
export const glide = definePerk<Own<'glide'>>({
  name: 'glide',
  rank: 1,
  moved(state, move) {
    const { onMove, extraMoves } = state.rules.glide;
    return move === state.level.lastMove && state.level.movesThisTurn === onMove && lengthenTurn(state, extraMoves);
  },
});

/** Stepping on a snack makes the turn longer. */
export const sugarRush = definePerk<Own<'sugarRush'>, SnackPiece>({
  name: 'sugar-rush',
  needs: ['snacks'],
  rank: 7,
  moved: (state) => state.level.hasEaten && lengthenTurn(state, state.rules.sugarRush.extraMoves),
});

/** Stepping on a snack stuns the enemies near it. */
export const crumbs = definePerk<Own<'crumbs'>, SnackPiece, PerkEvents>({
  name: 'crumbs',
  needs: ['snacks'],
  rank: 8,
  moved({ rules, level, player }, _move, emit) {
    if (!level.hasEaten) return false;
    const near = level.enemies.filter(({ tile }) => distance(rules, tile, player) <= rules.crumbs.reach);
    for (const enemy of near) stun(level, enemy, rules.crumbs.stunsFor, emit);
    return near.length > 0;
  },
});

/** Stepping in a puddle makes the turn longer. The puddles' own figures say that it is free. */
export const wellies = definePerk<Own<'wellies'>, PuddlePiece>({
  name: 'wellies',
  needs: ['puddles'],
  rank: 12,
  moved: (state) => state.level.hasSplashed && lengthenTurn(state, state.rules.wellies.extraMoves),
});

/** A hit is softer beside a wall. */
export const cover = definePerk<Own<'cover'>>({
  name: 'cover',
  rank: 3,
  soften({ rules, level }, tile, damage) {
    const givesCover = (beside: number): boolean =>
      beside === NOWHERE ? rules.cover.byEdges === true : level.walls[beside] === 1;
    const isCovered = MOVES.some((move) => givesCover(neighbour(rules, tile, move)));
    return isCovered ? Math.ceil((damage * rules.cover.damagePercent) / 100) : damage;
  },
});

function lengthenTurn(state: Night, moves: number): true {
  state.movesLeft += moves;
  return true;
}

function displace(level: Level, enemy: Enemy, to: number, stunsFor: number, emit: EmitOf<PerkEvents>): void {
  enemy.tile = to;
  emit('enemy-displaced', level.enemies.indexOf(enemy), to);
  stun(level, enemy, stunsFor, emit);
}

function stun(level: Level, enemy: Enemy, turns: number, emit: EmitOf<PerkEvents>): void {
  enemy.stunnedFor = Math.max(enemy.stunnedFor, turns);
  emit('enemy-stunned', level.enemies.indexOf(enemy), turns);
}
