import { fatigue } from '@out-of-order/games/roguelike';
import { PALETTE } from '../../../stage/palette.ts';
import { isTired } from '../outlook.ts';
import { words } from '../words.ts';
import { defineView, hasTimeToRead } from './view.ts';

export const fatigueView = defineView(fatigue, {
  card: {
    words({
      rules: {
        energyPerMove,
        fatigue: { firstLevel, oneMoreEvery, atMost },
      },
    }) {
      return words.features.fatigue(firstLevel, energyPerMove + 1, oneMoreEvery, energyPerMove + atMost);
    },
    Picture: () => (
      <>
        <circle cx="24" cy="24" r="20" fill={PALETTE.paper} />
        <path d="M24 11v13h10" stroke-width="4" />
      </>
    ),
    isPresent: (state) => hasTimeToRead(state) && isTired(state),
  },
});
