import { directionOf } from '../../play/input/keys.ts';

/** Lets the direction keys walk round the controls that match `selector`. */
export function moveFocusByArrows(event: KeyboardEvent, selector: string): void {
  const direction = directionOf(event.code);
  if (!direction) return;
  event.preventDefault();
  const controls = [...document.querySelectorAll<HTMLElement>(`${selector}:not(:disabled)`)];
  const current = controls.findIndex((control) => control.matches(':focus'));
  controls.at((current + direction.x + direction.y) % controls.length)?.focus();
}
