import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { words } from '../language/words.ts';

/** An effect whose listeners and loops end with the signal that it is given. */
export function useListeners(listen: (signal: AbortSignal) => void, dependencies: readonly unknown[]): void {
  useLayoutEffect(() => {
    const controller = new AbortController();
    listen(controller.signal);
    return () => controller.abort();
  }, [...dependencies]);
}

export function usePageTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · ${words.product}` : words.product;
  }, [title]);
}

export type Loading<Value> =
  | { readonly status: 'loading' }
  | { readonly status: 'failed'; readonly error: unknown }
  | { readonly status: 'loaded'; readonly value: Value };

/** Loads again when a dependency changes. What was loaded before stays until the new answer is in. */
export function useLoaded<Value>(load: () => Promise<Value>, dependencies: readonly unknown[]): Loading<Value> {
  const [loading, setLoading] = useState<Loading<Value>>({ status: 'loading' });
  useListeners((signal) => {
    load().then(
      (value) => signal.aborted || setLoading({ status: 'loaded', value }),
      (error: unknown) => signal.aborted || setLoading({ status: 'failed', error }),
    );
  }, dependencies);
  return loading;
}

/** A `ref` for the control that should have the keyboard when it appears. */
export function focusOnArrival(element: HTMLElement | null): void {
  queueMicrotask(() => element?.focus({ preventScroll: true }));
}
