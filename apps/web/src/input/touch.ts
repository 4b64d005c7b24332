import type { DeviceListener } from './actions.ts';
import { type Direction, nearestOfEight, nearestOfFour } from './direction.ts';

const SWIPE_PX = 28;
const STICK_PX = { deadZone: 10, radius: 40 } as const;

/** A stick holds a direction. Swipes and taps are one move each. */
export type TouchStyle = 'stick' | 'swipes';

/** Reports what fingers do on `surface`, until `signal` aborts. */
export function listenToTouches(
  surface: HTMLElement,
  style: TouchStyle | undefined,
  listener: DeviceListener,
  signal: AbortSignal,
): void {
  // After a swipe that it takes for a fling, a browser swallows the next tap.
  surface.addEventListener('touchmove', (event) => event.preventDefault(), { signal, passive: false });
  if (style === 'stick') listenForStick(surface, listener, signal);
  if (style === 'swipes') listenForSwipes(surface, listener, signal);
}

/** A stick that appears wherever a finger lands, and trails after it. */
function listenForStick(surface: HTMLElement, listener: DeviceListener, signal: AbortSignal): void {
  const ring = Object.assign(document.createElement('div'), { className: 'touch-stick', hidden: true });
  let centre: { readonly pointerId: number; x: number; y: number } | undefined;
  const tilt = (direction?: Direction): void => listener.tilt('touch', direction);

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    if (centre?.pointerId !== pointerId) return;
    const distance = Math.hypot(clientX - centre.x, clientY - centre.y);
    const slack = Math.max(0, 1 - STICK_PX.radius / distance);
    centre.x += (clientX - centre.x) * slack;
    centre.y += (clientY - centre.y) * slack;
    const [dx, dy] = [clientX - centre.x, clientY - centre.y];

    tilt(distance < STICK_PX.deadZone ? undefined : nearestOfEight(dx, dy));
    ring.hidden = false;
    ring.style.translate = `${centre.x}px ${centre.y}px`;
    ring.style.setProperty('--knob', `${dx}px ${dy}px`);
  }

  function land(event: PointerEvent): void {
    if (event.pointerType === 'mouse' || centre) return;
    centre = { pointerId: event.pointerId, x: event.clientX, y: event.clientY };
    follow(event);
  }

  function lift({ pointerId }: PointerEvent): void {
    if (centre?.pointerId !== pointerId) return;
    centre = undefined;
    tilt();
    ring.hidden = true;
  }

  surface.append(ring);
  surface.addEventListener('pointerdown', land, { signal });
  surface.addEventListener('pointermove', follow, { signal });
  surface.addEventListener('pointerup', lift, { signal });
  surface.addEventListener('pointercancel', lift, { signal });
  signal.addEventListener('abort', () => {
    ring.remove();
    tilt();
  });
}

/** A click counts as a tap, as soon as the button goes down. */
function listenForSwipes(surface: HTMLElement, listener: DeviceListener, signal: AbortSignal): void {
  let landing: PointerEvent | undefined;
  const tap = ({ clientX, clientY }: PointerEvent): void =>
    listener.press({ device: 'touch', code: 'Tap', at: { x: clientX, y: clientY } });

  function land(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') landing = event;
    else if (event.button === 0) tap(event);
  }

  function slide({ pointerId, clientX, clientY }: PointerEvent): void {
    if (landing?.pointerId !== pointerId) return;
    const [dx, dy] = [clientX - landing.clientX, clientY - landing.clientY];
    if (Math.hypot(dx, dy) < SWIPE_PX) return;
    landing = undefined;
    listener.press({ device: 'touch', code: `Swipe${nearestOfFour(dx, dy)}` });
  }

  function lift({ pointerId }: PointerEvent): void {
    if (landing?.pointerId !== pointerId) return;
    tap(landing);
    landing = undefined;
  }

  surface.addEventListener('pointerdown', land, { signal });
  surface.addEventListener('pointermove', slide, { signal });
  surface.addEventListener('pointerup', lift, { signal });
}
