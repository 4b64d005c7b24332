// What the browser says of the window, as signals. The queries agree with those in the style sheets.
import { type ReadonlySignal, signal } from '@preact/signals';

export function watchMedia(text: string): ReadonlySignal<boolean> {
  const query = matchMedia(text);
  const matches = signal(query.matches);
  query.addEventListener('change', () => {
    matches.value = query.matches;
  });
  return matches;
}

export const isUpright = watchMedia('(max-aspect-ratio: 1)');
export const isShort = watchMedia('(max-height: 520px)');
