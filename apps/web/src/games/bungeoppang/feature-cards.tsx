import type { StallState } from '@out-of-order/games/bungeoppang';
import { isShopOpen, isWaiting, rushOf } from '@out-of-order/games/bungeoppang';
import { describeFeatures } from '../../play/feature-card.ts';
import { PALETTE } from '../../stage/palette.ts';
import { words } from './words.ts';

const { yellow, white, red, amber, blue, violet, teal, steel, paper, slate } = PALETTE;
const STAR = 'M24 4l6 13 14 2-10 10 2 14-12-7-12 7 2-14L4 19l14-2z';

export const FEATURE_CARDS = describeFeatures(words.features, {
  week: () => <path d="M6 9h36v34H6zM6 19h36M15 4v9M33 4v9M14 30h.1M24 30h.1M34 30h.1" fill={paper} />,
  streak: () => <path d="M24 3q2 10 10 16t6 12q-1 14-16 14T8 31q0-7 7-13 1 6 4 7-1-13 5-22z" fill={amber} />,
  rush: () => <path d="M4 40h40M8 34a16 16 0 0 1 32 0zM24 18v-7M19 10h10" fill={yellow} />,
  manager: () => <path d="M18 4h12l-2 8 6 22-10 11-10-11 6-22zM20 12h8" fill={red} />,
  intern: () => (
    <>
      <path d="M12 3l12 19L36 3" stroke={violet} stroke-width="5" />
      <rect x="11" y="21" width="26" height="24" rx="4" fill={white} />
      <path d="M18 30h12M18 37h8" />
    </>
  ),
  critic: () => <path d={STAR} fill={yellow} />,
  moulds: () => (
    <>
      <circle cx="24" cy="24" r="20" fill={slate} />
      <path d="M24 14v20M14 24h20" stroke={white} stroke-width="6" />
    </>
  ),
  bag: () => <path d="M8 8l5 4 6-4 5 4 5-4 6 4 5-4v36H8zM24 21v14M17 28h14" fill="#fff3d0" />,
  timer: () => <path d="M24 4q15 8 16 26 0 14-16 14T8 30Q9 12 24 4zM9 27h30M24 27v-8" fill={paper} />,
  radio: () => (
    <>
      <rect x="4" y="17" width="40" height="26" rx="5" fill={teal} />
      <circle cx="17" cy="30" r="7" fill={paper} />
      <path d="M12 17L36 5M31 26h7M31 34h7" />
    </>
  ),
  'tip-jar': () => (
    <>
      <path d="M13 6h22v6q5 3 5 9v23H8V21q0-6 5-9z" fill="#d6f1ff" />
      <circle cx="24" cy="31" r="8" fill={yellow} />
    </>
  ),
  sign: () => <path d="M24 30v15M4 8h31l10 11-10 11H4zM12 19h18" fill={yellow} />,
  oil: () => <path d="M20 3h8v11l8 8v23H12V22l8-8zM12 28h24v9H12z" fill="#cfe06a" />,
  gas: () => (
    <>
      <path d="M24 3q16 18 16 28a16 14 0 0 1-32 0Q8 21 24 3z" fill={blue} />
      <path d="M24 24q7 8 7 12a7 6 0 0 1-14 0q0-4 7-12z" fill={steel} stroke="none" />
    </>
  ),
  glaze: () => <path d="M8 20h32v10q0 14-16 14T8 30zM26 20L40 4M8 26q5 8 10 0t11 2 11-2" fill="#ff8fb8" />,
});

export function featuresIn(state: StallState): string[] {
  if (!state.week || isShopOpen(state)) return [];
  const regulars = state.customers
    .filter(isWaiting)
    .map(({ kind }) => kind)
    .filter((kind) => kind in FEATURE_CARDS);
  return [...(rushOf(state) ? ['rush'] : []), ...regulars, ...(state.streak > 1 ? ['streak'] : []), 'week'];
}
