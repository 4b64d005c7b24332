// Measures rendered sound. Loudness and true peak follow ITU-R BS.1770.

/** The standard gives its filters for this rate. */
export const SAMPLE_RATE = 48_000;

/** Left and right, or one channel alone. */
export type Channels = readonly Float32Array[];

type Biquad = readonly [b0: number, b1: number, b2: number, a1: number, a2: number];

const K_WEIGHTING: readonly Biquad[] = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];

/** A rough model of a phone's loudspeaker, which falls away by 24 dB an octave below this pitch. */
const PHONE_LOWEST = 400;
const PHONE: readonly Biquad[] = [0.5412, 1.3066].map((q) => biquad('highpass', PHONE_LOWEST, q));

/** The middles of the thirds of an octave that a phone can play. A third is about what one sound masks of another. */
export const BANDS = Array.from({ length: 14 }, (_, band) => PHONE_LOWEST * 2 ** (band / 3));
const THIRD_OCTAVE_Q = 4.32;

/** Power is summed over slices of 25 ms. Loudness is taken over 400 ms, and a band's level over 50 ms. */
const SLICE = SAMPLE_RATE / 40;
const SLICES = { loudness: 16, band: 2 };

/** Stands for silence, since minus infinity does not survive JSON. */
const SILENCE = -200;

const decibels = (power: number): number => Math.max(SILENCE, 10 * Math.log10(power));
const lufs = (power: number): number => decibels(power) - 0.691;
const mean = (values: readonly number[]): number => values.reduce((sum, each) => sum + each, 0) / (values.length || 1);

function biquad(type: 'highpass' | 'bandpass', pitch: number, q: number): Biquad {
  const angle = (2 * Math.PI * pitch) / SAMPLE_RATE;
  const [cos, alpha] = [Math.cos(angle), Math.sin(angle) / (2 * q)];
  const [b0, b1, b2] = type === 'highpass' ? [(1 + cos) / 2, -1 - cos, (1 + cos) / 2] : [alpha, 0, -alpha];
  const a0 = 1 + alpha;
  return [b0 / a0, b1 / a0, b2 / a0, (-2 * cos) / a0, (1 - alpha) / a0];
}

/** Filters in place. */
function filter(samples: Float32Array, [b0, b1, b2, a1, a2]: Biquad): Float32Array {
  let first = 0;
  let second = 0;
  for (let index = 0; index < samples.length; index++) {
    // The offset keeps a dying filter clear of denormal numbers, which are very slow.
    const input = (samples[index] as number) + 1e-15;
    const output = b0 * input + first;
    first = b1 * input - a1 * output + second;
    second = b2 * input - a2 * output;
    samples[index] = output;
  }
  return samples;
}

const through = (filters: readonly Biquad[], channels: Channels): Channels =>
  channels.map((samples) => filters.reduce(filter, samples.slice()));

function energy(samples: Float32Array, from: number, to: number): number {
  let sum = 0;
  for (let index = from; index < to; index++) sum += (samples[index] as number) * (samples[index] as number);
  return sum;
}

/** The channels' summed power in a window of so many slices, as it moves along a slice at a time. */
function powers(channels: Channels, window: number): number[] {
  const slices = Array.from(
    { length: Math.floor((channels[0]?.length ?? 0) / SLICE) },
    (_, slice) =>
      channels.reduce((sum, samples) => sum + energy(samples, slice * SLICE, (slice + 1) * SLICE), 0) / SLICE,
  );
  return slices.slice(window - 1).map((_, start) => mean(slices.slice(start, start + window)));
}

/** In LUFS. */
export interface Loudness {
  /** Of the loudest 400 ms, which suits an effect. */
  readonly momentary: number;
  /** Of the whole without its silences, which suits a tune. */
  readonly integrated: number;
}

export function loudness(channels: Channels): Loudness {
  const blocks = powers(through(K_WEIGHTING, channels), SLICES.loudness);
  const audible = blocks.filter((power) => lufs(power) > -70);
  const gate = mean(audible) / 10;
  return {
    momentary: lufs(Math.max(0, ...blocks)),
    integrated: lufs(mean(audible.filter((power) => power > gate))),
  };
}

export const onPhone = (channels: Channels): Channels => through(PHONE, channels);

/** The level in each of `BANDS`, in decibels, that the sound stays at or under for `share` of its time. */
export function bandLevels(channels: Channels, share: number): number[] {
  return BANDS.map((pitch) => {
    const sorted = powers(through([biquad('bandpass', pitch, THIRD_OCTAVE_Q)], channels), SLICES.band).sort(
      (a, b) => a - b,
    );
    return decibels(sorted[Math.round((sorted.length - 1) * share)] ?? 0);
  });
}

const REACH = 6;
/** Windowed sinc functions that give the wave a quarter, a half and three quarters of the way to the next sample. */
const INTERPOLATORS = [0.25, 0.5, 0.75].map((offset) =>
  Array.from({ length: 2 * REACH }, (_, tap) => {
    const angle = Math.PI * (tap - REACH + 1 - offset);
    return (Math.sin(angle) / angle) * Math.cos(angle / REACH / 2) ** 2;
  }),
);

/** The highest that the wave gets, between samples too, in decibels. Above 0 it clips. */
export function truePeak(channels: Channels): number {
  let peak = 0;
  for (const samples of channels)
    for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index] as number));
  const worthALook = peak / 2;
  for (const samples of channels) {
    for (let index = REACH; index < samples.length - REACH; index++) {
      if (Math.abs(samples[index] as number) <= worthALook) continue;
      for (const taps of INTERPOLATORS) {
        const between = taps.reduce((sum, weight, tap) => sum + weight * (samples[index + tap - REACH + 1] ?? 0), 0);
        peak = Math.max(peak, Math.abs(between));
      }
    }
  }
  return decibels(peak ** 2);
}
