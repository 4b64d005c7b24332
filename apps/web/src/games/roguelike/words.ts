import { splitScore } from '@out-of-order/games/roguelike';
import { inChosenLanguage } from '../../language/language.ts';
import { en } from './words/en.ts';

export const words = inChosenLanguage<typeof en>(en, {
  ko: async () => (await import('./words/ko.ts')).ko,
  pt: async () => (await import('./words/pt.ts')).pt,
});

export function formatScore(score: number): string {
  const { level, percent } = splitScore(score);
  return `${words.floorNumber(level)} · ${percent}%`;
}
