const RELOADED_FOR = 'out-of-order.reloaded-for';

/**
 * Reloads the page if the server has another client than this, and says whether it did. It is called between runs, and
 * tries each client once, so that a stale cache cannot cause a loop.
 */
export function reloadForClient(script: string | undefined): boolean {
  const own = document.querySelector('script[type="module"]')?.getAttribute('src');
  if (!import.meta.env.PROD || script === undefined || script === own) return false;
  try {
    if (sessionStorage.getItem(RELOADED_FOR) === script) return false;
    sessionStorage.setItem(RELOADED_FOR, script);
  } catch {
    return false;
  }
  location.reload();
  return true;
}
