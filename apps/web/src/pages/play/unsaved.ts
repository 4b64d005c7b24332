import { words } from '../../language/words.ts';
import type { Session } from '../../play/session.ts';

/** What to say of a turn-based run that has no save, because it follows a replay. */
export function wordsIfUnsaved({
  followsReplay,
  isTakeover,
}: Session): { notSaved: string; leave: string } | undefined {
  if (!followsReplay) return undefined;
  return isTakeover ? words.takeover : words.race;
}
