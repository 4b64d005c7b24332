import type { CareerLevel, Hour } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { PALETTE } from '../../stage/palette.ts';
import { Drawing } from '../../ui/widgets/icon.tsx';

/** The sky at each hour, from the top down. */
const SKIES: Readonly<Record<Hour, string>> = {
  morning: '#a8dcf0, #ffe6b0',
  lunch: '#7fd0f5, #dcf6ee',
  afternoon: '#8fc8e8, #ffd9a0',
  crunch: '#d9709a, #ffb066',
  'after-hours': '#171a3e, #6a5fc0',
};

/** What the three shifts have behind their printer, since they share a game. */
const SIGNS: Partial<Record<Hour, () => JSX.Element>> = {
  morning: () => <path d="M6 34a18 18 0 0 1 36 0zM24 4v5M6 12l4 4M42 12l-4 4" fill={PALETTE.yellow} />,
  afternoon: () => (
    <path d="M8 18h26v14q0 10-13 10T8 32zM34 22q12 0 8 8-2 4-8 4M16 4q-3 4 0 8M26 4q-3 4 0 8" fill={PALETTE.white} />
  ),
  crunch: () => <path d="M24 3q2 10 10 15l3-5q15 29-13 31Q-2 42 11 17l5 5q-1-12 8-19z" fill={PALETTE.amber} />,
};

export function Badge({ level, Emblem }: Pick<CareerLevel, 'level'> & { Emblem(): JSX.Element }): JSX.Element {
  const Sign = SIGNS[level.hour];
  return (
    <span class="badge illustration" style={{ background: `linear-gradient(${SKIES[level.hour]})` }}>
      {Sign && (
        <Drawing>
          <Sign />
        </Drawing>
      )}
      <Emblem />
    </span>
  );
}

export function Lock(): JSX.Element {
  return (
    <Drawing>
      <path d="M15 22v-7a9 9 0 0 1 18 0v7" stroke="currentColor" stroke-width="5" />
      <path d="M8 21h32v23H8zM21.500 28v9h5v-9z" fill="currentColor" fill-rule="evenodd" stroke="none" />
    </Drawing>
  );
}
