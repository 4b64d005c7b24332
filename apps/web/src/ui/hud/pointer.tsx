import type { JSX } from 'preact';
import './pointer.css';

interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Props {
  readonly text: string;
  /** Where the bubble's tip goes. */
  readonly at: Spot;
  /** Marching dots that lead the player there. */
  readonly trail?: { readonly from: Spot; readonly to: Spot };
}

/** About the size of a character, as a share of the page's width. */
const BODY = 0.035;

/** Points the player at something in the scene. Positions are in CSS pixels. */
export function Pointer({ text, at, trail }: Props): JSX.Element {
  const body = innerWidth * BODY;
  // The bubble must never hide whoever the trail starts from.
  const isInTheWay =
    trail && Math.abs(trail.from.x - at.x) < 3 * body + 30 && Math.abs(trail.from.y - at.y) < 2.2 * body;
  return (
    <>
      {trail && <Trail {...trail} margin={body} />}
      <div
        class="pointer"
        key={text}
        role="status"
        data-faint={String(isInTheWay)}
        style={{ '--x': `${at.x}px`, '--y': `${at.y}px` }}
      >
        <p>{text}</p>
      </div>
    </>
  );
}

function Trail({ from, to, margin }: { from: Spot; to: Spot; margin: number }): JSX.Element {
  const length = Math.max(0, Math.hypot(to.x - from.x, to.y - from.y) - 2 * margin);
  const angle = Math.atan2(from.y - to.y, from.x - to.x);
  const transform = `translate(${to.x}px, ${to.y}px) rotate(${angle}rad) translate(${margin}px)`;
  return <div class="pointer-trail" style={{ width: `${length}px`, transform }} />;
}
