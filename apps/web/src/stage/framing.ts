import type { Box2, Vector2 } from 'three';
import { approach, clamp } from './maths.ts';

/** A rectangle of the page, in CSS pixels. */
export type ScreenArea = Pick<DOMRectReadOnly, 'left' | 'top' | 'width' | 'height'>;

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

export function zoomToFit({ min, max }: Box2, area: ScreenArea): number {
  return Math.max(1, Math.min(area.width / (max.x - min.x), area.height / (max.y - min.y)));
}

/** Shows the subject in `area`, or as much of it as fits around the focus. Both are in camera space. */
export function frame(subject: Box2, area: ScreenArea, focus?: Focus): Framing {
  const whole = zoomToFit(subject, area);
  const zoom = focus && whole < focus.leastZoom ? focus.closeZoom : whole;
  const centre = (axis: 'x' | 'y', pixels: number): number => {
    const [least, most] = [subject.min[axis] + pixels / zoom / 2, subject.max[axis] - pixels / zoom / 2];
    return focus && least < most ? clamp(focus.point[axis], least, most) : (least + most) / 2;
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
