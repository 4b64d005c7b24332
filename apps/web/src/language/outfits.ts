// The outfits' names. They are loaded with the pages that show one.
import type { Outfit } from '@out-of-order/protocol';
import { type Language, language } from './language.ts';

const NAMES: Readonly<Record<Outfit, Readonly<Record<Language, string>>>> = {
  overalls: { en: 'Overalls', ko: '멜빵바지', pt: 'Macacão' },
  postie: { en: 'Postie', ko: '집배원', pt: 'Correio' },
  beanie: { en: 'Beanie', ko: '털모자', pt: 'Gorro' },
  baker: { en: 'Baker', ko: '제빵사', pt: 'Padaria' },
  headset: { en: 'Headset', ko: '헤드셋', pt: 'Fone' },
  artist: { en: 'Artist', ko: '화가', pt: 'Artista' },
  'hard-hat': { en: 'Hard Hat', ko: '안전모', pt: 'Capacete' },
  detective: { en: 'Detective', ko: '탐정', pt: 'Detetive' },
  party: { en: 'Party', ko: '파티', pt: 'Festa' },
  astronaut: { en: 'Astronaut', ko: '우주인', pt: 'Astronauta' },
  wizard: { en: 'IT Wizard', ko: '전산 마법사', pt: 'Magia de TI' },
  fish: { en: 'Big Fish', ko: '왕붕어빵', pt: 'Peixão' },
  tycoon: { en: 'Tycoon', ko: '재벌', pt: 'Magnata' },
  crown: { en: 'Crown', ko: '왕관', pt: 'Coroa' },
};

export const nameOutfit = (outfit: Outfit): string => NAMES[outfit][language];
