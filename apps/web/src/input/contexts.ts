import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Action, type Handler, MUTE, type Press } from './actions.ts';
import type { Keymap } from './keymap.ts';

/**
 * What a context lets through to the one below, of the presses that it has no handler for:
 * - `play` and `menu`: mute, and the actions in `passes`
 * - `dialog`: nothing
 * - `text`: everything but keys, which type
 */
export type ContextKind = 'play' | 'menu' | 'dialog' | 'text';

export interface ContextPlan {
  readonly kind: ContextKind;
  readonly passes?: readonly Action[];
  /** The element whose controls the focus moves between. Without it, the whole page. */
  readonly root?: { readonly current: HTMLElement | null };
  /** How long it ignores presses, if it may open while a player is still playing. Pressing does not make the wait longer. */
  readonly graceMs?: number;
}

/** One layer of the screen, with what each action does there. */
export class InputContext {
  readonly plan: ContextPlan;
  /** A context is above those that were made before it. */
  readonly serial: number;
  readonly #madeAt = performance.now();
  readonly #sources = new Set<() => readonly Handler[]>();

  constructor(plan: ContextPlan, serial: number) {
    this.plan = plan;
    this.serial = serial;
  }

  /** Earlier ones come first. */
  get handlers(): Handler[] {
    return [...this.#sources].flatMap((source) => source());
  }

  get isPastGrace(): boolean {
    return performance.now() - this.#madeAt >= (this.plan.graceMs ?? 0);
  }

  /** Adds handlers, which are asked for at each press. Gives the function that removes them. */
  handle(source: () => readonly Handler[]): () => void {
    this.#sources.add(source);
    return () => void this.#sources.delete(source);
  }

  passes(action: Action, { device }: Press): boolean {
    const { kind, passes = [] } = this.plan;
    if (kind === 'text') return device !== 'keyboard';
    return kind !== 'dialog' && (action === MUTE || passes.includes(action));
  }
}

/** The contexts that are open. The top one takes every press. */
export class ContextStack {
  readonly #keymap: Keymap;
  /** The top one first. */
  readonly #open = signal<readonly InputContext[]>([]);
  #made = 0;
  readonly top: ReadonlySignal<InputContext | undefined> = computed(() => this.#open.value[0]);

  constructor(keymap: Keymap) {
    this.#keymap = keymap;
  }

  /** The context whose controls have the focus. A text field is one control of the context below it. */
  get focused(): InputContext | undefined {
    return this.#open.peek().find(({ plan }) => plan.kind !== 'text');
  }

  /** A context takes its place in the order here, since a parent component renders before its children but mounts after them. */
  make(plan: ContextPlan): InputContext {
    return new InputContext(plan, this.#made++);
  }

  /** Gives the function that closes it. */
  open(context: InputContext): () => void {
    this.#open.value = [...this.#open.peek(), context].sort((one, other) => other.serial - one.serial);
    return () => {
      this.#open.value = this.#open.peek().filter((each) => each !== context);
    };
  }

  /** Runs the one handler that the press is for, and says whether there was one. */
  dispatch(press: Press): boolean {
    const above: InputContext[] = [];
    for (const context of this.#open.peek()) {
      const handler = context.handlers.find(
        ({ action, when }) =>
          this.#keymap.matches(action, press) &&
          above.every((each) => each.passes(action, press)) &&
          (when?.(press) ?? true),
      );
      if (handler) {
        if (context.isPastGrace && (!press.isRepeat || handler.repeats)) handler.run?.(press);
        return true;
      }
      above.push(context);
    }
    return false;
  }
}
