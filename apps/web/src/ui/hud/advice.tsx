import type { JSX } from 'preact';
import { Drawing } from '../widgets/icon.tsx';

interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Props {
  readonly text: string;
  /** Where the arrow's tip goes. */
  readonly at: Spot;
  /** Marching dots that lead the player there. */
  readonly trail?: { readonly from: Spot; readonly to: Spot };
}

/** About the size of a character, as a share of the page's width. */
const BODY = 0.035;

/** What a coach says. The words stay in their slot, and an arrow points into the scene. Positions are in CSS pixels. */
export function Advice({ text, at, trail }: Props): JSX.Element {
  return (
    <>
      {trail && <Trail {...trail} />}
      <div class="coach-arrow" style={{ translate: `${at.x}px ${at.y}px` }}>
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

function Trail({ from, to }: { from: Spot; to: Spot }): JSX.Element {
  const margin = innerWidth * BODY;
  const length = Math.max(0, Math.hypot(to.x - from.x, to.y - from.y) - 2 * margin);
  const angle = Math.atan2(from.y - to.y, from.x - to.x);
  const transform = `translate(${to.x}px, ${to.y}px) rotate(${angle}rad) translate(${margin}px)`;
  return <div class="coach-trail illustration" style={{ width: `${length}px`, transform }} />;
}
