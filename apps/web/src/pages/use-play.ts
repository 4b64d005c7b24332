import type { Mode } from '@out-of-order/engine';
import { useLocation } from 'preact-iso/router';
import type { GameEntry } from '../play/game-client.ts';
import { variantIn } from '../play/variant.ts';
import type { PlayerMemory } from '../storage/player-memory.ts';
import { useServices } from '../ui/services.ts';
import { playPath } from './paths.ts';
import { useVisit } from './visit.ts';

/** Goes to a game's address, and starts it. */
export function useStart(): (path: string) => void {
  const visit = useVisit();
  const { route } = useLocation();
  return (path) => {
    visit.startOnArrival();
    route(path);
  };
}

/** Starts a game in the mode and variant that were played last. */
export function usePlay(): (entry: GameEntry) => void {
  const { memory } = useServices();
  const start = useStart();
  return (entry) => start(playPath(entry, lastVariantIn(memory.mode, entry, memory)));
}

export function lastVariantIn(mode: Mode, entry: GameEntry, memory: PlayerMemory): string {
  return variantIn(entry, mode, memory.lastVariants.value[entry.id]);
}
