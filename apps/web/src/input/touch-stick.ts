import type { Direction } from './keys.ts';
import { nearestOfEight } from './keys.ts';

const DEAD_ZONE_PX = 10;
const RADIUS_PX = 40;

/** A stick that appears wherever a finger lands, and trails after it. */
export class TouchStick {
  direction: Direction | undefined;
  #finger: { readonly id: number; x: number; y: number } | undefined;

  attach(surface: HTMLElement, signal: AbortSignal): void {
    const ring = Object.assign(document.createElement('div'), { className: 'touch-stick', hidden: true });
    surface.append(ring);
    signal.addEventListener('abort', () => ring.remove());

    const follow = ({ pointerId, clientX, clientY }: PointerEvent): void => {
      const centre = this.#finger;
      if (centre?.id !== pointerId) return;
      const distance = Math.hypot(clientX - centre.x, clientY - centre.y);
      const slack = Math.max(0, 1 - RADIUS_PX / distance);
      centre.x += (clientX - centre.x) * slack;
      centre.y += (clientY - centre.y) * slack;
      const [dx, dy] = [clientX - centre.x, clientY - centre.y];

      this.direction = distance < DEAD_ZONE_PX ? undefined : nearestOfEight(dx, dy);
      ring.hidden = false;
      ring.style.translate = `${centre.x}px ${centre.y}px`;
      ring.style.setProperty('--knob', `${dx}px ${dy}px`);
    };
    const land = (event: PointerEvent): void => {
      if (event.pointerType === 'mouse' || this.#finger) return;
      this.#finger = { id: event.pointerId, x: event.clientX, y: event.clientY };
      follow(event);
    };
    const lift = ({ pointerId }: PointerEvent): void => {
      if (this.#finger?.id !== pointerId) return;
      this.#finger = undefined;
      this.direction = undefined;
      ring.hidden = true;
    };
    surface.addEventListener('pointerdown', land, { signal });
    surface.addEventListener('pointermove', follow, { signal });
    surface.addEventListener('pointerup', lift, { signal });
    surface.addEventListener('pointercancel', lift, { signal });
  }
}
