import { verify } from '@out-of-order/engine';
import { findEntry } from '../../games/catalogue.ts';
import { words } from '../../language/words.ts';
import type { Rival } from '../../online/rivals.ts';
import { fetchRun } from '../../online/rivals.ts';
import { useServices } from '../../ui/services.ts';
import { BadReplay } from '../not-loaded.tsx';
import { OPENED_FILE, UNSENT_RUN } from '../paths.ts';
import { useVisit } from '../visit.ts';

/** Gives a function that finds a stored run, an unsent one or the opened file, and plays it through before it is trusted. */
export function useFindWatchable(): (id: string) => Promise<Rival> {
  const { api, memory } = useServices();
  const { openedFile, unsentRuns } = useVisit();
  return async (id) => {
    if (id.startsWith(UNSENT_RUN)) {
      const replay = unsentRuns.get(id);
      if (!replay) throw new BadReplay(words.viewer.unsentIsGone);
      return check({ id, name: words.viewer.ownRun, replay });
    }
    if (id !== OPENED_FILE) return check(await fetchRun(api, id, memory.identity.value?.token));
    const { readReplay } = await import('./read-replay.ts');
    return check(await readReplay(openedFile.peek()));
  };
}

async function check(found: Omit<Rival, 'score'>): Promise<Rival> {
  const { game } = found.replay;
  const entry = findEntry(game);
  if (!entry) throw new BadReplay(words.viewer.unknownGame(game));
  const verdict = verify([(await entry.load(found.replay.variant)).game], found.replay);
  if (!verdict.valid) throw new BadReplay(verdict.reason);
  return { ...found, score: verdict.score };
}
