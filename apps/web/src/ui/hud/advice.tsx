import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { Drawing } from '../widgets/icon.tsx';

/** A place on the page, in CSS pixels. */
interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Tip {
  readonly text: string;
  /** Where the arrow points. */
  readonly at: Spot;
  /** Marching dots that lead the player there. */
  readonly trail?: { readonly from: Spot; readonly to: Spot };
}

/** About the size of a character, as a share of the page's width. */
const BODY = 0.035;

/** What a coach says. The words stay in their slot, and an arrow points into the scene. Only new words render it again. */
export function Advice({ tip }: { tip: ReadonlySignal<Tip | undefined> }): JSX.Element | null {
  const text = useComputed(() => tip.value?.text).value;
  const arrow = useComputed(() => (tip.value ? `translate: ${tip.value.at.x}px ${tip.value.at.y}px` : ''));
  const trail = useComputed(() => styleOfTrail(tip.value?.trail));
  if (text === undefined) return null;
  return (
    <>
      <div class="coach-trail illustration" style={trail} />
      <div class="coach-arrow" style={arrow}>
        <Arrow />
      </div>
      <p class="card message coach" key={text} role="status">
        <Arrow />
        <b>{text}</b>
      </p>
    </>
  );
}

function Arrow(): JSX.Element {
  return (
    <Drawing>
      <path d="M16 4h16v19h11L24 45 5 23h11z" stroke="white" stroke-width="8" />
      <path d="M16 4h16v19h11L24 45 5 23h11z" fill="var(--yellow)" />
    </Drawing>
  );
}

function styleOfTrail(trail: Tip['trail']): string {
  if (!trail) return 'display: none';
  const { from, to } = trail;
  const margin = innerWidth * BODY;
  const length = Math.max(0, Math.hypot(to.x - from.x, to.y - from.y) - 2 * margin);
  const angle = Math.atan2(from.y - to.y, from.x - to.x);
  return `width: ${length}px; transform: translate(${to.x}px, ${to.y}px) rotate(${angle}rad) translate(${margin}px)`;
}
