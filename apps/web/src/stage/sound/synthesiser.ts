import { chance } from '../maths.ts';

/** One oscillator or burst of noise, which starts sharply and dies away. Times are in seconds. */
export interface Tone {
  readonly wave: OscillatorType | 'noise';
  /** In hertz. For noise, the middle of the band that is let through. */
  readonly pitch: number;
  readonly slideTo?: number;
  readonly delay?: number;
  readonly length: number;
  readonly volume: number;
  readonly attack?: number;
}

export type Sound = readonly Tone[];

const MASTER_VOLUME = 0.7;
const SILENT = 0.0001;

/** Multiplies an effect's pitch, so that it is a little different each time. */
export const variation = (): number => chance(0.95, 1.05);

/** Everything between a sound's figures and the loudspeaker. It renders in an offline context just as well. */
export class Synthesiser {
  readonly #input: AudioNode;
  readonly #noise: AudioBuffer;

  constructor(context: BaseAudioContext) {
    this.#input = new GainNode(context, { gain: MASTER_VOLUME });
    // The filter takes the edge off square waves, and the compressor stops a pile-up from clipping.
    this.#input
      .connect(new BiquadFilterNode(context, { frequency: 7000 }))
      .connect(new DynamicsCompressorNode(context, { threshold: -14 }))
      .connect(context.destination);
    this.#noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
    this.#noise.copyToChannel(
      Float32Array.from({ length: context.sampleRate }, () => chance(-1, 1)),
      0,
    );
  }

  /** `setting` is the player's volume, from 0 to 1. `detune` multiplies every pitch. */
  voice(sound: Sound, time: number, setting = 1, pan = 0, detune = 1): void {
    if (setting === 0 || sound.length === 0) return;
    const { context } = this.#input;
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(this.#input);
    for (const { wave, pitch, slideTo, delay = 0, length, volume, attack = 0.005 } of sound) {
      const [start, end] = [time + delay, time + delay + length];
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(volume * setting * setting, start + attack)
        .exponentialRampToValueAtTime(SILENT, end + length / 2);
      const shaper =
        wave === 'noise'
          ? new BiquadFilterNode(context, { type: 'bandpass' })
          : new OscillatorNode(context, { type: wave });
      const source =
        shaper instanceof OscillatorNode
          ? shaper
          : new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true });
      if (source !== shaper) source.connect(shaper);
      shaper.frequency
        .setValueAtTime(pitch * detune, start)
        .exponentialRampToValueAtTime((slideTo ?? pitch) * detune, end);
      shaper.connect(envelope).connect(panner);
      source.start(start);
      source.stop(end + length / 2);
    }
  }
}
