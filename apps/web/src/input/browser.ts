// The only listeners to the browser's keys. Everything else handles actions.
import type { Input } from './input.ts';

interface KeyboardApi {
  getLayoutMap(): Promise<ReadonlyMap<string, string>>;
}

/** Sends the keyboard and the gamepads to `input`, for as long as the page lives. */
export function connectDevices(input: Input): void {
  connectKeyboard(input);
  addEventListener('pointerdown', ({ target }) => {
    input.notePointer();
    input.focus.notePointer(target);
  });
  addEventListener('focusin', ({ target }) => input.focus.noteArrival(target));

  let before: number | undefined;
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    // A page on plain HTTP may have no gamepads at all.
    input.readGamepads(navigator.getGamepads?.() ?? [], now - (before ?? now));
    before = now;
  });
}

function connectKeyboard(input: Input): void {
  const taken = new Set<string>();

  addEventListener('keydown', (event) => {
    if (isTheBrowsers(event)) return;
    const { code, key: letter, repeat: isRepeat } = event;
    if (!isRepeat) taken.delete(code);
    if (!input.press({ device: 'keyboard', code, letter, isRepeat })) return;
    taken.add(code);
    event.preventDefault();
  });
  addEventListener('keyup', (event) => {
    // A browser presses the focused button when Space comes up.
    if (input.releaseKey(event.code) || taken.has(event.code)) event.preventDefault();
    // macOS reports no key as released while Command is down.
    if (event.key === 'Meta') input.releaseKeys();
  });
  // A key that is let go in another window is never reported at all.
  addEventListener('blur', () => input.releaseKeys());
  document.addEventListener('visibilitychange', () => input.releaseKeys());

  (navigator as { keyboard?: KeyboardApi }).keyboard?.getLayoutMap().then(
    (layout) => {
      input.keymap.layout.value = layout;
    },
    () => {},
  );
}

/** The browser keeps its shortcuts, Tab, and the arrows of a focused slider or list. */
function isTheBrowsers({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const usesArrows =
    target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target.type === 'range');
  return ctrlKey || metaKey || altKey || code === 'Tab' || (usesArrows && code.startsWith('Arrow'));
}
