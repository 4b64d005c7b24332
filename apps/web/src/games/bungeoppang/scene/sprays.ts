import { PALETTE } from '../../../stage/palette.ts';
import type { Spray } from '../../../stage/particles.ts';

const FLUNG = { outward: [1, 2.6], upward: [2, 4], life: [0.35, 0.5], gravity: 14, drag: 0.5 } as const;

export const STALL_SPRAYS = {
  steam: {
    outward: [0.05, 0.3],
    upward: [0.9, 1.3],
    size: [0.05, 0.08],
    life: [0.5, 0.8],
    gravity: 0,
    drag: 0.5,
    growth: 1.7,
    colours: [PALETTE.white],
  },
  soot: {
    outward: [0.1, 0.3],
    upward: [1, 1.4],
    size: [0.09, 0.13],
    life: [0.7, 1],
    gravity: 0,
    drag: 0.4,
    growth: 2,
    colours: ['#6d6684', '#8f88a6', '#aaa4ba'],
  },
  batter: {
    outward: [0, 0.08],
    upward: [-5, -4],
    size: [0.09, 0.12],
    life: [0.2, 0.24],
    gravity: 8,
    drag: 0,
    colours: ['#ffeab0'],
  },
  splatter: { ...FLUNG, size: [0.05, 0.1], colours: ['#ffeab0', '#f7d183'] },
  crumbs: { ...FLUNG, size: [0.04, 0.09], colours: ['#241613', '#653a1d'] },
  coins: {
    outward: [0.6, 2.2],
    upward: [4.5, 7.5],
    size: [0.15, 0.2],
    life: [0.7, 0.95],
    gravity: 15,
    drag: 0.3,
    spin: 10,
  },
} as const satisfies Record<string, Spray>;
