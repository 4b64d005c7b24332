import { chance, clamp } from '../maths.ts';

/** One oscillator or burst of noise, which starts sharply and dies away. Times are in seconds. */
export interface Tone {
  readonly wave: OscillatorType | 'noise';
  /** In hertz. For noise, the middle of the band that is let through. */
  readonly pitch: number;
  readonly slideTo?: number;
  readonly delay?: number;
  /** By then it is faint. It is gone after half as long again. */
  readonly length: number;
  readonly volume: number;
  /** Shorter than `length`. */
  readonly attack?: number;
}

export type Sound = readonly Tone[];

/** A part of a tone: its source, what follows the pitch, where the sound comes out, and its share of the volume. */
type Part = readonly [
  source: OscillatorNode | AudioBufferSourceNode,
  frequency: AudioParam,
  output: AudioNode,
  share: number,
];

const MASTER_VOLUME = 0.55;
/** The share of its volume that a tone has left at its `length`. */
const FAINT = 0.05;
/** A sound is not played twice within this many seconds, since the two would only add up. */
const SAME_MOMENT = 0.03;
/** A phone cannot play low tones. They are given overtones that it can, from which the ear works the pitch out. */
const OVERTONES_BELOW = 500;
const OVERTONES = { frequency: 650 };

/** Multiplies an effect's pitch, so that it is a little different each time. */
export const variation = (): number => chance(0.95, 1.05);

/** Everything between a sound's figures and the loudspeaker. It renders in an offline context just as well. */
export class Synthesiser {
  readonly #input: AudioNode;
  readonly #noise: AudioBuffer;
  readonly #lastPlayed = new WeakMap<Sound, number>();

  constructor(context: BaseAudioContext) {
    this.#input = new GainNode(context, { gain: MASTER_VOLUME });
    // The filter takes the edge off square waves, and the compressor stops a pile-up from clipping.
    this.#input
      .connect(new BiquadFilterNode(context, { frequency: 7000 }))
      .connect(new DynamicsCompressorNode(context, { threshold: -14, knee: 6 }))
      .connect(context.destination);
    const { sampleRate } = context;
    this.#noise = new AudioBuffer({ length: sampleRate, sampleRate });
    // Most of it is filtered away, so it starts louder than an oscillator.
    this.#noise.copyToChannel(
      new Float32Array(sampleRate).map(() => chance(-2, 2)),
      0,
    );
  }

  /** `setting` is the player's volume, from 0 to 1. `detune` multiplies every pitch. */
  voice(sound: Sound, time: number, setting = 1, pan = 0, detune = 1): void {
    if (setting === 0 || Math.abs(time - (this.#lastPlayed.get(sound) ?? -1)) < SAME_MOMENT) return;
    this.#lastPlayed.set(sound, time);
    const { context } = this.#input;
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(this.#input);
    let playing = 0;
    for (const tone of sound) {
      const { pitch, slideTo, delay = 0, length, volume, attack = 0.005 } = tone;
      // An exponential ramp to zero would throw.
      if (volume === 0) continue;
      const start = time + delay;
      const [end, stop] = [start + length, start + 1.5 * length];
      for (const [source, frequency, output, share] of this.#partsOf(tone)) {
        const envelope = new GainNode(context, { gain: 0 });
        const peak = volume * share * setting * setting;
        envelope.gain
          .setValueAtTime(0, start)
          .linearRampToValueAtTime(peak, start + attack)
          .exponentialRampToValueAtTime(peak * FAINT, end)
          .linearRampToValueAtTime(0, stop);
        frequency.value = pitch * detune;
        if (slideTo)
          frequency.setValueAtTime(pitch * detune, start).exponentialRampToValueAtTime(slideTo * detune, end);
        output.connect(envelope).connect(panner);
        // From one place in the buffer, bursts of noise in quick succession would ring with a pitch of their own.
        if (source instanceof OscillatorNode) source.start(start);
        else source.start(start, chance());
        source.stop(stop);
        playing++;
        // Until they are disconnected, silent nodes take more time than those that play.
        source.onended = () => --playing === 0 && panner.disconnect();
      }
    }
  }

  #partsOf({ wave, pitch }: Tone): Part[] {
    const { context } = this.#input;
    const band = (source: AudioNode, options: BiquadFilterOptions): BiquadFilterNode =>
      source.connect(new BiquadFilterNode(context, { type: 'bandpass', ...options })) as BiquadFilterNode;
    if (wave === 'noise') {
      const noise = new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true });
      const filter = band(noise, { Q: 2 });
      return [[noise, filter.frequency, filter, 1]];
    }
    const plain = new OscillatorNode(context, { type: wave });
    const lowness = clamp(2 * (1 - pitch / OVERTONES_BELOW));
    const parts: Part[] = [[plain, plain.frequency, plain, 1 - lowness / 2]];
    if (lowness > 0) {
      const rich = new OscillatorNode(context, { type: 'sawtooth' });
      // Through one filter, the sawtooth would still buzz.
      parts.push([rich, rich.frequency, band(band(rich, OVERTONES), OVERTONES), 1.8 * lowness]);
    }
    return parts;
  }
}
