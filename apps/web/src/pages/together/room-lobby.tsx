import { MOST_SEATS } from '@out-of-order/engine';
import { NAME_LENGTH, type RoomSeat, type Sent } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { START } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import type { RoomClient } from '../../online/room-client.ts';
import { onFirstClick } from '../../ui/first-click.ts';
import { focusOnArrival } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { useMenu } from '../../ui/use-input.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Drawing, Icon } from '../../ui/widgets/icon.tsx';
import { LabelledField } from '../../ui/widgets/text-field.tsx';
import { TOGETHER } from '../paths.ts';
import { CodeCard, InviteDialog } from './invitation.tsx';
import { LevelChoice } from './level-choice.tsx';
import { Lobby, Seats } from './lobby.tsx';
import { ConnectionNote, Note } from './room-notes.tsx';
import { ownSeatIn, teamInLobby } from './use-room.ts';
import { togetherWords } from './words.ts';

interface Props {
  readonly client: RoomClient;
  readonly room: Sent<'room'>;
}

export function RoomLobby({ client, room }: Props): JSX.Element {
  const { account } = useServices();
  const [dialog, open] = useState<'invite' | 'name'>();
  const { code, seats, variant, watchers } = room;
  const own = ownSeatIn(room);
  const team = teamInLobby(room);
  const toggleReady = (): void => client.send({ type: 'ready', isReady: !own?.isReady });
  useMenu({ movesByKeys: true, onConfirm: toggleReady }, [{ action: START, run: toggleReady }]);

  return (
    <Lobby
      title={words.team.title}
      back={TOGETHER}
      waiting={team.map(({ look }, seat) => ({ look, isReady: seats[seat]?.isReady ?? false }))}
    >
      <CodeCard code={code} onEnlarge={() => open('invite')} />
      <Seats
        team={team}
        statusOf={(seat) => (
          <SeatStatus seat={seats[seat]} onRename={seat === room.seat ? () => open('name') : undefined} />
        )}
        freeing={(seat) => (own?.isHost && seat !== room.seat ? () => client.send({ type: 'free', seat }) : undefined)}
        invitation={
          <button type="button" class="seat-offer" onClick={() => open('invite')}>
            <Icon name="plus" />
            {togetherWords.invite}
          </button>
        }
        addBot={own?.isHost ? () => client.send({ type: 'add-bot' }) : undefined}
      />
      <LevelChoice
        variant={variant}
        onChoose={own?.isHost ? (chosen) => client.send({ type: 'choose', variant: chosen }) : undefined}
      />
      {client.isLinked.value ? (
        <ReadyButton client={client} room={room} label={togetherWords.ready} />
      ) : (
        <ConnectionNote client={client} />
      )}
      {watchers > 0 && <p class="tag lobby-watchers">{togetherWords.watchers(watchers)}</p>}
      {dialog === 'invite' && <InviteDialog code={code} onClose={() => open(undefined)} />}
      {dialog === 'name' && (
        <Dialog
          title={togetherWords.rename}
          confirm={togetherWords.save}
          onConfirm={async (form) => void (await account.rename(String(form.get('name'))))}
          onClose={() => open(undefined)}
        >
          <LabelledField
            label={togetherWords.yourName}
            name="name"
            atFirst={own?.player?.name}
            limit={NAME_LENGTH.most}
            isRequired
          />
        </Dialog>
      )}
    </Lobby>
  );
}

function SeatStatus({
  seat,
  onRename,
}: {
  seat: RoomSeat | undefined;
  onRename: (() => void) | undefined;
}): JSX.Element | null {
  if (!seat) return null;
  if (!seat.player) return <>{togetherWords.botIsUnranked}</>;
  const who = seat.presence === 'here' ? onRename && words.board.you : togetherWords.presence[seat.presence];
  const role = [who, seat.isHost && togetherWords.host].filter(Boolean).join(' · ');
  if (seat.presence !== 'here') return <>{role}</>;
  return (
    <>
      {seat.isReady ? <span class="tag is-ready">{togetherWords.ready}</span> : !role && togetherWords.notReady}
      {role}
      {onRename && (
        <button
          type="button"
          class="seat-rename"
          aria-label={togetherWords.rename}
          title={togetherWords.rename}
          onClick={onRename}
        >
          <PencilIcon />
        </button>
      )}
    </>
  );
}

function PencilIcon(): JSX.Element {
  return (
    <Drawing>
      <path d="M8 40l3-11L33 7l8 8-22 22zM28 12l8 8" fill="#ffc62e" stroke-width="4" />
    </Drawing>
  );
}

interface ReadyProps extends Props {
  /** What pressing it is for. */
  readonly label: string;
  /** Comes first, when the press is to say yes. */
  onReady?(): void;
}

/** The one press that a run takes from each player. After it, it says what the room is still waiting for. */
export function ReadyButton({ client, room, label, onReady }: ReadyProps): JSX.Element {
  const own = ownSeatIn(room);
  const canSit = room.seats.filter(({ player }) => player).length < MOST_SEATS;
  const unready = room.seats.filter(({ isReady, presence }) => !isReady || presence !== 'here').length;
  function press(): void {
    if (!own?.isReady) onReady?.();
    client.send(own ? { type: 'ready', isReady: !own.isReady } : { type: 'sit' });
  }
  if (!own && !canSit) return <Note title={togetherWords.watching}>{togetherWords.watchingMeans}</Note>;
  const waitingFor =
    room.seats.length < 2 ? togetherWords.waitingForFriend : togetherWords.waitingFor(Math.max(1, unready));
  return (
    <button
      type="button"
      class={own?.isReady ? 'button lobby-go' : 'button primary lobby-go'}
      onClick={onFirstClick(press)}
      ref={focusOnArrival}
    >
      {own && <Icon name={own.isReady ? 'waiting' : 'verified'} />}
      {own ? (own.isReady ? waitingFor : label) : togetherWords.takeSeat}
    </button>
  );
}
