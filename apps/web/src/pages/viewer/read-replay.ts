import { refuse } from '@out-of-order/engine';
import { MAX_REPLAY_BYTES, parseAnyReplay } from '@out-of-order/protocol';
import { words } from '../../language/words.ts';
import type { Rival } from '../../online/rivals.ts';
import { BadReplay } from '../not-loaded.tsx';
import { OPENED_FILE } from '../paths.ts';

export async function readReplay(file: File | undefined): Promise<Omit<Rival, 'score'>> {
  if (!file) throw new BadReplay(words.viewer.noFile);
  // One byte past the limit is enough to know that a file is too large.
  const bytes = await file
    .slice(0, MAX_REPLAY_BYTES + 1)
    .arrayBuffer()
    .catch(() => undefined);
  const parsed = bytes ? parseAnyReplay(new Uint8Array(bytes)) : refuse(words.viewer.unreadable);
  if (!parsed.valid) throw new BadReplay(parsed.reason);
  return { id: OPENED_FILE, name: file.name, replay: parsed.replay, run: undefined };
}
