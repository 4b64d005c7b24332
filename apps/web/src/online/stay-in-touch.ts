import { computed } from '@preact/signals';
import { identity, storage } from '../storage/player-memory.ts';
import { outbox } from '../ui/runtime.ts';
import { checkIn } from './account.ts';

/** Someone who flicks between tabs is not checked in every time. */
const FRESH_MS = 60_000;

/** Keeps this tab level with the others and with the server: at its start, on a new key, and on coming back. */
export function stayInTouch(): void {
  let caughtUpAt = 0;
  function catchUp(): void {
    caughtUpAt = performance.now();
    outbox.flush();
    checkIn().catch(() => {});
  }

  addEventListener('storage', (event) => storage.notice(event));
  addEventListener('online', catchUp);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && performance.now() - caughtUpAt >= FRESH_MS) catchUp();
  });
  computed(() => identity.value?.token).subscribe(catchUp);
}
