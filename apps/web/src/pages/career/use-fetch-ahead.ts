import type { CareerLevel } from '@out-of-order/engine';
import { findEntry } from '../../games/catalogue.ts';
import { useLoaded } from '../../ui/hooks.ts';

/** So that Play starts at once, even if the server has gone down by then. A failure is reported when the level is opened. */
export function useFetchAhead({ game, name }: CareerLevel): void {
  useLoaded(async () => findEntry(game)?.load(name), [name]);
}
