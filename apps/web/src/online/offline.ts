/** Starts caching every game. It is called once a first run is under way, when that needs the network no more. */
export function prepareForOffline(): void {
  // Plain HTTP has no service workers, and a private window may refuse one. The game then needs the network to load.
  if (import.meta.env.PROD) navigator.serviceWorker?.register('/service-worker.js').catch(() => {});
}
