// Where the camera goes so that the scene is as large as it can be, and nothing on the page covers it.
import { Box2, Vector2 } from 'three';
import { approach, clamp, cos, lerp, range, sin, TAU } from './maths.ts';

/** A rectangle of the page, in CSS pixels. */
export type ScreenArea = Pick<DOMRectReadOnly, 'left' | 'top' | 'width' | 'height'>;

/** The part of the page that a scene is shown in, and what lies over that part. */
export interface Viewport {
  readonly area: ScreenArea;
  readonly obstacles: readonly ScreenArea[];
}

/** What must be seen, in camera space. Each part is the convex shape around its points. */
export type Subject = readonly (readonly Vector2[])[];

/** The camera-space point at the page's top left corner, and the pixels to a unit. */
export interface Framing {
  readonly left: number;
  readonly top: number;
  readonly zoom: number;
}

/** When the whole subject would be drawn smaller than `leastZoom`, the camera moves in and follows `point`. */
export interface Focus {
  readonly point: Vector2;
  readonly leastZoom: number;
  readonly closeZoom: number;
}

/** Two convex shapes are apart if a line parts them. Lines are tried that face these ways, on the page. */
const DIRECTIONS = range(48).map((index) => new Vector2(cos((index * TAU) / 48), sin((index * TAU) / 48)));

/** Where a subject is tried in the room that it has to spare, as shares of that room. */
const PLACINGS = range(25).flatMap((column) => range(25).map((row) => new Vector2(column / 24, row / 24)));

const ZOOM_HALVINGS = 9;
/** A close-up stands back, if it can, until this many units fit each way. */
const CLOSE_UP_SPAN = 6;

export function cornersOf({ left, top, width, height }: ScreenArea): Vector2[] {
  return [left, left + width].flatMap((x) => [top, top + height].map((y) => new Vector2(x, y)));
}

/** Shows the whole subject as large as it can be without touching an obstacle, in the middle of the room that is left. */
export function fitWhole(subject: Subject, { area, obstacles }: Viewport): Framing {
  const { min, max } = new Box2().setFromPoints(subject.flat());
  // For each part and obstacle, and along each direction: where the part ends, and where the obstacle begins.
  const pairs = subject.flatMap((part) =>
    obstacles.map((obstacle) =>
      DIRECTIONS.map((direction) => ({
        direction,
        partEnds: Math.max(...part.map(({ x, y }) => direction.x * (x - min.x) + direction.y * (max.y - y))),
        obstacleBegins: Math.min(...cornersOf(obstacle).map((corner) => corner.dot(direction))),
      })),
    ),
  );

  /** The top left corner of the subject's bounds, on the page. */
  const cornerAt = (zoom: number, { x, y }: Vector2): Vector2 =>
    new Vector2(
      area.left + x * (area.width - zoom * (max.x - min.x)),
      area.top + y * (area.height - zoom * (max.y - min.y)),
    );
  const isClear = (zoom: number, placing: Vector2): boolean => {
    const corner = cornerAt(zoom, placing);
    return pairs.every((lines) =>
      lines.some(
        ({ direction, partEnds, obstacleBegins }) => corner.dot(direction) + zoom * partEnds <= obstacleBegins,
      ),
    );
  };
  const fits = (zoom: number): boolean => PLACINGS.some((placing) => isClear(zoom, placing));

  let tooLarge = Math.max(1, Math.min(area.width / (max.x - min.x), area.height / (max.y - min.y)));
  let zoom = fits(tooLarge) ? tooLarge : 1;
  for (let halving = 0; halving < ZOOM_HALVINGS && zoom < tooLarge; halving++) {
    const between = lerp(zoom, tooLarge, 0.5);
    if (fits(between)) zoom = between;
    else tooLarge = between;
  }

  const clear = PLACINGS.filter((placing) => isClear(zoom, placing));
  const middle = new Box2().setFromPoints(clear).getCenter(new Vector2());
  const [nearest = new Vector2(0.5, 0.5)] = clear.sort((a, b) => a.distanceTo(middle) - b.distanceTo(middle));
  const corner = cornerAt(zoom, nearest);
  return { left: min.x - corner.x / zoom, top: max.y + corner.y / zoom, zoom };
}

/** A large rectangle that no obstacle reaches into. Each in turn cuts off the side that loses the least. */
export function clearArea({ area, obstacles }: Viewport): ScreenArea {
  return obstacles.reduce(({ left, top, width, height }, obstacle) => {
    const [right, bottom] = [obstacle.left + obstacle.width, obstacle.top + obstacle.height];
    return [
      { left, top, height, width: Math.min(width, obstacle.left - left) },
      { left, top, width, height: Math.min(height, obstacle.top - top) },
      { top, height, left: Math.max(left, right), width: left + width - Math.max(left, right) },
      { left, width, top: Math.max(top, bottom), height: top + height - Math.max(top, bottom) },
    ].reduce((best, each) => (each.width * each.height > best.width * best.height ? each : best));
  }, area);
}

/** Shows as much of the subject around the focus as fits in `area`, and stops at the subject's edges. */
export function follow(subject: Subject, area: ScreenArea, { point, leastZoom, closeZoom }: Focus): Framing {
  const { min, max } = new Box2().setFromPoints(subject.flat());
  const zoom = clamp(Math.min(area.width, area.height) / CLOSE_UP_SPAN, leastZoom, closeZoom);
  const centre = (axis: 'x' | 'y', pixels: number): number => {
    const [least, most] = [min[axis] + pixels / zoom / 2, max[axis] - pixels / zoom / 2];
    return least < most ? clamp(point[axis], least, most) : (least + most) / 2;
  };
  return {
    left: centre('x', area.width) - (area.left + area.width / 2) / zoom,
    top: centre('y', area.height) + (area.top + area.height / 2) / zoom,
    zoom,
  };
}

/** Eases from one framing to another, and arrives, so that a camera at rest redraws nothing. */
export function glide(from: Framing, to: Framing, rate: number, elapsed: number): Framing {
  const pixelsToGo = Math.hypot(to.left - from.left, to.top - from.top) * to.zoom + Math.abs(to.zoom - from.zoom) * 10;
  if (pixelsToGo === 0) return from;
  if (pixelsToGo < 0.3) return to;
  return {
    left: approach(from.left, to.left, rate, elapsed),
    top: approach(from.top, to.top, rate, elapsed),
    zoom: 1 / approach(1 / from.zoom, 1 / to.zoom, rate, elapsed),
  };
}
