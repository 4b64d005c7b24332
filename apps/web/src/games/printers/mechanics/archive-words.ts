import { type Language, language } from '../../../language/language.ts';
import type { FeatureWords } from '../../../play/mechanic-view.ts';

const WORDS: Record<Language, Record<'shelves' | 'nappers', FeatureWords>> = {
  en: {
    shelves: ['Rolling shelves', 'At the bell they roll along the arrows.'],
    nappers: ['Napping interns', 'Lead them to the meeting. Longer lines clear more pages.'],
  },
  ko: {
    shelves: ['이동식 서가', '종이 울리면 화살표를 따라 움직여요.'],
    nappers: ['조는 인턴', '회의실로 데려가세요. 줄이 길수록 더 많이 처리해요.'],
  },
  pt: {
    shelves: ['Estantes móveis', 'Ao sino, elas deslizam pelas setas.'],
    nappers: ['Dorminhocos', 'Leve-os à reunião. Filas maiores rendem mais páginas.'],
  },
};

export const archiveWords = WORDS[language];
