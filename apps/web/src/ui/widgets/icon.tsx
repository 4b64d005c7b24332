import type { ComponentChildren, JSX } from 'preact';
import { PALETTE } from '../../stage/palette.ts';

const SPEAKER = 'M6 18h8l11-9v30l-11-9H6z';

/** Flat fills and one fat ink line, on a grid of 48, like stickers. */
export const ICONS = {
  wrench: () => (
    <>
      <path
        d="M35 5A12 12 0 0 0 21 21L6.5 35.500a4.3 4.3 0 0 0 6 6L27 27A12 12 0 0 0 43 13l-7 7-6.5-1.500L28 12z"
        fill="#eef3fc"
      />
      <path d="M10 38l8-8" stroke={PALETTE.blue} stroke-width="4" />
    </>
  ),
  clock: () => (
    <>
      <path d="M19 4h10M24 4v6M37 12l3-3" />
      <circle cx="24" cy="27" r="17" fill={PALETTE.yellow} />
      <circle cx="24" cy="27" r="11.5" fill={PALETTE.white} stroke="none" />
      <path d="M24 19v8l6 4" />
    </>
  ),
  trophy: () => (
    <>
      <path d="M14 11H6q0 12 10 13M34 11h8q0 12-10 13" stroke="currentColor" />
      <path d="M13 6h22v12q0 11-8 13v5h6v6H15v-6h6v-5q-8-2-8-13z" fill={PALETTE.yellow} />
    </>
  ),
  podium: () => (
    <>
      <path d="M3 42V22h14v20z" fill="#d9dcec" />
      <path d="M31 42V29h14v13z" fill="#f3a06c" />
      <path d="M17 42V10h14v32z" fill={PALETTE.yellow} />
    </>
  ),
  verified: () => (
    <>
      <circle cx="24" cy="24" r="20" fill={PALETTE.green} />
      <path d="M14 25l7 7 13-15" stroke-width="5" />
    </>
  ),
  waiting: () => <path d="M12 5h24v6L26 24l10 13v6H12v-6l10-13-10-13z" fill={PALETTE.yellow} />,
  warning: () => (
    <>
      <path d="M24 5L45 42H3z" fill={PALETTE.amber} />
      <path d="M24 19v10M24 35.500v.1" stroke-width="5" />
    </>
  ),
  play: () => <path d="M14 8l26 16-26 16z" fill={PALETTE.ink} stroke-width="5" />,
  pause: () => <path d="M16 12v24M32 12v24" stroke-width="9" />,
  sound: () => (
    <>
      <path d={SPEAKER} fill={PALETTE.ink} />
      <path d="M32 18q5 6 0 12M38 12q10 12 0 24" stroke-width="4" />
    </>
  ),
  silence: () => (
    <>
      <path d={SPEAKER} fill={PALETTE.ink} />
      <path d="M33 18l11 12M44 18L33 30" stroke-width="4" />
    </>
  ),
  flag: () => <path d="M11 43V7h28l-7 9 7 9H11" fill={PALETTE.white} stroke-width="4" />,
  home: () => <path d="M8 23L24 8l16 15v17H29V29H19v11H8z" fill={PALETTE.white} stroke-width="4" />,
  arrow: () => <path d="M24 38V11M12 22l12-12 12 12" stroke-width="7" />,
  watch: () => (
    <>
      <circle cx="24" cy="24" r="19" fill={PALETTE.white} />
      <path d="M20 16l13 8-13 8z" fill={PALETTE.ink} />
    </>
  ),
  live: () => <path d="M3 26h10l6-17 10 31 6-14h10" stroke="#17753f" stroke-width="6" />,
  back: () => <path d="M25 13L9 24l16 11zM36 13v22" fill={PALETTE.ink} stroke-width="5" />,
  forward: () => <path d="M23 13l16 11-16 11zM12 13v22" fill={PALETTE.ink} stroke-width="5" />,
  ghost: () => (
    <>
      <path d="M8 43V21a16 16 0 0 1 32 0v22l-8-6-8 6-8-6z" fill="#b5e0ff" />
      <path d="M18 20v4M30 20v4" stroke-width="4" />
    </>
  ),
  joystick: () => <path d="M24 4a8 8 0 1 0 .1 0zM24 20v12M8 43V32h32v11z" fill={PALETTE.yellow} stroke-width="4" />,
  crosshair: () => <path d="M24 12a12 12 0 1 0 .1 0zM24 4v12M24 32v12M4 24h12M32 24h12" stroke-width="4.500" />,
  left: () => <path d="M30 10L16 24l14 14" stroke-width="7" />,
  right: () => <path d="M18 10l14 14-14 14" stroke-width="7" />,
  link: () => (
    <path
      d="M22 14l4-4a8.500 8.500 0 0 1 12 12l-4 4M26 34l-4 4a8.500 8.500 0 0 1-12-12l4-4M18 30l12-12"
      stroke-width="5"
    />
  ),
  download: () => <path d="M24 6v24M14 21l10 10 10-10M8 41h32" stroke-width="5" />,
  report: () => <path d="M7 8h34v25H24l-10 9v-9H7zM24 14v7M24 27v.1" stroke-width="4" />,
  player: () => <path d="M24 5a9 9 0 1 0 .1 0zM8 43q0-15 16-15t16 15z" fill={PALETTE.yellow} stroke-width="4" />,
  team: () => (
    <>
      <path d="M33 8a7 7 0 1 0 .1 0zM22 40q0-14 11-14t12 14z" fill="#ff9ccb" />
      <path d="M16 8a8 8 0 1 0 .1 0zM3 43q0-15 13-15t14 15z" fill={PALETTE.yellow} />
    </>
  ),
  settings: () => <path d="M7 14h34M7 34h34M18 8v12M31 28v12" stroke-width="5.500" />,
  more: () => <path d="M9 24h.1M24 24h.1M39 24h.1" stroke-width="9" />,
  plus: () => <path d="M24 11v26M11 24h26" stroke-width="7" />,
  minus: () => <path d="M11 24h26" stroke-width="7" />,
  close: () => <path d="M13 13l22 22M35 13L13 35" stroke="currentColor" stroke-width="5" />,
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return <Drawing>{ICONS[name]()}</Drawing>;
}

/** The frame of every icon. It is as tall as the text around it, and always decorative. */
export function Drawing({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <svg
      class="icon"
      viewBox="0 0 48 48"
      aria-hidden="true"
      fill="none"
      stroke={PALETTE.ink}
      stroke-width="3"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {children}
    </svg>
  );
}
