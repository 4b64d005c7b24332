import type { GameModule } from '@out-of-order/engine';
import { checkBalance, TRIALS } from './balance.ts';
import { createExpert } from './bots/expert.ts';
import { createIdle } from './bots/idle.ts';
import { createNovice } from './bots/novice.ts';
import { MEDALS } from './description.ts';
import { roguelike } from './game.ts';
import { brokenInvariants } from './invariants.ts';
import { formatScore } from './score.ts';
import type { RoguelikeState } from './state.ts';

export const roguelikeModule: GameModule<RoguelikeState> = {
  game: roguelike,
  title: 'After Hours',
  extremeVariants: ['classic-6x6', 'classic-6x24', 'classic-24x6', 'classic-24x24'],
  bots: { idle: createIdle, novice: createNovice, expert: createExpert },
  medals: MEDALS,
  brokenInvariants,
  checkBalance,
  trials: { overtime: TRIALS },
  formatScore,
};
