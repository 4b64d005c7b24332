import { isOutOfEnergy, type PuzzleEvent, type PuzzleState } from '@out-of-order/games/roguelike';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { KeyCap } from '../../../ui/use-input.tsx';
import { Drawing } from '../../../ui/widgets/icon.tsx';
import { START_OVER, UNDO } from './actions.ts';
import { words } from './words.ts';

export function UndoIcon(): JSX.Element {
  return (
    <Drawing>
      <path d="M17 7L6 18l11 11M7 18h22a11.500 11.500 0 0 1 0 23h-9" stroke-width="6" />
    </Drawing>
  );
}

function StartOverIcon(): JSX.Element {
  return (
    <Drawing>
      <path d="M9 18a16.500 16.500 0 1 1 0 14M7 6v13h13" stroke-width="6" />
    </Drawing>
  );
}

/** A gamepad's four buttons, with one of them filled. */
function PadButton({ x, y }: { x: number; y: number }): JSX.Element {
  return (
    <span class="for-pad">
      <Drawing>
        <path d="M24 9v.1M9 24v.1M39 24v.1M24 39v.1" stroke-width="8" opacity="0.4" />
        <path d={`M${x} ${y}v.1`} stroke-width="17" />
      </Drawing>
    </span>
  );
}

const BUTTONS = [
  { action: UNDO, moves: 1, label: words.undo, Icon: UndoIcon, onPad: { x: 9, y: 24 } },
  { action: START_OVER, moves: Infinity, label: words.startOver, Icon: StartOverIcon, onPad: { x: 24, y: 9 } },
] as const;

export function RewindButtons({ session }: HudProps<PuzzleState, PuzzleEvent>): JSX.Element {
  const hasMoved = useWatched(session, ({ level }) => level.movesMade > 0).value;
  const isSpent = useWatched(session, isOutOfEnergy).value;
  return (
    <>
      {BUTTONS.map(({ action, moves, label, Icon, onPad }) => (
        <button
          key={label}
          type="button"
          class={isSpent && action === UNDO ? 'button rewind primary' : 'button rewind'}
          aria-label={label}
          aria-disabled={!hasMoved}
          // The focus stays on the floor, where a screen reader passes the arrows on.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => session.takeBack?.(moves)}
          data-silent
        >
          <Icon />
          <span class="rewind-label">{label}</span>
          <KeyCap action={action} />
          <PadButton {...onPad} />
        </button>
      ))}
    </>
  );
}
