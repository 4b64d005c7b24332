import type { JSX } from 'preact';

const CLOUD = 'M8 62a24 24 0 0 1 22-34 36 36 0 0 1 68-16 28 28 0 0 1 42 18 17 17 0 0 1 4 32z';

export function Sky(): JSX.Element {
  return (
    <div class="sky" aria-hidden="true">
      {['first', 'second', 'third', 'fourth'].map((which) => (
        <svg key={which} class={`cloud ${which}`} viewBox="0 -8 164 72" aria-hidden="true">
          <path d={CLOUD} />
        </svg>
      ))}
      <div class="far-tower first" />
      <div class="far-tower second" />
      <div class="far-tower third" />
      <div class="far-tower fourth" />
    </div>
  );
}
