import { signal } from '@preact/signals';
import { prefersCalm } from '../preferences.ts';

const query = matchMedia('(prefers-reduced-motion: reduce)');
const systemWantsCalm = signal(query.matches);
query.addEventListener('change', ({ matches }) => {
  systemWantsCalm.value = matches;
});

/** When true, nothing shakes or flashes. */
export function wantsCalm(): boolean {
  return systemWantsCalm.value || prefersCalm.value;
}
