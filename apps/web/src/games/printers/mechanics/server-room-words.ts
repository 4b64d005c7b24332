import { type Language, language, type Translation } from '../../../language/language.ts';
import type { FeatureWords } from '../../../play/mechanic-view.ts';

const en = {
  plug: [
    'One plug',
    'Live printers overheat. Touch the empty socket to swap. Faults without power can wait.',
  ] as FeatureWords,
  pads: ['Lift pads', 'Step on one to come out at the pad with the same shape.'] as FeatureWords,
};

const ko: Translation<typeof en> = {
  plug: ['플러그는 하나', '켜진 프린터는 과열돼요. 빈 콘센트에 닿으면 교대! 꺼진 쪽 고장은 미뤄도 돼요.'],
  pads: ['이동 패드', '밟으면 같은 모양의 패드로 이동해요.'],
};

const pt: Translation<typeof en> = {
  plug: ['Um só plugue', 'As ligadas esquentam. Toque na tomada vazia para revezar: as desligadas podem esperar.'],
  pads: ['Plataformas', 'Pise em uma para sair na que tem o mesmo desenho.'],
};

const WORDS: Record<Language, Translation<typeof en>> = { en, ko, pt };

export const words = WORDS[language];
