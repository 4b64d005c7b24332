import type { JSX } from 'preact';
import { isProblem } from '../../online/api.ts';
import { explainFailure } from '../explain-failure.ts';
import type { Loading } from '../hooks.ts';
import { BadReplay } from '../viewer/watchable.ts';
import { words } from '../words.ts';
import { Trouble } from './trouble.tsx';

/** A whole page for what is still loading, or did not load. */
export function NotLoaded({ loading }: { loading: Exclude<Loading<unknown>, { status: 'loaded' }> }): JSX.Element {
  if (loading.status === 'loading') {
    return (
      <main class="centred">
        <p class="tag loading">{words.loading}</p>
      </main>
    );
  }
  const { error } = loading;
  if (error instanceof BadReplay) return <Trouble title={words.viewer.badFile} detail={error.message} />;
  if (isProblem(error, 'replay-withheld')) return <Trouble {...words.trouble.withheld} />;
  if (isProblem(error, 'not-found') || isProblem(error, 'invalid-request')) {
    return <Trouble title={words.trouble.notFound.title} detail={explainFailure(error)} />;
  }
  return (
    <Trouble {...words.trouble.notLoaded}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {words.reload}
      </button>
    </Trouble>
  );
}
