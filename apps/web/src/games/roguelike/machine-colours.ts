import type { EnemyKind } from '@out-of-order/games/roguelike';

/** Every machine is violet, which means an enemy. */
export const VIOLETS = { light: '#c162f5', deep: '#3d2170' } as const;

/** Each kind's own colour, on its model, its picture and the mark of its next step. */
export const ACCENTS: Readonly<Record<EnemyKind, string>> = {
  vacuum: '#b6f53a',
  shredder: '#ff5f9e',
  cooler: '#5fd8ff',
  copier: '#ff9330',
};
