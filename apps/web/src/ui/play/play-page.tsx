import { findRules } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { useRoute } from 'preact-iso/router';
import { findEntry } from '../../games/catalogue.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { loadGame } from '../../play/loaded-game.ts';
import { lastVariants } from '../../player-memory.ts';
import { stage } from '../../runtime.ts';
import { useLoaded, usePageTitle } from '../hooks.ts';
import { startOnArrival } from '../paths.ts';
import { NotFound, Trouble } from '../widgets/trouble.tsx';
import { words } from '../words.ts';
import { PlayScreen } from './play-screen.tsx';

export function PlayPage(): JSX.Element {
  const { params, query } = useRoute();
  const entry = findEntry(params.game);
  if (!entry) return <NotFound />;
  if (stage.status.value === 'unsupported') return <Trouble {...words.trouble.noWebGl} />;
  const variant = query.variant || entry.defaultVariant;
  return <GameLoader key={entry.id} entry={entry} variant={variant} />;
}

function GameLoader({ entry, variant }: { entry: GameEntry; variant: string }): JSX.Element {
  const loading = useLoaded(() => loadGame(entry), [entry]);
  const startsAtOnce = useMemo(startOnArrival.take, []);
  const found = loading.status === 'loaded' ? findRules(loading.value.client.game, { variant }) : undefined;
  const name = found?.valid ? found.variant.name : undefined;
  usePageTitle(entry.words.title);
  useEffect(() => {
    if (name) lastVariants.write({ ...lastVariants.refresh(), [entry.id]: name });
  }, [name]);
  if (loading.status === 'loading') {
    return (
      <main class="centred">
        <p class="tag loading">{words.loading}</p>
      </main>
    );
  }
  if (loading.status === 'failed') {
    return (
      <Trouble {...words.trouble.notLoaded}>
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {words.reload}
        </button>
      </Trouble>
    );
  }
  if (!found?.valid) return <Trouble title={words.trouble.notFound.title} detail={found?.reason ?? ''} />;
  return <PlayScreen entry={entry} game={loading.value} variant={found.variant.name} startsAtOnce={startsAtOnce} />;
}
