import type { JSX } from 'preact';

interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Props {
  readonly text: string;
  /** Where the bubble's tip goes. */
  readonly at: Spot;
  /** A trail of marching dots joins these two. */
  readonly from: Spot;
  readonly to: Spot;
}

/** How far the trail keeps from each end, as a share of the page's width. */
const TRAIL_MARGIN = 0.035;

/** Points the player at something in the scene. Positions are in CSS pixels. */
export function Pointer({ text, at, from, to }: Props): JSX.Element {
  const margin = innerWidth * TRAIL_MARGIN;
  const length = Math.max(0, Math.hypot(to.x - from.x, to.y - from.y) - 2 * margin);
  // The bubble must never hide whoever the trail starts from.
  const isInTheWay =
    Math.abs(from.x - at.x) < 3 * margin + 30 && from.y < at.y + 2.2 * margin && from.y > at.y - 2 * margin;
  const angle = Math.atan2(from.y - to.y, from.x - to.x);
  return (
    <>
      <div
        class="pointer-trail"
        style={{
          width: `${length}px`,
          transform: `translate(${to.x}px, ${to.y}px) rotate(${angle}rad) translate(${margin}px)`,
        }}
      />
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
