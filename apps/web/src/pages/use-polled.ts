import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLoaded } from '../ui/hooks.ts';

export interface Polled<Value> {
  /** The last that loaded. It stays while a later request fails. */
  readonly value: Value | undefined;
  /** That of the latest request, if it failed. */
  readonly error: unknown;
  refresh(): void;
}

/** Loads again when a dependency changes, and every so often while the page is in view. */
export function usePolled<Value>(
  load: () => Promise<Value>,
  everyMs: number,
  dependencies: readonly unknown[],
): Polled<Value> {
  const [refreshes, setRefreshes] = useState(0);
  const refresh = (): void => setRefreshes((count) => count + 1);
  const loading = useLoaded(load, [refreshes, ...dependencies]);

  // Counted from each answer, so that a slow server is never asked twice at once.
  useLayoutEffect(() => {
    if (loading.status === 'loading') return undefined;
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      refresh();
    }, everyMs);
    return () => clearInterval(timer);
  }, [loading]);

  const latest = useRef<Value>(undefined);
  if (loading.status === 'loaded') latest.current = loading.value;
  return { value: latest.current, error: loading.status === 'failed' ? loading.error : undefined, refresh };
}
