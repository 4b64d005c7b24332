import { cheapest } from '@out-of-order/engine';
import type { Direction } from '../input/keys.ts';
import { directionOf } from '../input/keys.ts';
import type { Vec2 } from '../stage/maths.ts';

const CONTROLS = 'a[href], button:not(:disabled), select, input:is([type="range"], [type="checkbox"])';
/** Being off to the side counts as this many times as far. */
const SIDEWAYS_COST = 3;

/** Where the focus was last put, since the control there may be replaced. */
let cursor: DOMRect | undefined;

function controlsOnTop(): HTMLElement[] {
  const layer =
    document.querySelector('dialog[open]') ??
    document.querySelector('[role="dialog"]') ??
    document.querySelector('[data-menu]') ??
    document;
  return [...layer.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.offsetParent && !control.closest('[inert]'),
  );
}

function centreOf({ x, y, width, height }: DOMRect): Vec2 {
  return [x + width / 2, y + height / 2];
}

function put(control: HTMLElement | undefined): HTMLElement | undefined {
  control?.focus();
  cursor = control?.getBoundingClientRect() ?? cursor;
  return control;
}

/** The control that has the focus. If none has, the likeliest one is given it. */
export function focusedControl(): HTMLElement | undefined {
  const controls = controlsOnTop();
  const isPlaying = document.querySelector('.play') !== null;
  const [x, y] = !isPlaying ? [0, 0] : cursor ? centreOf(cursor) : [innerWidth / 2, innerHeight / 2];
  const distanceTo = (control: HTMLElement): number => {
    const [atX, atY] = centreOf(control.getBoundingClientRect());
    return Math.hypot(atX - x, atY - y);
  };
  return put(
    controls.find((control) => control === document.activeElement) ??
      controls.find((control) => control.matches('.primary')) ??
      cheapest(controls, distanceTo),
  );
}

/** Moves the focus to the nearest control in a direction. With none there, it scrolls. */
export function moveFocus({ x, y }: Direction): void {
  const current = focusedControl();
  if (!current) return;
  const from = current.getBoundingClientRect();
  const costOf = (control: HTMLElement): number => {
    const to = control.getBoundingClientRect();
    const [[fromX, fromY], [toX, toY]] = [centreOf(from), centreOf(to)];
    const ahead = (toX - fromX) * x + (toY - fromY) * y;
    const gap =
      x === 0
        ? Math.max(to.left - from.right, from.left - to.right)
        : Math.max(to.top - from.bottom, from.top - to.bottom);
    const offset = Math.abs(x === 0 ? toX - fromX : toY - fromY);
    const isAhead = ahead > Math.min(x === 0 ? from.height : from.width, x === 0 ? to.height : to.width) / 2;
    // Left and right stay within a row.
    return isAhead && (x === 0 || gap < 0) ? ahead + SIDEWAYS_COST * Math.max(0, gap) + offset / 10 : Infinity;
  };
  // A list is walked to its end before the focus leaves it.
  const list = current.closest('.scrolls');
  const controls = controlsOnTop();
  const next =
    cheapest(
      controls.filter((control) => list?.contains(control)),
      costOf,
    ) ?? cheapest(controls, costOf);
  if (!put(next)) current.closest('.scrolls, .panel')?.scrollBy(0, y * 80);
}

export function moveFocusByKey(event: KeyboardEvent): void {
  const direction = directionOf(event.code);
  if (!direction) return;
  event.preventDefault();
  moveFocus(direction);
}
