// A water cooler chases like the rest, and leaves a puddle on each tile that it leaves. A puddle costs energy once.
import { countOn, type Quota } from '../generate.ts';
import type { Machine, Mechanic } from '../mechanic.ts';
import { createEnemy, type Night } from '../night.ts';
import { type ChaserEvents, type ChaserFigures, chasing } from './chasers.ts';
import type { OfferPiece } from './offers.ts';

export interface PuddleFigures {
  readonly puddles: {
    /** Beyond the move's own. */
    readonly cost: number;
    /** A player who has one of these perks pays nothing. */
    readonly freeWith: readonly string[];
  };
}

export interface PuddlePiece {
  puddles: readonly number[];
  /** Whether the latest move ended in a puddle. */
  hasSplashed: boolean;
}

export interface PuddleEvents {
  'puddle-splashed': [tile: number, energyLost: number];
}

export interface CoolerFigures {
  /** This many of a level's chasers are coolers instead. */
  readonly coolers: Quota;
}

export interface CoolerEvents {
  'puddle-left': [enemy: number, tile: number];
}

export const puddles: Mechanic<PuddleFigures, PuddlePiece, PuddleEvents, OfferPiece> = {
  name: 'puddles',
  levelPiece: { puddles: [], hasSplashed: false },

  moved(state, _move, from, emit) {
    const { level, player } = state;
    level.hasSplashed = player !== from && level.puddles.includes(player);
    if (!level.hasSplashed) return;
    level.puddles = level.puddles.filter((tile) => tile !== player);
    state.energy -= puddleCost(state);
    emit('puddle-splashed', player, puddleCost(state));
  },
};

export const cooler: Mechanic<CoolerFigures & ChaserFigures, PuddlePiece, CoolerEvents & ChaserEvents> = {
  name: 'cooler',
  needs: ['chasers', 'puddles'],

  furnish({ rules, level }) {
    const count = countOn(level.number, rules.coolers);
    level.enemies = level.enemies.map((enemy, index) => (index < count ? createEnemy(cooler.name, enemy.tile) : enemy));
  },

  machine: leaking(chasing),
};

/** A machine that moves as `chaser` does, and leaves puddles. */
export function leaking(
  chaser: typeof chasing,
): Machine<Night<ChaserFigures, PuddlePiece>, CoolerEvents & ChaserEvents> {
  return {
    ...chaser,
    act(state, enemy, index, hasAttacked, emit) {
      const { level } = state;
      const from = enemy.tile;
      chaser.act(state, enemy, index, hasAttacked, emit);
      if (enemy.tile === from || from === level.exit || level.puddles.includes(from)) return;
      level.puddles = [...level.puddles, from];
      emit('puddle-left', index, from);
    },
  };
}

/** What stepping into a puddle costs, beyond the move. */
export function puddleCost({ rules, perks }: Night<Partial<PuddleFigures>> & OfferPiece): number {
  const { cost = 0, freeWith = [] } = rules.puddles ?? {};
  return freeWith.some((perk) => perks.includes(perk)) ? 0 : cost;
}
