import { words } from '../language/words.ts';
import { chosenKeys } from '../storage/preferences.ts';

/** Something that a key does. Keys are named by `KeyboardEvent.code`: their position, whatever the layout. */
export interface Binding {
  readonly id: string;
  readonly label: string;
  readonly usualCode: string;
}

/** These are shortcuts, or the browser's. */
const RESERVED = /^(Arrow|Escape|Tab|Enter|NumpadEnter|Key[GMOPV]|Control|Meta|Alt|F\d|$)/;

export const MOVEMENT = {
  up: { id: 'up', label: words.controls.up, usualCode: 'KeyW' },
  left: { id: 'left', label: words.controls.left, usualCode: 'KeyA' },
  down: { id: 'down', label: words.controls.down, usualCode: 'KeyS' },
  right: { id: 'right', label: words.controls.right, usualCode: 'KeyD' },
  action: { id: 'action', label: words.controls.action, usualCode: 'Space' },
} as const satisfies Record<string, Binding>;

export function keyOf({ id, usualCode }: Binding): string {
  return chosenKeys.value[id] ?? usualCode;
}

/** Says whether the key could be used. If another action of the group had it, the two swap. */
export function rebind(group: readonly Binding[], binding: Binding, code: string): boolean {
  if (RESERVED.test(code)) return false;
  const holder = group.find((other) => keyOf(other) === code);
  chosenKeys.write({ ...chosenKeys.value, ...(holder && { [holder.id]: keyOf(binding) }), [binding.id]: code });
  return true;
}
