import { type Language, language } from '../../../language/language.ts';
import type { FeatureWords } from '../../../play/mechanic-view.ts';

const WORDS: Record<Language, Record<'shelves' | 'nappers', FeatureWords>> = {
  en: {
    shelves: ['Rolling shelves', 'At the bell they shut one gap and open another. They never hit you.'],
    nappers: ['Napping interns', 'Lead them to the meeting. Longer lines clear more pages.'],
  },
  ko: {
    shelves: ['이동식 서가', '종이 울리면 한쪽 길을 막고 다른 쪽을 열어요. 사람은 치지 않아요.'],
    nappers: ['조는 인턴', '회의실로 데려가세요. 줄이 길수록 더 많이 처리해요.'],
  },
  pt: {
    shelves: ['Estantes móveis', 'Ao sino, fecham uma passagem e abrem outra. Nunca atropelam.'],
    nappers: ['Dorminhocos', 'Leve-os à reunião. Filas maiores rendem mais páginas.'],
  },
};

export const archiveWords = WORDS[language];
