import { type Item, itemOf, type Player, type PrintersEvent, type PrintersState } from '@out-of-order/games/printers';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { range } from '../../../stage/maths.ts';
import { Drawing } from '../../../ui/widgets/icon.tsx';
import { words } from '../words.ts';

/** How the HUD shows a hand. */
export interface HandFace {
  Picture(): JSX.Element;
  readonly caption: string;
  readonly text: string;
}

interface Props extends HudProps<PrintersState, PrintersEvent> {
  describe(item: Item | undefined): HandFace;
}

/** What each player holds. */
export function Hands(props: Props): JSX.Element {
  const seats = useWatched(props.session, ({ rules }) => rules.seats).value;
  return (
    <>
      {range(seats).map((seat) => (
        <Hand key={seat} {...props} seat={seat} />
      ))}
    </>
  );
}

function conditionOf({ heldFor, slowedFor, boostedFor }: Player): 'held' | 'slowed' | 'wired' | undefined {
  if (heldFor > 0) return 'held';
  if (slowedFor > 0) return 'slowed';
  return boostedFor > 0 ? 'wired' : undefined;
}

function Hand({ session, describe, seat }: Props & { seat: number }): JSX.Element {
  const item = useWatched(session, ({ players }) => players[seat] && itemOf(players[seat])).value;
  const condition = useWatched(session, ({ players }) => players[seat] && conditionOf(players[seat])).value;
  const { Picture, caption, text } = describe(item);
  return (
    <div class="wrench" data-filled={String(item !== undefined)}>
      <div class="wrench-tile illustration">
        <Drawing>
          <Picture />
        </Drawing>
      </div>
      {condition && (
        <div class="tag condition" key={condition} data-condition={condition}>
          {words[condition]}
        </div>
      )}
      <div class="card">
        <div class="caption">{caption}</div>
        <b>{text}</b>
      </div>
    </div>
  );
}
