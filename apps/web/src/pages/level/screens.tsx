import type { CareerLevel } from '@out-of-order/engine';
import { LEVELS } from '../../games/catalogue.ts';
import { loadStory } from '../../office/departments/load-story.ts';
import type { LevelScreens } from '../level-screens.ts';
import { Briefing } from './briefing.tsx';
import { useKeepStars } from './gain.ts';
import { Outcome, WaysOn } from './outcome.tsx';
import './level.css';

export async function loadLevelScreens(variant: string): Promise<LevelScreens> {
  const level = LEVELS.find(({ name }) => name === variant) as CareerLevel;
  const story = await loadStory(level.level.department);
  return {
    StarKeeper({ session }) {
      useKeepStars(level, session);
      return null;
    },
    Briefing: (props) => <Briefing {...props} level={level} story={story} />,
    Outcome: (props) => <Outcome {...props} level={level} />,
    WaysOn: (props) => <WaysOn {...props} level={level} />,
  };
}
