import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import subsetFont from 'subset-font';
import { normalizePath, type Plugin } from 'vite';

const STYLE_SHEET = /@fontsource\/(\w+)\/(\d+)\.css$/;
const ASCII = String.fromCodePoint(...Array.from({ length: 95 }, (_, index) => 32 + index));
const BEYOND_ASCII = '\u00a0’“”…·×–—−º°áàâãçéêíóôõúÁÀÂÃÇÉÊÍÓÔÕÚ';
/** The OpenType features that browsers apply unasked, and the even digits that the style sheets ask for. */
const FEATURES = ['calt', 'ccmp', 'clig', 'kern', 'liga', 'locl', 'mark', 'mkmk', 'rlig', 'rvrn', 'tnum'];
const SUBSET = { targetFormat: 'woff2', keepFeatures: FEATURES } as const;

/**
 * Adds to each font a face with only the characters of the game's own words, which is a third smaller than its Latin one.
 * The last face that has a character wins, so the others are fetched only for a name that needs them.
 */
export function smallerFonts(): Plugin {
  let cacheDir = '';
  return {
    name: 'smaller-fonts',
    apply: 'build',
    enforce: 'pre',
    configResolved(config) {
      cacheDir = config.cacheDir;
    },
    async transform(css, id) {
      const [, font, weight] = STYLE_SHEET.exec(id) ?? [];
      if (!font) return undefined;
      const latin = await readFile(join(dirname(id), `files/${font}-latin-${weight}-normal.woff2`));
      const file = join(cacheDir, `${font}-words.woff2`);
      await mkdir(cacheDir, { recursive: true });
      await writeFile(file, await subsetFont(latin, ASCII + BEYOND_ASCII, SUBSET));
      const ranges = ['20-7e', ...[...BEYOND_ASCII].map((character) => character.charCodeAt(0).toString(16))];
      // `document.fonts.load` fetches every face that has a space, so the Latin one gives up ASCII.
      return `${css.replace('U+0000-00FF', 'U+00A1-00FF')}
        @font-face {
          font-family: ${font};
          font-weight: ${weight};
          font-display: swap;
          src: url(${normalizePath(relative(dirname(id), file))}) format('woff2');
          unicode-range: ${ranges.map((range) => `U+${range}`)};
        }`;
    },
  };
}
