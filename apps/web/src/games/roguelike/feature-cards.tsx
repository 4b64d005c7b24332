import type { RoguelikeState } from '@out-of-order/games/roguelike';
import { describeFeatures } from '../../play/feature-card.ts';
import { PALETTE } from '../../stage/palette.ts';
import { words } from './words.ts';

const { yellow, white, steel, red, green, blue } = PALETTE;
const MACHINE = '#c162f5';
const WATER = '#8fdcff';

export const FEATURE_CARDS = describeFeatures(words.features, {
  perks: () => <path d="M7 18h34v25H7zM4 11h40v8H4zM24 11v32M24 11q-12-12-13 0M24 11q12-12 13 0" fill={yellow} />,
  vending: () => (
    <>
      <rect x="9" y="3" width="30" height="42" rx="5" fill={green} />
      <path d="M15 9h18v18H15zM15 18h18" fill="#fff3a0" />
      <path d="M17 36h14" stroke-width="6" />
    </>
  ),
  copier: () => (
    <>
      <path d="M5 16L34 5" stroke-width="5" />
      <rect x="4" y="19" width="30" height="25" rx="4" fill={MACHINE} />
      <path d="M26 27h20v9H26z" fill={white} />
    </>
  ),
  cooler: () => (
    <>
      <rect x="14" y="3" width="20" height="20" rx="7" fill={WATER} />
      <rect x="11" y="22" width="26" height="23" rx="4" fill={MACHINE} />
      <path d="M17 29l5 3M31 29l-5 3" />
    </>
  ),
  shove: () => (
    <>
      <circle cx="34" cy="24" r="11" fill={MACHINE} />
      <path d="M2 19h10v-8l13 13-13 13v-8H2z" fill={yellow} />
    </>
  ),
  swap: () => <path d="M6 10h22V3l14 11-14 10v-7H6zM42 31H20v-7L6 34l14 11v-7h22z" fill={yellow} />,
  static: () => <path d="M28 3L9 27h12l-3 18 21-26H26zM5 9l5 4M43 38l-5-3" fill={WATER} />,
  vault: () => (
    <>
      <rect x="16" y="26" width="16" height="18" rx="3" fill={steel} />
      <path d="M4 40Q8 6 24 6t18 28M34 28l8 8 4-11" stroke={blue} stroke-width="5" />
    </>
  ),
  'long-arms': () => (
    <>
      <path d="M4 24h40M24 4v40" stroke={blue} stroke-width="7" />
      <circle cx="24" cy="24" r="9" fill={yellow} />
    </>
  ),
  ledge: () => <path d="M6 24h36M24 3l10 12H14zM24 45l10-12H14z" fill={yellow} />,
  'head-start': () => <path d="M4 9l18 15L4 39zM26 9l18 15-18 15z" fill={yellow} />,
  glide: () => (
    <>
      <path d="M15 4h7v19h17v7H15z" fill={PALETTE.teal} />
      <path d="M27 30v8M16 43l11-5 11 5M3 14h6M3 23h6" />
    </>
  ),
  'sugar-rush': () => <path d="M4 15l11 6v6L4 33zM44 15l-11 6v6l11 6zM24 13a11 11 0 1 0 .1 0z" fill="#ff8fb8" />,
  crumbs: () => (
    <>
      <path d="M42 26A19 19 0 1 1 26 5q0 9 8 9 0 9 8 12z" fill="#e09a48" />
      <path d="M16 18v.1M15 30v.1M28 32v.1M41 8v.1" stroke-width="5" />
    </>
  ),
  wellies: () => <path d="M10 4h17v24q15 2 15 10v6H10zM10 37h32" fill={yellow} />,
  cover: () => <path d="M24 4l17 6v14q0 14-17 20Q7 38 7 24V10zM24 4v40" fill={red} />,
});

export function featuresIn({ level, offer }: RoguelikeState): string[] {
  if (offer.length > 0 || level.movesMade + level.number === 1) return [];
  const machines = level.enemies.map(({ kind }) => kind).filter((kind) => kind in FEATURE_CARDS);
  return level.vending ? [...machines, 'vending'] : machines;
}
