import type { JSX } from 'preact';
import { words } from '../language/words.ts';
import { isProblem } from '../online/api.ts';
import { explainFailure } from '../ui/explain-failure.ts';
import type { Loading } from '../ui/hooks.ts';
import { ErrorPage } from '../ui/widgets/error-page.tsx';

/** A replay that cannot be played. Its message tells the player why. */
export class BadReplay extends Error {}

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
  if (error instanceof BadReplay) return <ErrorPage title={words.viewer.badFile} detail={error.message} />;
  if (isProblem(error, 'replay-withheld')) return <ErrorPage {...words.errors.withheld} />;
  if (isProblem(error, 'not-found') || isProblem(error, 'invalid-request')) {
    return <ErrorPage title={words.errors.notFound.title} detail={explainFailure(error)} />;
  }
  return (
    <ErrorPage {...words.errors.notLoaded}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {words.reload}
      </button>
    </ErrorPage>
  );
}
