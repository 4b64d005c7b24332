import { signal } from '@preact/signals';

const query = matchMedia('(max-aspect-ratio: 1)');

/** Agrees with the style sheets on when the page is upright. */
export const isUpright = signal(query.matches);

query.addEventListener('change', ({ matches }) => {
  isUpright.value = matches;
});
