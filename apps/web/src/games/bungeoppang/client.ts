import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { createArcade, hasWon, takingsToday } from '@out-of-order/games/bungeoppang';
import { formatNumber } from '../../language/numbers.ts';
import type { GameClient } from '../../play/game-client.ts';
import { cycle } from '../../stage/maths.ts';
import { StallAudio } from './audio/audio.ts';
import { commonParts } from './common-parts.ts';
import { ArcadeHud } from './hud/arcade-hud.tsx';
import { views } from './mechanics/views.ts';
import { narrate } from './narrate.ts';
import { BREAK_ROOM } from './scene/break-room.ts';
import { StallScene } from './scene/scene.ts';
import { words } from './words.ts';

export const bungeoppangClient: GameClient<StallState, StallEvent> = {
  ...commonParts(views),
  game: createArcade(),
  createScene: (state) => new StallScene(state, views, BREAK_ROOM),
  createAudio: (speaker) => new StallAudio(speaker, views),
  Hud: ArcadeHud,
  narrate,
  headline(state) {
    if (state.week)
      return hasWon(state)
        ? words.wonWeek
        : words.lostOn(cycle(words.days, state.week.day), formatNumber(state.rules.target - takingsToday(state)));
    return hasWon(state) ? words.won : words.lost;
  },
};
