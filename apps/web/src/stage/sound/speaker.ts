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
const PITCH_VARIATION = 0.05;

/** Synthesises every sound. It is silent until the first gesture, while muted, and while the tab is hidden. */
export class Speaker {
  /** Each from 0 to 1. */
  volumes = { music: 1, effects: 1 };
  #output: { context: AudioContext; input: AudioNode; noise: AudioBuffer } | undefined;
  #isMuted = false;

  constructor() {
    addEventListener('pointerup', () => this.wake(), { capture: true });
    document.addEventListener('visibilitychange', () => this.#followMute());
  }

  set muted(isMuted: boolean) {
    this.#isMuted = isMuted;
    this.#followMute();
  }

  /** The audio clock, or undefined while nothing can be heard. */
  get now(): number | undefined {
    const context = this.#output?.context;
    return context?.state === 'running' && !this.#isMuted ? context.currentTime : undefined;
  }

  /** The pitch varies a little each time. `pan` runs from -1, left, to 1, right. */
  play(sound: Sound, pan = 0): void {
    const { now } = this;
    if (now !== undefined)
      this.#voice(sound, now, this.volumes.effects, pan, 1 + chance(-PITCH_VARIATION, PITCH_VARIATION));
  }

  /** For the notes of a tune. */
  schedule(sound: Sound, time: number): void {
    this.#voice(sound, time, this.volumes.music, 0, 1);
  }

  #voice(sound: Sound, time: number, loudness: number, pan: number, detune: number): void {
    if (!this.#output || loudness === 0 || sound.length === 0) return;
    const { context, input, noise } = this.#output;
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(input);
    for (const { wave, pitch, slideTo, delay = 0, length, volume, attack = 0.005 } of sound) {
      const [start, end] = [time + delay, time + delay + length];
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(volume * loudness * loudness, start + attack)
        .exponentialRampToValueAtTime(SILENT, end + length / 2);
      const shaper =
        wave === 'noise'
          ? new BiquadFilterNode(context, { type: 'bandpass' })
          : new OscillatorNode(context, { type: wave });
      const source =
        shaper instanceof OscillatorNode ? shaper : new AudioBufferSourceNode(context, { buffer: noise, loop: true });
      if (source !== shaper) source.connect(shaper);
      shaper.frequency
        .setValueAtTime(pitch * detune, start)
        .exponentialRampToValueAtTime((slideTo ?? pitch) * detune, end);
      shaper.connect(envelope).connect(panner);
      source.start(start);
      source.stop(end + length / 2);
    }
  }

  /** Call it on a gesture. */
  wake(): void {
    if (!this.#output && 'AudioContext' in window) {
      const context = new AudioContext();
      const input = new GainNode(context, { gain: MASTER_VOLUME });
      // The filter takes the edge off square waves, and the compressor stops a pile-up from clipping.
      input
        .connect(new BiquadFilterNode(context, { frequency: 7000 }))
        .connect(new DynamicsCompressorNode(context, { threshold: -14 }))
        .connect(context.destination);
      const noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
      noise.copyToChannel(
        Float32Array.from({ length: noise.length }, () => chance(-1, 1)),
        0,
      );
      this.#output = { context, input, noise };
    }
    this.#followMute();
  }

  #followMute(): void {
    const context = this.#output?.context;
    // A browser may refuse, for want of a gesture or a sound device. The next gesture tries again.
    (this.#isMuted || document.hidden ? context?.suspend() : context?.resume())?.catch(() => {});
  }
}
