import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BACK, type Handler } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import { explainFailure } from '../explain-failure.ts';
import { useMenu } from '../use-input.tsx';

interface Props {
  readonly title: string;
  /** The words on the button that goes ahead. */
  readonly confirm: string;
  /** It cannot be undone, so its buttons are red. */
  readonly isDestructive?: boolean;
  readonly children: ComponentChildren;
  /** If it rejects, the dialog stays and says why. */
  onConfirm(form: FormData): Promise<void>;
  onClose(): void;
}

/** Gives the `ref` for a `<dialog>`, which is shown at once and takes all input until it closes. */
export function useModal(handlers: readonly Handler[] = []): RefObject<HTMLDialogElement | null> {
  const root = useRef<HTMLDialogElement>(null);
  useMenu({ kind: 'dialog', root }, [...handlers, { action: BACK, run: () => root.current?.close() }]);
  useLayoutEffect(() => root.current?.showModal(), []);
  return root;
}

/** Asks before something is done. */
export function Dialog({ title, confirm, isDestructive, children, onConfirm, onClose }: Props): JSX.Element {
  const dialog = useModal();
  const [failure, setFailure] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  // What has been sent cannot be called back, even if no answer came.
  const hasBeenSent = isBusy || failure !== undefined;

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    setFailure(undefined);
    onConfirm(new FormData(event.currentTarget))
      .then(onClose, (error: unknown) => setFailure(explainFailure(error)))
      .finally(() => setBusy(false));
  }

  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <form class="panel" onSubmit={submit}>
        <h2>{title}</h2>
        {children}
        {failure && <p role="alert">{failure}</p>}
        <div class="actions">
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            {hasBeenSent ? words.close : words.cancel}
          </button>
          <button
            type="submit"
            class={isDestructive ? 'button primary destructive' : 'button primary'}
            aria-disabled={isBusy}
          >
            {confirm}
          </button>
        </div>
      </form>
    </dialog>
  );
}

/** A button that opens a dialog of the same name. */
export function DialogButton(props: Omit<Props, 'onClose'>): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={props.isDestructive ? 'button destructive' : 'button'} onClick={() => setOpen(true)}>
        {props.title}
      </button>
      {isOpen && <Dialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
