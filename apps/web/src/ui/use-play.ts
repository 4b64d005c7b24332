import { useLocation } from 'preact-iso/router';
import type { GameEntry } from '../play/game-client.ts';
import { lastVariants } from '../player-memory.ts';
import { playPath, startOnArrival } from './paths.ts';

/** Goes to a game and starts it, in the variant that was played last unless another is given. */
export function usePlay(): (entry: GameEntry, variant?: string) => void {
  const { route } = useLocation();
  return (entry, variant = lastVariants.value[entry.id]) => {
    startOnArrival.set();
    route(playPath(entry, variant));
  };
}
