import type { JSX } from 'preact';
import { cycle } from '../../stage/maths.ts';
import { PALETTE, SEAT_COLOURS } from '../../stage/palette.ts';

/** Whichever stands out on each seat's colour. */
const FIGURE_COLOURS = [PALETTE.white, PALETTE.ink, PALETTE.ink, PALETTE.white] as const;

/** A seat's number on its colour. People count seats from 1. */
export function SeatBadge({ seat }: { seat: number }): JSX.Element {
  return (
    <span class="seat-badge" style={{ background: cycle(SEAT_COLOURS, seat), color: cycle(FIGURE_COLOURS, seat) }}>
      {seat + 1}
    </span>
  );
}
