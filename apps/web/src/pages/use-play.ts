import { useLocation } from 'preact-iso/router';
import type { GameEntry } from '../play/game-client.ts';
import { OVERTIME } from '../play/modes.ts';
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

/** Starts a game in the variant that was played last, unless another is given. */
export function usePlay(): (entry: GameEntry, variant?: string) => void {
  const { memory } = useServices();
  const start = useStart();
  return (entry, variant = memory.prefersOvertime.value ? OVERTIME : lastClassicVariant(entry, memory)) =>
    start(playPath(entry, variant));
}

export function lastClassicVariant({ id, defaultVariant }: GameEntry, memory: PlayerMemory): string {
  return memory.lastVariants.value[id] ?? defaultVariant;
}
