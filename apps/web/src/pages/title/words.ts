import { type Language, language, type Translation } from '../../language/language.ts';

const en = { levels: 'Levels', arcade: 'Arcade', wardrobe: 'Wardrobe' };

const WORDS: Record<Language, Translation<typeof en>> = {
  en,
  ko: { levels: '레벨', arcade: '아케이드', wardrobe: '옷장' },
  pt: { levels: 'Fases', arcade: 'Arcade', wardrobe: 'Vestiário' },
};

export const titleWords = WORDS[language];
