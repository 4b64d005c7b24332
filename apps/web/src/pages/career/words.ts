import { type Language, language, type Translation } from '../../language/language.ts';
import { plural } from '../../language/numbers.ts';

const en = {
  departments: 'Departments',
  floor: (floor: number): string => `Floor ${floor}`,
  locked: 'Locked',
  needsStarIn: (shift: string): string => `Needs a star in ${shift}`,
  needsTotal: (needed: number, more: number): string => `Needs ${needed} stars in all: ${more} more`,
  boardOf: (level: string): string => `Leaderboard of ${level}`,
  outOf: (most: number): string => `of ${most}`,
  nextOutfit: 'Next outfit',
  moreStars: (more: number): string => plural(more, 'more star', 'more stars'),
  everyOutfit: 'Every outfit is yours',
};

const ko: Translation<typeof en> = {
  departments: '부서',
  floor: (floor) => `${floor}층`,
  locked: '잠김',
  needsStarIn: (shift) => `${shift}에서 별을 받으면 열려요`,
  needsTotal: (needed, more) => `별이 모두 ${needed}개 필요해요: ${more}개 더`,
  boardOf: (level) => `${level} 순위표`,
  outOf: (most) => `/ ${most}`,
  nextOutfit: '다음 의상',
  moreStars: (more) => `별 ${more}개 더`,
  everyOutfit: '의상을 모두 모았어요',
};

const pt: Translation<typeof en> = {
  departments: 'Departamentos',
  floor: (floor) => `${floor}º andar`,
  locked: 'Trancado',
  needsStarIn: (shift) => `Requer uma estrela em ${shift}`,
  needsTotal: (needed, more) => `Requer ${needed} estrelas no total: mais ${more}`,
  boardOf: (level) => `Placar de ${level}`,
  outOf: (most) => `de ${most}`,
  nextOutfit: 'Próximo traje',
  moreStars: (more) => `mais ${plural(more, 'estrela', 'estrelas')}`,
  everyOutfit: 'Todos os trajes são seus',
};

const WORDS: Record<Language, Translation<typeof en>> = { en, ko, pt };

export const careerWords = WORDS[language];
