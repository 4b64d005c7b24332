import type { JSX } from 'preact';
import { whenTranslated } from '../language/language.ts';
import { useLoaded } from '../ui/hooks.ts';
import { NotLoaded } from './not-loaded.tsx';

type Page = () => JSX.Element;

/**
 * A page whose code is fetched when it is first needed. The router's own `lazy` would leave the page before it on the
 * screen meanwhile, still taking presses.
 */
export function lazyPage(load: () => Promise<Page>): Page & { preload(): void } {
  let Loaded: Page | undefined;
  async function fetchOnce(): Promise<void> {
    const page = Loaded ?? (await load());
    // Its code may bring tables of words, as the catalogue of games does.
    await whenTranslated();
    Loaded = page;
  }

  function LazyPage(): JSX.Element {
    const loading = useLoaded(fetchOnce, []);
    if (Loaded) return <Loaded />;
    return <NotLoaded loading={loading.status === 'failed' ? loading : { status: 'loading' }} />;
  }
  // A failure is reported when the page is opened.
  return Object.assign(LazyPage, { preload: () => void fetchOnce().catch(() => {}) });
}
