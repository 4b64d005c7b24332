import { cheapest } from '@out-of-order/engine';
import type { ContextStack } from './contexts.ts';
import type { Direction } from './direction.ts';

const CONTROLS = 'a[href], button:not(:disabled), select, input';
/** A number has buttons beside it, and no gamepad can work a file picker. */
const SKIPPED = '[inputmode="numeric"], [type="file"]';
/** Being off to the side counts as this many times as far. */
const SIDEWAYS_COST = 3;
const SCROLL_PX = 80;
const STEPS_OF_A_SLIDER = 20;

/** The browser's focus, moved and pressed by directions and buttons, among the controls of the top context. */
export class Focus {
  readonly #contexts: ContextStack;
  /** The control that a pointer went down on last, until the focus arrives somewhere else. */
  #pointedAt: Element | null = null;
  /** Where the focus was last put, since the control there may be replaced. */
  #cursor: DOMRect | undefined;

  constructor(contexts: ContextStack) {
    this.#contexts = contexts;
  }

  /** The control that Confirm presses. One that has the focus only because it was clicked does not count. */
  get #selected(): HTMLElement | undefined {
    const focused = document.activeElement;
    return focused instanceof HTMLElement && focused !== this.#pointedAt && focused.matches(CONTROLS)
      ? focused
      : undefined;
  }

  /** Whether the browser has a use of its own for Enter and Space just now. A slider has none. */
  get takesConfirm(): boolean {
    const selected = this.#selected;
    return selected !== undefined && !isSlider(selected);
  }

  notePointer(target: EventTarget | null): void {
    this.#pointedAt = target instanceof Element ? target.closest(CONTROLS) : null;
  }

  noteArrival(target: EventTarget | null): void {
    if (target !== this.#pointedAt) this.#pointedAt = null;
  }

  /** Selects the likeliest control, if none is selected. */
  select(): void {
    this.#current();
  }

  /** Presses the selected control, or else the likeliest. A list or a slider goes to its next value. */
  press(): void {
    const control = this.#current();
    if (control && !adjust(control, 1)) control.click();
  }

  /** Moves to the nearest control in a direction. With none there, it scrolls. Sideways on a slider, it slides. */
  move(direction: Direction): void {
    const current = this.#current();
    if (!current || (direction.x !== 0 && isSlider(current) && adjust(current, direction.x))) return;
    const from = current.getBoundingClientRect();
    const costOf = (control: HTMLElement): number => costOfMove(from, control.getBoundingClientRect(), direction);
    // A list is walked to its end before the focus leaves it.
    const list = current.closest('.scrolls');
    const controls = this.#controls();
    const inList = controls.filter((control) => list?.contains(control));
    const next = cheapest(inList, costOf) ?? cheapest(controls, costOf);
    if (!this.#put(next)) current.closest('.scrolls, .panel')?.scrollBy(0, direction.y * SCROLL_PX);
  }

  /** The selected control. If there is none, the main button is selected, or else the nearest control. */
  #current(): HTMLElement | undefined {
    const controls = this.#controls();
    const selected = this.#selected;
    const isInPlay = this.#contexts.focused?.plan.kind === 'play';
    const near = isInPlay ? centreOf(this.#cursor ?? new DOMRect(0, 0, innerWidth, innerHeight)) : { x: 0, y: 0 };
    const distanceTo = (control: HTMLElement): number => {
      const { x, y } = centreOf(control.getBoundingClientRect());
      return Math.hypot(x - near.x, y - near.y);
    };
    return this.#put(
      controls.find((control) => control === selected) ??
        controls.find((control) => control.matches('.primary')) ??
        cheapest(controls, distanceTo),
    );
  }

  #controls(): HTMLElement[] {
    const root = this.#contexts.focused?.plan.root?.current ?? document;
    return [...root.querySelectorAll<HTMLElement>(CONTROLS)].filter(
      (control) => control.offsetParent && !control.matches(SKIPPED) && !control.closest('[inert]'),
    );
  }

  #put(control: HTMLElement | undefined): HTMLElement | undefined {
    if (!control) return undefined;
    this.#pointedAt = null;
    control.focus();
    this.#cursor = control.getBoundingClientRect();
    return control;
  }
}

function centreOf({ x, y, width, height }: DOMRect): { x: number; y: number } {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Infinite for a control that does not lie that way. Left and right stay within a row. */
function costOfMove(from: DOMRect, to: DOMRect, { x, y }: Direction): number {
  const [dx, dy] = [centreOf(to).x - centreOf(from).x, centreOf(to).y - centreOf(from).y];
  const ahead = dx * x + dy * y;
  const gap =
    x === 0
      ? Math.max(to.left - from.right, from.left - to.right)
      : Math.max(to.top - from.bottom, from.top - to.bottom);
  const offset = Math.abs(x === 0 ? dx : dy);
  const isAhead = ahead > (x === 0 ? Math.min(from.height, to.height) : Math.min(from.width, to.width)) / 2;
  return isAhead && (x === 0 || gap < 0) ? ahead + SIDEWAYS_COST * Math.max(0, gap) + offset / 10 : Infinity;
}

function isSlider(control: HTMLElement): control is HTMLInputElement {
  return control instanceof HTMLInputElement && control.type === 'range';
}

/** Steps a list or a slider, and says whether it was one. A browser reports no change that a script makes. */
function adjust(control: HTMLElement, by: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  } else if (isSlider(control)) {
    control.valueAsNumber += (by * Number(control.max)) / STEPS_OF_A_SLIDER;
  } else {
    return false;
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
