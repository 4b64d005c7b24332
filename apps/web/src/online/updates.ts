// How the client stays current, and how it plays with no network.

const RELOADED_FOR = 'out-of-order.reloaded-for';

/**
 * Reloads the page if the server's main script is not our own, and says whether it did. It is called between runs, and
 * tries each script once, so that a stale cache cannot cause a loop.
 */
export function reloadIfOutdated(ownScript: string, serversScript: string | undefined): boolean {
  if (!import.meta.env.PROD || serversScript === undefined || serversScript === ownScript) return false;
  try {
    if (sessionStorage.getItem(RELOADED_FOR) === serversScript) return false;
    sessionStorage.setItem(RELOADED_FOR, serversScript);
  } catch {
    return false;
  }
  location.reload();
  return true;
}

/** Starts caching every game and page. It is called after a run's first step, so that it does not slow the run's loading. */
export function prepareForOffline(): void {
  // Plain HTTP has no service workers, and a private window may refuse one. The game then needs the network to load.
  if (import.meta.env.PROD) navigator.serviceWorker?.register('/service-worker.js').catch(() => {});
}
