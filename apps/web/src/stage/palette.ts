/** Scenery is soft and mid-toned. Full saturation is for what matters in play, and each such colour has one meaning. */
export const PALETTE = {
  ink: '#2a2748',
  paper: '#fffaf0',
  white: '#ffffff',
  /** The tint of every shadow. */
  shade: '#6a5590',

  floor: '#efd0a0',
  wood: '#d99f68',
  walnut: '#a8694a',
  wall: '#fdf2d2',
  clay: '#e2a184',
  sage: '#8fc2b0',
  teal: '#4f9a98',
  deep: '#2f6672',
  leaf: '#5aa86c',
  steel: '#c5cfe0',
  slate: '#596188',
  coffee: '#6b3a26',

  /** The player and their tools. */
  blue: '#2472f2',
  yellow: '#ffc62e',
  /** An enemy. */
  violet: '#a43fe0',
  /** Broken. */
  red: '#f5403d',
  /** A warning. */
  amber: '#ff9a1f',
  /** Good. */
  green: '#35d07f',
} as const;

/** By seat. None is near the colour of an enemy, a warning or a breakdown. */
export const SEAT_COLOURS = [PALETTE.blue, '#ff6fb0', '#00bfc9', '#3d4166'] as const;

export const SKIN = { light: '#ffd0a8', tan: '#eeac7c', brown: '#b9764e', dark: '#8a5438' } as const;

/** Blends two `#rrggbb` colours as paint would look, not as light adds. */
export function mix(from: string, to: string, share: number): string {
  const channel = (at: number): string => {
    const [a, b] = [Number.parseInt(from.slice(at, at + 2), 16), Number.parseInt(to.slice(at, at + 2), 16)];
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}
