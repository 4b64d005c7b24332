import { type CareerLevel, listLevels } from '@out-of-order/engine';
import type { GameEntry } from '../play/game-client.ts';
import { bungeoppangEntry } from './bungeoppang/entry.ts';
import { printersEntry } from './printers/entry.ts';
import { roguelikeEntry } from './roguelike/entry.ts';

/** Every game, the main one first. Each entry is tiny, and loads its game on demand. */
export const CATALOGUE: readonly [GameEntry, ...GameEntry[]] = [printersEntry, roguelikeEntry, bungeoppangEntry];

export function findEntry(id: string | undefined): GameEntry | undefined {
  return CATALOGUE.find((entry) => entry.id === id);
}

/** Career's thirty levels, in the order of play. */
export const LEVELS: readonly CareerLevel[] = listLevels(CATALOGUE.map(({ description }) => description));
