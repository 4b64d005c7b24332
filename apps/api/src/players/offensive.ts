import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Words that the library lists, and that are also people's names. */
const ALSO_NAMES = /\b(dick(ie|y|s)?|fu|abo|semen|hooker|(van|vander) ?dyke|tit|cum|cocks|wanke?)\b/giu;
/** These have no innocent use inside a longer word. */
const NEVER_INNOCENT = /fuck|n[i1]gger|fagg[o0]t/iu;
const ENDING = /^(s|es|z|ed|ers?|ing|g?ots?|holes?|heads?|face)?(?!\p{L})/iu;

/** A listed word counts only when it stands as a word, so that Scunthorpe and Analía can play. */
export function isOffensive(name: string): boolean {
  if (NEVER_INNOCENT.test(name)) return true;
  const words = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return [name, words].some((text) => holdsListedWord(text.replace(ALSO_NAMES, ' ')));
}

function holdsListedWord(text: string): boolean {
  return matcher
    .getAllMatches(text)
    .some(
      ({ startIndex, endIndex }) => !/\p{L}$/u.test(text.slice(0, startIndex)) && ENDING.test(text.slice(endIndex + 1)),
    );
}
