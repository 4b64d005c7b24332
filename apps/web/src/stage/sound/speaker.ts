import { type Sound, Synthesiser, variation } from './synthesiser.ts';

export type { Sound, Tone } from './synthesiser.ts';

/** The audio thread works ahead of its clock. A sound that starts any sooner may miss its attack, and click. */
const LEAD_SECONDS = 0.015;

/** Plays every sound. It is silent until the first gesture, while muted, and while the tab is hidden. */
export class Speaker {
  /** Each from 0 to 1. */
  volumes = { music: 1, effects: 1 };
  #context: AudioContext | undefined;
  #synthesiser: Synthesiser | undefined;
  #isMuted = false;

  constructor() {
    addEventListener('pointerup', () => this.wake(), { capture: true });
    document.addEventListener('visibilitychange', () => this.#followMute());
  }

  set muted(isMuted: boolean) {
    this.#isMuted = isMuted;
    this.#followMute();
  }

  /** The soonest time at which a sound can start, or undefined while nothing can be heard. */
  get now(): number | undefined {
    return this.#context?.state === 'running' && !this.#isMuted ? this.#context.currentTime + LEAD_SECONDS : undefined;
  }

  /** The pitch varies a little each time. `pan` runs from -1, left, to 1, right. */
  play(sound: Sound, pan = 0): void {
    const { now } = this;
    if (now !== undefined) this.#synthesiser?.voice(sound, now, this.volumes.effects, pan, variation());
  }

  /** For the notes of a tune. */
  schedule(sound: Sound, time: number): void {
    this.#synthesiser?.voice(sound, time, this.volumes.music);
  }

  /** Call it on a gesture. */
  wake(): void {
    if (!this.#context && 'AudioContext' in window) {
      this.#context = new AudioContext();
      this.#synthesiser = new Synthesiser(this.#context);
    }
    this.#followMute();
  }

  #followMute(): void {
    // A browser may refuse, for want of a gesture or a sound device. The next gesture tries again.
    (this.#isMuted || document.hidden ? this.#context?.suspend() : this.#context?.resume())?.catch(() => {});
  }
}
