import type { GameEntry } from '../play/game-client.ts';

export function playPath({ id, defaultVariant }: GameEntry, variant = defaultVariant): string {
  return `/play/${id}${variant === defaultVariant ? '' : `?variant=${encodeURIComponent(variant)}`}`;
}

export function boardPath({ id, defaultVariant }: GameEntry, variant = defaultVariant): string {
  return `/boards/${id}/${encodeURIComponent(variant)}`;
}

let isStartWanted = false;

/** A Play button starts the run at once. It is not in the address, so that a reload or a shared link waits for a key. */
export const startOnArrival = {
  set(): void {
    isStartWanted = true;
  },
  take(): boolean {
    const wanted = isStartWanted;
    isStartWanted = false;
    return wanted;
  },
};
