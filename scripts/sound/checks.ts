// What every sound is held to.
import type { Reading } from './page.ts';

/** In decibels. The margin is for the converters in a sound card, and for browsers whose compressors differ. */
const HIGHEST_PEAK = -1;

/** The least and the most, in LUFS. A tune is allowed to swell with its tension. */
const LOUDNESS = {
  background: [-55, -32],
  effect: [-38, -17],
  warning: [-31, -17],
  calmTune: [-31, -29],
  tune: [-31, -25],
  play: [-24.5, -21.5],
  'pile-up': [-24.5, -12],
} as const;
type Role = keyof typeof LOUDNESS;

/** How much of its loudness a sound may lose on a phone's loudspeaker, in LU. */
const MOST_LOST_ON_PHONE = 6;

/** How far an effect must rise above the music in some band, in decibels. */
const LEAST_ABOVE_MUSIC: Partial<Record<Role, number>> = { effect: 3, warning: 9 };

/** Effects that come all the time and tell of nothing new. They are kept low, and the music may cover them. */
const BACKGROUND = /\.(FOOTSTEP|BOUNCE|MOTOR|SWERVE|STRAIN)$|^bungeoppang\/on-update-/;

/** Effects that tell the player to act now. */
const WARNING = /ALARM|WARNING|ANNOUNCE|SIREN|SPUTTER|WAKING|\.TICK$|\/on-(wave-|perfect-moment)/;

const gameOf = ({ name }: Reading): string => name.replace(/\/.*/, '');

function roleOf({ name, kind, tension }: Reading): Role {
  if (kind === 'effect' && BACKGROUND.test(name)) return 'background';
  if (kind === 'effect' && WARNING.test(name)) return 'warning';
  return tension === 0 ? 'calmTune' : kind;
}

/** In an effect's clearest band, against its game's tunes at full tension. A shared effect meets every tune. */
export function aboveMusic(effect: Reading, readings: readonly Reading[]): number {
  const tunes = readings.filter((each) => each.tension === 1 && [gameOf(each), 'shared'].includes(gameOf(effect)));
  return Math.min(
    ...tunes.map(({ bands }) => Math.max(...bands.map((level, band) => (effect.bands[band] as number) - level))),
  );
}

/** What is wrong with the sounds, in a sentence each. `sites` are the places where tones are written. */
export function soundProblems(readings: readonly Reading[], sites: readonly string[]): string[] {
  const heard = new Set(readings.flatMap((reading) => reading.sites));
  return [
    ...readings.flatMap((reading) => faultsOf(reading, readings).map((fault) => `${reading.name} ${fault}.`)),
    ...sites
      .filter((site) => !heard.has(site))
      .map((site) => `The sound at ${site} was not rendered. Make it a constant, or record a replay that plays it.`),
  ];
}

function faultsOf(reading: Reading, readings: readonly Reading[]): string[] {
  const { peak, loudness, loudnessOnPhone, loops = [] } = reading;
  if (loudness < -70) return ['is silent'];
  const role = roleOf(reading);
  const [least, most] = LOUDNESS[role];
  const lost = loudness - loudnessOnPhone;
  const needed = LEAST_ABOVE_MUSIC[role];
  const clearance = needed ? aboveMusic(reading, readings) : 0;
  return [
    peak > HIGHEST_PEAK && `clips: it peaks at ${peak.toFixed(1)} dB, and the most is ${HIGHEST_PEAK}`,
    loudness < least && `is too quiet: ${loudness.toFixed(1)} LUFS, and the least is ${least}`,
    loudness > most && `is too loud: ${loudness.toFixed(1)} LUFS, and the most is ${most}`,
    role !== 'pile-up' &&
      lost > MOST_LOST_ON_PHONE &&
      `is too low for a phone: it loses ${lost.toFixed(1)} LU there, and the most is ${MOST_LOST_ON_PHONE}`,
    needed !== undefined &&
      clearance < needed &&
      `is covered by the music: it is ${clearance.toFixed(1)} dB above it, and the least is ${needed}`,
    loops.some((loop) => Math.max(...loops) % loop !== 0) &&
      `has a seam: its layers last ${loops.join(', ')} sixteenths`,
  ].filter((fault) => fault !== false);
}
