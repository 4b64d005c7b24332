import { refuse, verify } from '@out-of-order/engine';
import { MAX_REPLAY_BYTES, parseReplay } from '@out-of-order/protocol';
import { signal } from '@preact/signals';
import { findEntry } from '../../games/catalogue.ts';
import { words } from '../../language/words.ts';
import { fetchRun } from '../../online/rivals.ts';
import type { Rival } from '../../play/ghost.ts';
import { OPENED_FILE } from '../paths.ts';

/** Its message names the cause. */
export class BadReplay extends Error {}

/** The file that was dropped or chosen last. */
export const openedFile = signal<File | undefined>(undefined);

/** A stored run or the opened file, once this client has played it through. */
export async function findWatchable(id: string): Promise<Rival> {
  const found = id === OPENED_FILE ? await readOpenedFile() : await fetchRun(id);
  const { game } = found.replay;
  const entry = findEntry(game);
  if (!entry) throw new BadReplay(words.viewer.unknownGame(game));
  const verdict = verify([(await entry.load()).game], found.replay);
  if (!verdict.valid) throw new BadReplay(verdict.reason);
  return { ...found, score: verdict.score };
}

async function readOpenedFile(): Promise<Omit<Rival, 'score'>> {
  const file = openedFile.peek();
  if (!file) throw new BadReplay(words.viewer.noFile);
  // One byte past the limit is enough to know that a file is too large.
  const bytes = await file
    .slice(0, MAX_REPLAY_BYTES + 1)
    .arrayBuffer()
    .catch(() => undefined);
  const parsed = bytes ? parseReplay(new Uint8Array(bytes)) : refuse(words.viewer.unreadable);
  if (!parsed.valid) throw new BadReplay(parsed.reason);
  return { name: file.name, replay: parsed.replay, run: undefined };
}
