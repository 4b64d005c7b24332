import { inChosenLanguage } from '../../language/language.ts';
import { en } from './words/en.ts';
import { ko } from './words/ko.ts';
import { pt } from './words/pt.ts';

export const words = inChosenLanguage<typeof en>({ en, ko, pt });
