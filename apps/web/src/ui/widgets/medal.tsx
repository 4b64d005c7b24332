import type { Medals } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import type { VariantView } from '../../play/variant.ts';
import { range } from '../../stage/maths.ts';
import { PALETTE } from '../../stage/palette.ts';
import { Drawing } from './icon.tsx';

const MEDAL_NAMES = ['bronze', 'silver', 'gold'] as const;
const COLOURS = { bronze: '#e39a62', silver: '#d5deee', gold: PALETTE.yellow } as const;

/** One, two or three pips, so that it does not depend on colour. */
function MedalIcon({ medal }: { medal: keyof Medals }): JSX.Element {
  const pips = MEDAL_NAMES.indexOf(medal) + 1;
  return (
    <Drawing>
      <path d="M13 3h22l-6 14H19z" fill={PALETTE.blue} />
      <circle cx="24" cy="29" r="16" fill={COLOURS[medal]} />
      <path
        d={range(pips)
          .map((pip) => `M${24 + (pip - (pips - 1) / 2) * 7} 24v10`)
          .join('')}
      />
    </Drawing>
  );
}

/** The best medal that a score has won, if any. */
export function BestMedal({ medals, score }: { medals: Medals | undefined; score: number }): JSX.Element | null {
  const medal = medals && MEDAL_NAMES.findLast((name) => score >= medals[name]);
  return medal ? (
    <span class="medal" role="img" aria-label={words.medals[medal]} title={words.medals[medal]}>
      <MedalIcon medal={medal} />
    </span>
  ) : null;
}

/** All three marks, with those that a score has reached lit. */
export function MedalMarks({ variant, score }: { variant: VariantView; score: number }): JSX.Element | null {
  const { medals } = variant;
  if (!medals) return null;
  return (
    <ul class="medal-marks">
      {MEDAL_NAMES.map((medal) => (
        <li key={medal} data-won={String(score >= medals[medal])}>
          <MedalIcon medal={medal} />
          <span class="unseen">{words.medalMark(words.medals[medal], score >= medals[medal])}</span>
          {variant.formatScore(medals[medal]).replace(/\.00$| · 0%$/, '')}
        </li>
      ))}
    </ul>
  );
}
