import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { words } from '../language/words.ts';
import { ErrorPage } from '../ui/widgets/error-page.tsx';

/** Shows an error page if a page throws, rather than leaving it frozen. */
export function ErrorBoundary({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error, reset] = useErrorBoundary((thrown: unknown) => console.error(thrown));
  useLayoutEffect(reset, [useLocation().url]);
  if (error === undefined) return children;
  return (
    <ErrorPage {...words.errors.crashed}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {words.reload}
      </button>
    </ErrorPage>
  );
}
