import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { Trouble } from './widgets/trouble.tsx';
import { words } from './words.ts';
/** Shows a way on if a page throws, rather than leaving it frozen. */
export function ErrorBoundary({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error, reset] = useErrorBoundary((thrown: unknown) => console.error(thrown));
  useLayoutEffect(reset, [useLocation().url]);
  if (error === undefined) return children;
  return (
    <Trouble {...words.trouble.crashed}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {words.reload}
      </button>
    </Trouble>
  );
}
