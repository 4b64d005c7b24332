import type { Department } from '@out-of-order/engine';
import { language } from '../../language/language.ts';
import type { Stories, Story } from './story.ts';

const STORIES: Readonly<Record<Department, () => Promise<{ readonly STORIES: Stories }>>> = {
  'post-room': () => import('./post-room/story.ts'),
  sales: () => import('./sales/story.ts'),
  studio: () => import('./studio/story.ts'),
  archives: () => import('./archives/story.ts'),
  'server-room': () => import('./server-room/story.ts'),
  boardroom: () => import('./boardroom/story.ts'),
};

export async function loadStory(department: Department): Promise<Story> {
  return (await STORIES[department]()).STORIES[language];
}
