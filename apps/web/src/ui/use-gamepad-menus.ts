import type { PadPress } from '../input/gamepad.ts';
import { gamepads } from '../input/gamepad.ts';
import { everyFrame } from '../play/frames.ts';
import { useListeners } from './hooks.ts';
import { speaker } from './runtime.ts';
import { focusedControl, moveFocus } from './spatial-focus.ts';

/** While a game is steered, the stick belongs to it. Everywhere else it moves the focus. */
function isSteering(): boolean {
  return document.querySelector('.play[data-steered]:not(:has([data-menu]))') !== null;
}

function pressKey(code: string): void {
  for (const type of ['keydown', 'keyup'])
    (document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
}

function nudge(control: HTMLElement | undefined, by: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    control.valueAsNumber += (by * Number(control.max)) / 20;
  } else {
    return false;
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function start(): void {
  document.querySelector<HTMLElement>('[role="application"]')?.focus();
  pressKey('Enter');
}

function goBack(): void {
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
  if (dialog) dialog.close();
  else if (document.querySelector('.pause, .game-menu .sheet, .key-group [aria-pressed="true"]')) pressKey('Escape');
  else if (!document.querySelector('.play:is([data-phase="playing"], [data-phase="counting-in"]), .title'))
    history.back();
}

function navigate({ button, direction }: PadPress): void {
  document.documentElement.dataset.pad = '';
  const isWaitingToStart = document.querySelector('.play[data-phase="ready"] .hud') !== null;
  const playButton = document.querySelector<HTMLElement>('.transport .primary, .title .primary');
  if (button === 'back') goBack();
  else if (isWaitingToStart) start();
  else if (button === 'start' && playButton) playButton.click();
  else if (button === 'start') pressKey('Escape');
  else if (isSteering()) return;
  else if (button === 'confirm' && !nudge(focusedControl(), 1)) focusedControl()?.click();
  else if (
    direction &&
    !(direction.x && focusedControl()?.matches('[type="range"]') && nudge(focusedControl(), direction.x))
  )
    moveFocus(direction);
}

/** Lets a gamepad work every page, and any game that is played by pressing things. */
export function useGamepadMenus(): void {
  useListeners((signal) => {
    gamepads.onPress(navigate, signal);
    gamepads.onPress(() => speaker.wake(), signal);
    everyFrame(signal, (frameMs) => gamepads.poll(frameMs));
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, ({ isTrusted }) => isTrusted && delete document.documentElement.dataset.pad, { signal });
  }, []);
}
