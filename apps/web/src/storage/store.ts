import { Bests } from './bests.ts';
import { Career } from './career.ts';
import { PlayerMemory } from './player-memory.ts';
import { Preferences } from './preferences.ts';
import type { SafeStorage } from './safe-storage.ts';

/** Everything that this browser keeps, over one storage. */
export interface Store {
  readonly storage: SafeStorage;
  readonly preferences: Preferences;
  readonly memory: PlayerMemory;
  readonly bests: Bests;
  readonly career: Career;
}

export function openStore(storage: SafeStorage): Store {
  return {
    storage,
    preferences: new Preferences(storage),
    memory: new PlayerMemory(storage),
    bests: new Bests(storage),
    career: new Career(storage),
  };
}

/** Removes everything but the device's own settings. */
export function forgetPlayer({ storage, preferences }: Store): void {
  for (const name of storage.namesUnder('')) if (!preferences.storedNames.includes(name)) storage.remove(name);
}
