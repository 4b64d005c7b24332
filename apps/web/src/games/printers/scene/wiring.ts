import { centreOf, type Floor, isInside, isOpen, type Point, TILE, tileAt } from '@out-of-order/games/printers';

/** A track's step from the middle of one tile to the middle of the next. */
export interface Span {
  readonly from: Readonly<Point>;
  readonly to: Readonly<Point>;
}

const STEPS = [
  [0, -TILE],
  [0, TILE],
  [-TILE, 0],
  [TILE, 0],
] as const;

/** Tracks over free floor from a socket to its printers. The nearest is joined first, and the rest branch off. */
export function layTracks(floor: Floor, socket: Readonly<Point>, printers: readonly Readonly<Point>[]): Span[] {
  const spans: Span[] = [];
  const waiting = new Set(printers.map((printer) => tileAt(floor, printer)));
  for (;;) {
    const laid = [socket, ...spans.map(({ to }) => to).filter((place) => isOpen(floor, place))];
    const branch = shortestBranch(floor, laid, waiting);
    const end = branch.at(-1);
    if (!end) return spans;
    waiting.delete(tileAt(floor, end.to));
    spans.push(...branch);
  }
}

/** Empty when no goal can be reached. */
function shortestBranch(floor: Floor, starts: readonly Readonly<Point>[], goals: ReadonlySet<number>): Span[] {
  const branches = new Map(starts.map((start): [number, Span[]] => [tileAt(floor, start), []]));
  for (const [tile, branch] of branches) {
    const from = centreOf(floor, tile);
    for (const [dx, dz] of STEPS) {
      const to = { x: from.x + dx, z: from.z + dz };
      const next = tileAt(floor, to);
      if (!isInside(floor, to.x, to.z) || branches.has(next)) continue;
      if (goals.has(next)) return [...branch, { from, to }];
      if (isOpen(floor, to)) branches.set(next, [...branch, { from, to }]);
    }
  }
  return [];
}
