import { refuse, verify } from '@out-of-order/engine';
import { MAX_REPLAY_BYTES, parseReplay } from '@out-of-order/protocol';
import { findEntry } from '../../games/catalogue.ts';
import { words } from '../../language/words.ts';
import type { Rival } from '../../online/rivals.ts';
import { fetchRun } from '../../online/rivals.ts';
import { useServices } from '../../ui/services.ts';
import { BadReplay } from '../not-loaded.tsx';
import { OPENED_FILE } from '../paths.ts';
import { useVisit } from '../visit.ts';

/** Gives a function that finds a stored run or the opened file, and plays it through before it is trusted. */
export function useFindWatchable(): (id: string) => Promise<Rival> {
  const { api, memory } = useServices();
  const { openedFile } = useVisit();
  return async (id) =>
    check(
      id === OPENED_FILE ? await readFile(openedFile.peek()) : await fetchRun(api, id, memory.identity.value?.token),
    );
}

async function check(found: Omit<Rival, 'score'>): Promise<Rival> {
  const { game } = found.replay;
  const entry = findEntry(game);
  if (!entry) throw new BadReplay(words.viewer.unknownGame(game));
  const verdict = verify([(await entry.load()).game], found.replay);
  if (!verdict.valid) throw new BadReplay(verdict.reason);
  return { ...found, score: verdict.score };
}

async function readFile(file: File | undefined): Promise<Omit<Rival, 'score'>> {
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
