// Stored values outlive releases: never rename one.
import * as z from 'zod/mini';
import { QUALITY_NAMES, type QualityName } from '../stage/quality.ts';
import { PersistedSignal } from './persisted-signal.ts';
import { SafeStorage } from './safe-storage.ts';

const Share = z.number().check(z.gte(0), z.lte(1));
const LANGUAGE = 'language';

export const PRACTICE_SPEEDS: readonly number[] = [1, 0.9, 0.8, 0.7, 0.6, 0.5];

/** This device's settings. They are kept when its player is deleted. */
export class Preferences {
  readonly muted: PersistedSignal<boolean>;
  readonly musicVolume: PersistedSignal<number>;
  readonly effectsVolume: PersistedSignal<number>;
  readonly quality: PersistedSignal<QualityName | 'auto'>;
  /** Motion is also reduced if the system's own setting says so. */
  readonly reducesMotion: PersistedSignal<boolean>;
  /** When it is empty, the browser's language is used. */
  readonly chosenLanguage: PersistedSignal<string>;
  /** Below 1, real-time games are slowed, and unranked. */
  readonly practiceSpeed: PersistedSignal<number>;
  readonly arrowsFollowGrid: PersistedSignal<boolean>;
  /** The keys that have been changed, by their action's name. */
  readonly chosenKeys: PersistedSignal<Record<string, string>>;
  /** How far the server's clock is ahead of this device's, as last seen. */
  readonly clockOffsetMs: PersistedSignal<number>;

  constructor(storage: SafeStorage) {
    this.muted = new PersistedSignal(storage, 'muted', z.boolean(), false);
    this.musicVolume = new PersistedSignal(storage, 'music-volume', Share, 1);
    this.effectsVolume = new PersistedSignal(storage, 'effects-volume', Share, 1);
    this.quality = new PersistedSignal(storage, 'quality', z.enum(['auto', ...QUALITY_NAMES]), 'auto');
    this.reducesMotion = new PersistedSignal(storage, 'calm', z.boolean(), false);
    this.chosenLanguage = new PersistedSignal(storage, LANGUAGE, z.string(), '');
    this.practiceSpeed = new PersistedSignal(storage, 'speed', Share.check(z.gte(0.5)), 1);
    this.arrowsFollowGrid = new PersistedSignal(storage, 'grid-arrows', z.boolean(), false);
    this.chosenKeys = new PersistedSignal(storage, 'keys', z.record(z.string(), z.string()), {});
    this.clockOffsetMs = new PersistedSignal(storage, 'clock-offset', z.number(), 0);
  }

  /** The names that they are stored under. */
  get storedNames(): string[] {
    return Object.values(this).map(({ name }: PersistedSignal<unknown>) => name);
  }
}

/** The tables of words are chosen as their modules load, which is before there are any `Preferences` to ask. */
export function peekChosenLanguage(): string {
  return new SafeStorage(() => localStorage).peek(LANGUAGE, z.string()) ?? '';
}
