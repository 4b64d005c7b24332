import type { JSX } from 'preact';
import { PALETTE } from '../../../stage/palette.ts';
import { Drawing } from '../../../ui/widgets/icon.tsx';
import { ACCENTS, VIOLETS } from '../machine-colours.ts';

const ICONS = {
  energy: () => <path d="M28 3L9 27h12l-3 18 21-26H26z" fill={PALETTE.yellow} />,
  stairs: () => <path d="M5 42V30h12V19h12V7h14v35z" fill={PALETTE.green} />,
  overview: () => <path d="M8 18V8h10M30 8h10v10M40 30v10H30M18 40H8V30M20 20h8v8h-8z" stroke-width="4.5" />,
  coffee: () => (
    <>
      <path d="M12 11h24l-4 33H16z" fill={PALETTE.paper} />
      <path d="M13 21h22l-2 13H15z" fill={PALETTE.walnut} />
      <rect x="9" y="5" width="30" height="7" rx="3" fill={PALETTE.paper} />
    </>
  ),
  doughnut: () => (
    <>
      <circle cx="24" cy="24" r="20" fill="#e09a48" />
      <circle cx="24" cy="23" r="15" fill="#ff8fb8" stroke="none" />
      <circle cx="24" cy="24" r="5" fill={PALETTE.ink} />
    </>
  ),
  pizza: () => (
    <>
      <path d="M6 11l18 34 18-34z" fill="#ffd45c" />
      <path d="M4 8q20-8 40 0l-3 7q-17-6-34 0z" fill="#e09a48" />
      <path d="M19 21v.1M29 22v.1M24 31v.1" stroke={PALETTE.red} stroke-width="7" />
    </>
  ),
  vacuum: () => (
    <>
      <ellipse cx="24" cy="25" rx="22" ry="18" fill={ACCENTS.vacuum} />
      <ellipse cx="24" cy="24" rx="16.5" ry="12" fill={VIOLETS.light} stroke="none" />
      <path d="M11 21l11 5q-8 6-11-5zM37 21l-11 5q8 6 11-5z" fill="#fff3a0" stroke-width="2" />
    </>
  ),
  shredder: () => (
    <>
      <path d="M12 10V3h24v7" fill={ACCENTS.shredder} />
      <rect x="6" y="10" width="36" height="35" rx="6" fill={VIOLETS.light} />
      <path d="M8 28h32v15H8z" fill={ACCENTS.shredder} stroke="none" />
      <path d="M12 16l10 5q-8 5-10-5zM36 16l-10 5q8 5 10-5z" fill="#fff3a0" stroke-width="2" />
      <path d="M11 29h26l-4 9-5-7-4 7-4-7-5 7z" fill={PALETTE.white} stroke-width="2" />
    </>
  ),
  hurtsHere: () => (
    <>
      <rect x="6" y="6" width="36" height="36" rx="6" fill="#a81c48" stroke="#ff7d70" />
      <path d="M9 24L24 9M11 37l26-26M24 39l15-15" stroke="#ff6a5c" stroke-width="5" />
    </>
  ),
  skull: () => (
    <>
      <path d="M24 2C11 2 3 10 3 21q0 9 9 13v11h24V34q9-4 9-13C45 10 37 2 24 2z" fill={PALETTE.white} />
      <path d="M15.500 22v.1M32.500 22v.1" stroke-width="12" />
      <path d="M24 29v3M20 39v6M28 39v6" />
    </>
  ),
  nextStep: () => <path d="M9 6h14l18 18-18 18H9l17-18z" fill={ACCENTS.vacuum} stroke={VIOLETS.deep} />,
  stepHere: () => <path d="M5 18h19V8l19 16-19 16V30H5z" fill="#ffe052" />,
  exit: () => (
    <>
      <rect x="6" y="6" width="36" height="36" rx="6" fill="#27c072" stroke="#c4ffdf" />
      <path d="M15 16l8 8-8 8M26 16l8 8-8 8" stroke={PALETTE.white} stroke-width="4" />
    </>
  ),
} as const;

export function NightIcon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return <Drawing>{ICONS[name]()}</Drawing>;
}
