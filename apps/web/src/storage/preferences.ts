// What belongs to this device, and stays when its player goes. Stored values outlive releases: never rename a key.
import * as z from 'zod/mini';
import { QUALITY_NAMES } from '../stage/quality.ts';
import { PersistedSignal } from './persisted-signal.ts';
import { storage } from './player-memory.ts';

const Share = z.number().check(z.gte(0), z.lte(1));

export const PRACTICE_SPEEDS: readonly number[] = [1, 0.9, 0.8, 0.7, 0.6, 0.5];

export const muted = new PersistedSignal(storage, 'muted', z.boolean(), false);
export const musicVolume = new PersistedSignal(storage, 'music-volume', Share, 1);
export const effectsVolume = new PersistedSignal(storage, 'effects-volume', Share, 1);
export const quality = new PersistedSignal(storage, 'quality', z.enum(['auto', ...QUALITY_NAMES]), 'auto');
/** Over and above the system's own setting. */
export const prefersReducedMotion = new PersistedSignal(storage, 'calm', z.boolean(), false);
/** Empty follows the browser. */
export const chosenLanguage = new PersistedSignal(storage, 'language', z.string(), '');
/** Below 1, real-time games are slowed, and unranked. */
export const practiceSpeed = new PersistedSignal(storage, 'speed', Share.check(z.gte(0.5)), 1);
export const arrowsFollowGrid = new PersistedSignal(storage, 'grid-arrows', z.boolean(), false);
/** The keys that have been changed, by their action's id. */
export const chosenKeys = new PersistedSignal(storage, 'keys', z.record(z.string(), z.string()), {});

/** How far the server's clock is ahead of this device's, as last seen. */
export const clockOffsetMs = new PersistedSignal(storage, 'clock-offset', z.number(), 0);
