import { type Language, language, type Translation } from '../../../language/language.ts';

const en = {
  badgeDoors: ['Badge door', 'Step on the matching plate, then get through before it shuts.'],
  turnstiles: ['Turnstile', 'It only goes the way of the arrows. Plan your way back.'],
} as const;

const ko: Translation<typeof en> = {
  badgeDoors: ['출입증 문', '같은 모양의 발판을 밟고, 닫히기 전에 지나가세요.'],
  turnstiles: ['개찰구', '화살표 방향으로만 지나가요. 돌아올 길도 생각하세요.'],
};

const pt: Translation<typeof en> = {
  badgeDoors: ['Porta de crachá', 'Pise na placa do mesmo símbolo e passe antes que feche.'],
  turnstiles: ['Catraca', 'Só gira no sentido das setas. Pense no caminho de volta.'],
};

const WORDS: Record<Language, Translation<typeof en>> = { en, ko, pt };

export const words = WORDS[language];
