/** Starts caching every game. It waits for the end of a first run, so that it never competes with one for the network. */
export function prepareForOffline(): void {
  // Plain HTTP has no service workers, and a private window may refuse one. The game then needs the network to load.
  if (import.meta.env.PROD) navigator.serviceWorker?.register('/service-worker.js').catch(() => {});
}
