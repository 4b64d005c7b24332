import type { PrintersState } from '@out-of-order/games/printers';
import { describeFeatures } from '../../play/feature-card.ts';
import { PALETTE } from '../../stage/palette.ts';
import { words } from './words.ts';

const { violet, white, paper, yellow, amber, red, blue, walnut, steel } = PALETTE;

export const FEATURE_CARDS = describeFeatures(words.features, {
  dash: () => <path d="M22 8l20 16-20 16V30H12V18h10zM3 18h3M2 24h4M3 30h3" fill={blue} />,
  coffee: () => (
    <>
      <path d="M12 11h24l-4 33H16z" fill={paper} />
      <path d="M13 21h22l-2 13H15z" fill={walnut} />
      <rect x="9" y="5" width="30" height="7" rx="3" fill={paper} />
    </>
  ),
  manager: () => (
    <>
      <path d="M5 44V14l13-8h12l13 8v30z" fill={violet} />
      <path d="M17 6l7 30 7-30z" fill={white} />
      <path d="M21 10h6l2 22-5 7-5-7z" fill={red} />
    </>
  ),
  cart: () => (
    <>
      <path d="M16 6h22v12H16z" fill={white} />
      <path d="M3 9h6l3 7h33l-4 18H14z" fill={violet} />
      <path d="M17 41v.1M38 41v.1" stroke-width="9" />
    </>
  ),
  writer: () => <path d="M10 44v-9h28v9zM13 35v-10h28v10zM8 25v-10h28v10zM12 15V5h28v10z" fill={white} />,
  deadline: () => (
    <>
      <path d="M6 13l8-8M42 13l-8-8" stroke-width="6" />
      <circle cx="24" cy="26" r="18" fill={red} />
      <circle cx="24" cy="26" r="12" fill={white} />
      <path d="M24 19v8l5 2" />
    </>
  ),
  mopping: () => (
    <>
      <ellipse cx="24" cy="38" rx="21" ry="7" fill="#8fdcff" />
      <path d="M18 4h12l7 34H11z" fill={yellow} />
      <path d="M24 13v11M24 31v.1" stroke-width="4" />
    </>
  ),
  drill: () => (
    <>
      <circle cx="24" cy="39" r="5" fill={steel} />
      <path d="M6 37q6-5 6-17a12 13 0 0 1 24 0q0 12 6 17z" fill={amber} />
    </>
  ),
});

export function featuresIn({ overtime, step }: PrintersState): string[] {
  if (!overtime || step === 0) return [];
  const { happening, colleagues, coffeeReadyIn } = overtime;
  return [
    ...(happening.status === 'quiet' ? [] : [happening.kind]),
    ...colleagues.filter(({ status }) => status !== 'away').map(({ kind }) => kind),
    ...(coffeeReadyIn === 0 ? ['coffee'] : []),
    'dash',
  ];
}
