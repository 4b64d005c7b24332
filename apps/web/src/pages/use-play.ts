import { useLocation } from 'preact-iso/router';
import type { GameEntry } from '../play/game-client.ts';
import { OVERTIME } from '../play/modes.ts';
import { lastVariants, prefersOvertime } from '../storage/player-memory.ts';
import { playPath, startOnArrival } from './paths.ts';

/** Goes to a game's address, and starts it. */
export function useStart(): (path: string) => void {
  const { route } = useLocation();
  return (path) => {
    startOnArrival.set();
    route(path);
  };
}

/** Starts a game in the variant that was played last, unless another is given. */
export function usePlay(): (entry: GameEntry, variant?: string) => void {
  const start = useStart();
  return (entry, variant = prefersOvertime.value ? OVERTIME : lastClassicVariant(entry)) =>
    start(playPath(entry, variant));
}

export function lastClassicVariant({ id, defaultVariant }: GameEntry): string {
  return lastVariants.value[id] ?? defaultVariant;
}
