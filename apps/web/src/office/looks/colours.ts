// The colours of a look, which its model and its portrait share.
import type { Look } from '@out-of-order/protocol';
import { PALETTE, SKIN } from '../../stage/palette.ts';

export const SKIN_COLOURS: Readonly<Record<Look['skin'], string>> = { ...SKIN, pale: '#ffe3cc', deep: '#68402e' };

export const HAIR_COLOURS: Readonly<Record<Look['hairColour'], string>> = {
  auburn: '#7a3524',
  black: '#33263c',
  brown: '#8f6240',
  blond: '#f0cf72',
  ginger: '#e0762e',
  grey: '#d9d5d6',
  pink: '#ff8fb8',
};

/** None is violet, which is an enemy's colour. */
export const CLOTH = {
  navy: '#2b4a8c',
  postRed: '#e2574c',
  tweed: '#c39a62',
  pink: '#ff8fb8',
  crust: '#f5ac3c',
  charcoal: '#3d4166',
} as const;

export const SHIRTS: Readonly<Record<Look['outfit'], string>> = {
  overalls: PALETTE.paper,
  postie: '#bfe0f5',
  beanie: PALETTE.clay,
  baker: PALETTE.white,
  headset: PALETTE.sage,
  artist: PALETTE.white,
  'hard-hat': '#d7f25a',
  detective: CLOTH.tweed,
  party: CLOTH.pink,
  astronaut: PALETTE.white,
  wizard: CLOTH.navy,
  fish: CLOTH.crust,
  tycoon: CLOTH.charcoal,
  crown: PALETTE.paper,
};
