import { type Item, itemOf, type Player, type PrintersEvent, type PrintersState } from '@out-of-order/games/printers';
import type { JSX } from 'preact';
import { words as sharedWords } from '../../../language/words.ts';
import type { HudProps, Teammate } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { Drawing } from '../../../ui/widgets/icon.tsx';
import { SeatBadge } from '../../../ui/widgets/seat-badge.tsx';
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
  const team = props.session.team?.value;
  if (!team) return <Hand {...props} />;
  return (
    <ol class="card team-hands">
      {team.map((teammate, seat) => (
        <TeamHand key={seat} {...props} seat={seat} teammate={teammate} />
      ))}
    </ol>
  );
}

function TeamHand({ session, describe, seat, teammate }: Props & { seat: number; teammate: Teammate }): JSX.Element {
  const item = useWatched(session, ({ players }) => players[seat] && itemOf(players[seat])).value;
  const { Picture, text } = describe(item);
  return (
    <li
      aria-current={teammate.isYou || undefined}
      data-presence={teammate.presence}
      data-filled={String(item !== undefined)}
    >
      <SeatBadge seat={seat} />
      <span class="held" key={item} role="img" aria-label={text}>
        <Drawing>
          <Picture />
        </Drawing>
      </span>
      <bdi>{teammate.isYou ? sharedWords.board.you : teammate.name}</bdi>
    </li>
  );
}

function conditionOf({ heldFor, slowedFor, boostedFor }: Player): 'held' | 'slowed' | 'wired' | undefined {
  if (heldFor > 0) return 'held';
  if (slowedFor > 0) return 'slowed';
  return boostedFor > 0 ? 'wired' : undefined;
}

function Hand({ session, describe }: Props): JSX.Element {
  const item = useWatched(session, ({ player }) => itemOf(player)).value;
  const condition = useWatched(session, ({ player }) => conditionOf(player)).value;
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
