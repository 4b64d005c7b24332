import { type Language, language, type Translation } from '../../language/language.ts';

const en = {
  start: 'Start',
  carryOn: 'Carry on',
  tower: 'The tower',
  memoFrom: (boss: string): string => `Memo · ${boss}`,
  isNew: 'New',
  next: 'Next level',
  skip: 'Skip it',
  tryAgain: 'Try again',
  upTo: (department: string): string => `Up to ${department}`,
  toTheRoof: 'To the roof!',
  closed: 'Not open yet',
  needsStar: (level: string): string => `Earn a star in ${level} first.`,
  needsTotal: (needed: number, total: number): string => `It takes ${needed} stars, and you have ${total}.`,
  starFor: (stars: number, isEarned: boolean): string => `Star ${stars}, ${isEarned ? 'earned' : 'not earned'}, at`,
  shortOfStar: (gap: string): string => `${gap} more for the next star`,
  opened: (department: string): string => `${department} is open!`,
  newOutfit: (outfit: string): string => `New outfit: ${outfit}`,
  notKept: 'These stars are not kept, since you have not opened this level yet.',
  wear: 'Wear it',
  worn: 'Wearing it',
};

const ko: Translation<typeof en> = {
  start: '시작',
  carryOn: '이어서 하기',
  tower: '타워',
  memoFrom: (boss) => `메모 · ${boss}`,
  isNew: '새 요소',
  next: '다음 레벨',
  skip: '건너뛰기',
  tryAgain: '다시 도전',
  upTo: (department) => `${department} 가기`,
  toTheRoof: '옥상으로!',
  closed: '아직 열리지 않았어요',
  needsStar: (level) => `먼저 ${level}에서 별을 받으세요.`,
  needsTotal: (needed, total) => `별 ${needed}개가 필요한데 지금은 ${total}개예요.`,
  starFor: (stars, isEarned) => `${stars}번째 별, ${isEarned ? '받음' : '못 받음'}, 기준`,
  shortOfStar: (gap) => `다음 별까지 ${gap} 남았어요`,
  opened: (department) => `${department} 문이 열렸어요!`,
  newOutfit: (outfit) => `새 의상: ${outfit}`,
  notKept: '아직 열지 않은 레벨이라 이 별은 남지 않아요.',
  wear: '입기',
  worn: '입었어요',
};

const pt: Translation<typeof en> = {
  start: 'Começar',
  carryOn: 'Continuar',
  tower: 'A torre',
  memoFrom: (boss) => `Memorando · ${boss}`,
  isNew: 'Novo',
  next: 'Próxima fase',
  skip: 'Pular',
  tryAgain: 'De novo',
  upTo: (department) => `Subir: ${department}`,
  toTheRoof: 'Ao terraço!',
  closed: 'Ainda fechada',
  needsStar: (level) => `Ganhe antes uma estrela em ${level}.`,
  needsTotal: (needed, total) => `São precisas ${needed} estrelas, e você tem ${total}.`,
  starFor: (stars, isEarned) => `Estrela ${stars}, ${isEarned ? 'ganha' : 'não ganha'}, com`,
  shortOfStar: (gap) => `Mais ${gap} para a próxima estrela`,
  opened: (department) => `Novo andar: ${department}!`,
  newOutfit: (outfit) => `Nova roupa: ${outfit}`,
  notKept: 'Estas estrelas não contam, pois você ainda não abriu esta fase.',
  wear: 'Vestir',
  worn: 'Vestida',
};

const TABLES: Readonly<Record<Language, Translation<typeof en>>> = { en, ko, pt };

export const levelWords = TABLES[language];
