import { seconds } from '@out-of-order/engine';
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import type { HeardCall } from '../../online/room-client.ts';
import type { GameScene, SessionView, Teammate } from '../../play/game-client.ts';
import { useWatched } from '../../play/use-watched.ts';
import { Pins } from '../../ui/widgets/pins.tsx';
import { SeatBadge } from '../../ui/widgets/seat-badge.tsx';
import { togetherWords } from './words.ts';
import './seat-tags.css';

/** Your own tag is large for this long. */
const POINTED_OUT_FOR = seconds(3);
const CALL_SHOWN_MS = 1800;

interface Props {
  readonly session: SessionView;
  readonly scene: GameScene;
  readonly calls?: ReadonlySignal<Readonly<Record<number, HeardCall>>>;
  stepsPlayed(): number;
}

/** What floats over each player of a team: their number, and at times a call, or that they are away. */
export function SeatTags(props: Props): JSX.Element {
  return (
    <Pins diorama={props.session.diorama}>
      {props.session.team?.value.map((teammate, seat) => (
        <SeatTag key={seat} {...props} seat={seat} teammate={teammate} />
      ))}
    </Pins>
  );
}

function SeatTag({
  session,
  scene,
  calls,
  stepsPlayed,
  seat,
  teammate,
}: Props & { seat: number; teammate: Teammate }): JSX.Element {
  const place = useWatched(session, () => {
    const { x, y } = session.diorama.project(scene.overheadOf?.(seat) ?? [0, 0, 0]);
    return `--x: ${x.toFixed(3)}; --y: ${(-y).toFixed(3)}`;
  });
  const isStart = useWatched(session, () => stepsPlayed() < POINTED_OUT_FOR).value;
  const heard = useWatched(session, () => {
    const latest = calls?.value[seat];
    return latest && performance.now() - latest.at < CALL_SHOWN_MS ? latest : undefined;
  }).value;
  const { isYou, presence } = teammate;
  const usual = isYou && words.board.you;
  const text = heard ? togetherWords.calls[heard.call] : presence === 'here' ? usual : togetherWords.presence[presence];
  return (
    <div
      class="seat-tag"
      style={place}
      data-seat={seat}
      data-you={isYou || undefined}
      data-start={isStart || undefined}
      aria-hidden="true"
    >
      <div key={heard?.at} data-call={heard?.call}>
        <SeatBadge seat={seat} />
        {text && <bdi>{text}</bdi>}
      </div>
    </div>
  );
}
