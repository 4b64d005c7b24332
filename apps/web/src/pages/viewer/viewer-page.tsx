import type { JSX } from 'preact';
import { useRoute } from 'preact-iso/router';
import { CATALOGUE, findEntry } from '../../games/catalogue.ts';
import { words } from '../../language/words.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { InputScope } from '../../ui/use-input.tsx';
import { ErrorPage } from '../../ui/widgets/error-page.tsx';
import { NotLoaded } from '../not-loaded.tsx';
import { OPENED_FILE } from '../paths.ts';
import { useVisit } from '../visit.ts';
import { OpenFileButton } from './open-file.tsx';
import { Viewer } from './viewer.tsx';
import { useFindWatchable } from './watchable.ts';

export function RunPage(): JSX.Element {
  const { id = '' } = useRoute().params;
  return <ViewerLoader key={id} id={id} />;
}

export function FilePage(): JSX.Element {
  const visit = useVisit();
  const file = visit.openedFile.value;
  if (file) return <ViewerLoader key={`${file.name} ${file.size} ${file.lastModified}`} id={OPENED_FILE} />;
  return (
    <ErrorPage title={words.viewer.open} detail={words.viewer.noFile}>
      <OpenFileButton />
    </ErrorPage>
  );
}

function ViewerLoader({ id }: { id: string }): JSX.Element {
  const { games, stage } = useServices();
  const findWatchable = useFindWatchable();
  const loading = useLoaded(async () => {
    const watched = await findWatchable(id);
    const entry = findEntry(watched.replay.game) ?? CATALOGUE[0];
    return { watched, entry, game: await games.load(entry, watched.replay.variant) };
  }, [id]);
  if (stage.status.value === 'unsupported') return <ErrorPage {...words.errors.noWebGl} />;
  return loading.status === 'loaded' ? (
    <InputScope kind="menu">
      <Viewer {...loading.value} />
    </InputScope>
  ) : (
    <NotLoaded loading={loading} />
  );
}
