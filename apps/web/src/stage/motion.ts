import { signal } from '@preact/signals';
import { prefersReducedMotion } from '../storage/preferences.ts';

const query = matchMedia('(prefers-reduced-motion: reduce)');
const systemReducesMotion = signal(query.matches);
query.addEventListener('change', ({ matches }) => {
  systemReducesMotion.value = matches;
});

/** When true, nothing shakes or flashes. */
export function isMotionReduced(): boolean {
  return systemReducesMotion.value || prefersReducedMotion.value;
}
