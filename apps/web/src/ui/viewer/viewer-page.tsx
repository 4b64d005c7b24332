import type { JSX } from 'preact';
import { useRoute } from 'preact-iso';
import { CATALOGUE, findEntry } from '../../games/catalogue.ts';
import { loadGame } from '../../play/loaded-game.ts';
import { stage } from '../../runtime.ts';
import { useLoaded } from '../hooks.ts';
import { OPENED_FILE } from '../paths.ts';
import { NotLoaded } from '../widgets/not-loaded.tsx';
import { Trouble } from '../widgets/trouble.tsx';
import { words } from '../words.ts';
import { OpenFileButton } from './open-file.tsx';
import { Viewer } from './viewer.tsx';
import { findWatchable, openedFile } from './watchable.ts';

export function RunPage(): JSX.Element {
  const { id = '' } = useRoute().params;
  return <ViewerLoader key={id} id={id} />;
}

export function FilePage(): JSX.Element {
  const file = openedFile.value;
  if (file) return <ViewerLoader key={`${file.name} ${file.size} ${file.lastModified}`} id={OPENED_FILE} />;
  return (
    <Trouble title={words.viewer.open} detail={words.viewer.noFile}>
      <OpenFileButton />
    </Trouble>
  );
}

function ViewerLoader({ id }: { id: string }): JSX.Element {
  const loading = useLoaded(async () => {
    const watched = await findWatchable(id);
    const entry = findEntry(watched.replay.game) ?? CATALOGUE[0];
    return { watched, entry, game: await loadGame(entry) };
  }, [id]);
  if (stage.status.value === 'unsupported') return <Trouble {...words.trouble.noWebGl} />;
  return loading.status === 'loaded' ? <Viewer {...loading.value} /> : <NotLoaded loading={loading} />;
}
