import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/**
 * Given names and surnames that the library takes for its words. To turn away a person's own
 * name is worse than to let a rude one through to be reported.
 */
const ALSO_NAMES = new Set(
  `abbo abbos abeed abo anal annal bich bolock boober cock cocke cocker cocking cocks cum cumer cuming cumm cumming
  cummings danals dick dicker dickes dickie dicks dicky dyke dykes fack fager feck fecker felch felcher fock focker
  focks fu fuk fuks ganal hooker kanal kike negro porn rannals raper rappe semen semmens sluter slutz tit titz wank
  wanke cuntz fagot pissot`.split(/\s+/),
);
/** If one of these words is also there, the allowed name is being used as an insult. */
const JEER = /\b(big|huge|tiny|dirty|filthy|stupid|dumb|ugly|hates?|kill|gas|die|burn|heads?|(suck|lick)(s|ers?)?)\b/iu;
/** These have no innocent use inside a longer word. */
const NEVER_INNOCENT = /fuck|n[i1]gger|fagg[o0]t/iu;
const ENDING = /^(s|es|z|ed|ers?|ing|g?ots?|holes?|heads?|face)?(?![\p{L}\p{M}])/iu;
const WORD = /[\p{L}\p{M}]+/gu;

/** A listed word counts only when it stands as a word, so that Scunthorpe and Analía can play. */
export function isOffensive(name: string): boolean {
  if (NEVER_INNOCENT.test(name)) return true;
  const words = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return [name, words].some((text) => holdsListedWord(JEER.test(words) ? text : withoutNames(text)));
}

function withoutNames(text: string): string {
  return text.replace(WORD, (word) => (isNotEnglish(word) || ALSO_NAMES.has(word.toLowerCase()) ? ' ' : word));
}

/** The library drops accents and reads look-alikes as English letters, so it takes Bích for one of its words. */
function isNotEnglish(word: string): boolean {
  return !/\p{Script=Latin}/u.test(word) || /\p{M}/u.test(word.normalize('NFD'));
}

/** The library reads digits as letters, but a number alone, such as 455, is a number. */
function holdsListedWord(text: string): boolean {
  return matcher
    .getAllMatches(text)
    .some(
      ({ startIndex, endIndex }) =>
        !/^\d+$/.test(text.slice(startIndex, endIndex + 1)) &&
        !/[\p{L}\p{M}]$/u.test(text.slice(0, startIndex)) &&
        ENDING.test(text.slice(endIndex + 1)),
    );
}
