// How components open input contexts, and say what actions do in them.
import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Action, BACK, CONFIRM, type Handler, isByGamepad, onMoves } from '../input/actions.ts';
import type { ContextKind, ContextPlan, InputContext } from '../input/contexts.ts';
import type { Focus } from '../input/focus.ts';
import { useProvided, useServices } from './services.ts';

const Scope = createContext<InputContext | undefined>(undefined);

/** A gamepad's Back button is the browser's. */
export const LEAVE_PAGE: Handler = { action: BACK, when: isByGamepad, run: () => history.back() };

/** Keeps a context open, above those before it, for as long as the component lives and `isOpen` holds. */
export function useInputContext(plan: ContextPlan, handlers: readonly Handler[], isOpen = true): InputContext {
  const { contexts } = useServices().input;
  const context = useMemo(() => contexts.make(plan), [isOpen]);
  useHandlers(context, handlers);
  useLayoutEffect(() => (isOpen ? contexts.open(context) : undefined), [context]);
  return context;
}

/** Opens a context that the components inside fill, with `useActions`. */
export function InputScope({ kind, children }: { kind: ContextKind; children: ComponentChildren }): JSX.Element {
  return <Scope.Provider value={useInputContext({ kind }, [])}>{children}</Scope.Provider>;
}

/** The context of the nearest `InputScope`. */
export const useScope = (): InputContext => useProvided(Scope);

/** Adds handlers to the nearest `InputScope`. A child's come before its parent's. */
export function useActions(handlers: readonly Handler[]): void {
  useHandlers(useScope(), handlers);
}

function useHandlers(context: InputContext, handlers: readonly Handler[]): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useLayoutEffect(() => context.handle(() => latest.current), [context]);
}

/** Calls back whenever the context comes to the top, and while it is there, whenever a dependency changes. */
export function useOnTop(context: InputContext, onTop: () => void, dependencies: readonly unknown[]): void {
  const { top } = useServices().input.contexts;
  useLayoutEffect(() => top.subscribe((each) => each === context && onTop()), [context, ...dependencies]);
}

interface MenuOptions {
  /** Whether keys move the focus too. A gamepad always does. */
  readonly movesByKeys?: boolean;
  /** What Confirm on the keyboard does while no control is selected. */
  onConfirm?(): void;
}

/** The handlers that work a screen's controls. On a selected control, Enter and Space are left to the browser. */
export function menuHandlers(focus: Focus, { movesByKeys = false, onConfirm }: MenuOptions = {}): Handler[] {
  return [
    ...onMoves({
      when: (press) => isByGamepad(press) || (movesByKeys && press.device === 'keyboard'),
      repeats: true,
      run: (direction) => focus.move(direction),
    }),
    { action: CONFIRM, when: isByGamepad, run: () => focus.press() },
    { action: CONFIRM, when: () => onConfirm !== undefined && !focus.takesConfirm, run: () => onConfirm?.() },
  ];
}

/** Opens a menu's context. Its own handlers come before those that work its controls. */
export function useMenu(
  plan: Partial<ContextPlan> & MenuOptions,
  handlers: readonly Handler[],
  isOpen = true,
): InputContext {
  const { focus } = useServices().input;
  return useInputContext({ kind: 'menu', ...plan }, [...handlers, ...menuHandlers(focus, plan)], isOpen);
}

/** Gives the listeners for a text field. While it has the focus, keys type and stand for no action. */
export function useTyping(handlers: readonly Handler[] = []): { onFocusIn(): void; onFocusOut(): void } {
  const [isTyping, setTyping] = useState(false);
  useInputContext({ kind: 'text' }, handlers, isTyping);
  return { onFocusIn: () => setTyping(true), onFocusOut: () => setTyping(false) };
}

/** Gives a function that names an action's key, as the player has mapped it. */
export function useKeyNames(): (action: Action) => string {
  const { keymap } = useServices().input;
  return (action) => keymap.nameKey(action);
}

/** An action's key, drawn as a key. */
export function KeyCap({ action, class: className }: { action: Action; class?: string }): JSX.Element {
  return <kbd class={className}>{useKeyNames()(action)}</kbd>;
}
