import { type Language, language, type Translation } from '../../../language/language.ts';

const en = {
  supplies: ['Toner or paper?', 'Bring what the printer asks for. Run into a shelf to swap.'],
  secondThoughts: ['Second thoughts', 'On the count of three, the toner and the paper trade places.'],
  spills: ['Ink spill', 'A broken printer leaks ink, which slows you. Fix it, and the ink dries.'],
  items: { toner: 'Toner', paper: 'Paper' },
} as const;

const ko: Translation<typeof en> = {
  supplies: ['토너? 용지?', '프린터가 찾는 것을 가져다주세요. 선반에 부딪히면 바꿔 들어요.'],
  secondThoughts: ['변덕', '셋을 세면 토너와 용지가 자리를 바꿔요.'],
  spills: ['잉크 웅덩이', '고장 난 프린터에서 샌 잉크를 밟으면 느려져요. 고치면 말라요.'],
  items: { toner: '토너', paper: '용지' },
};

const pt: Translation<typeof en> = {
  supplies: ['Toner ou papel?', 'Leve o que a impressora pede. Vá de encontro à estante para trocar.'],
  secondThoughts: ['Pensando melhor', 'Ao fim da contagem, o toner e o papel trocam de lugar.'],
  spills: ['Poça de tinta', 'Impressora quebrada vaza tinta, que atrasa você. Conserte, e ela seca.'],
  items: { toner: 'Toner', paper: 'Papel' },
};

const WORDS: Record<Language, Translation<typeof en>> = { en, ko, pt };

export const words = WORDS[language];
