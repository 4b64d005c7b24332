import { type Language, language, type Translation } from '../../language/language.ts';

const en = {
  levels: 'Levels',
  arcade: 'Arcade',
  wardrobe: 'Wardrobe',
  classicMeans: 'The three games, with no extras.',
};

const WORDS: Record<Language, Translation<typeof en>> = {
  en,
  ko: { levels: '레벨', arcade: '아케이드', wardrobe: '옷장', classicMeans: '추가 요소가 없는 기본 게임 세 가지.' },
  pt: { levels: 'Fases', arcade: 'Arcade', wardrobe: 'Vestiário', classicMeans: 'Os três jogos, sem extras.' },
};

export const titleWords = WORDS[language];
