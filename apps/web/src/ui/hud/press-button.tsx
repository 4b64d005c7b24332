import type { ComponentChildren, JSX } from 'preact';
import type { SessionView } from '../../play/game-client.ts';

interface Props {
  readonly session: Pick<SessionView, 'press'>;
  readonly input: number;
  readonly label: string;
  readonly class: string;
  readonly style?: Record<string, number | string>;
  readonly isChosen?: boolean;
  readonly children?: ComponentChildren;
}

/** A button that plays an input as it goes down, under any finger. It does not take the focus from the game's keys. */
export function PressButton({ session, input, label, isChosen, children, ...look }: Props): JSX.Element {
  return (
    <button
      type="button"
      {...look}
      aria-label={label}
      aria-pressed={isChosen}
      onPointerDown={(event) => {
        event.preventDefault();
        if (event.button === 0) session.press(input);
      }}
      // A click with no count comes from the keyboard or a screen reader.
      onClick={({ detail }) => detail === 0 && session.press(input)}
      data-silent
    >
      {children}
    </button>
  );
}
