// What a room's lobby and the lobby of one screen have alike.
import { MOST_SEATS } from '@out-of-order/engine';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Teammate } from '../../play/game-client.ts';
import { range } from '../../stage/maths.ts';
import type { Sound } from '../../stage/sound/speaker.ts';
import { onFirstClick } from '../../ui/first-click.ts';
import { usePageTitle } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { Avatar } from '../../ui/widgets/avatar.tsx';
import { Drawing, Icon } from '../../ui/widgets/icon.tsx';
import { MuteButton } from '../../ui/widgets/mute-button.tsx';
import { SeatBadge } from '../../ui/widgets/seat-badge.tsx';
import { StageWindow } from '../../ui/widgets/stage-window.tsx';
import { useShow } from '../use-show.ts';
import { LobbyScene, type Waiting } from './lobby-scene.ts';
import { togetherWords } from './words.ts';
import './together.css';

/** The lift's bell. */
const ARRIVED: Sound = [
  { wave: 'sine', pitch: 1319, length: 0.35, volume: 0.16 },
  { wave: 'sine', pitch: 1047, delay: 0.16, length: 0.5, volume: 0.16 },
];
const WENT: Sound = [{ wave: 'triangle', pitch: 523, slideTo: 330, length: 0.18, volume: 0.18 }];
const READIED: Sound = [{ wave: 'triangle', pitch: 784, slideTo: 1175, length: 0.14, volume: 0.2 }];

let scene: LobbyScene | undefined;

export function lobbyScene(): LobbyScene {
  scene ??= new LobbyScene();
  return scene;
}

interface LobbyProps {
  readonly title: string;
  /** Where its Back button leads. */
  readonly back: string;
  readonly waiting: readonly Waiting[];
  readonly children: ComponentChildren;
}

export function Lobby({ title, back, waiting, children }: LobbyProps): JSX.Element {
  const { speaker } = useServices();
  const counts = { seated: waiting.length, ready: waiting.filter(({ isReady }) => isReady).length };
  const before = useRef(counts);
  usePageTitle(title);
  useShow(lobbyScene());
  useLayoutEffect(() => {
    lobbyScene().seat(waiting);
    const { seated, ready } = before.current;
    if (counts.seated !== seated) speaker.play(counts.seated > seated ? ARRIVED : WENT);
    else if (counts.ready > ready) speaker.play(READIED);
    before.current = counts;
  }, [JSON.stringify(waiting)]);

  return (
    <main class="lobby">
      <header>
        <a class="button square" href={back} aria-label={togetherWords.back} title={togetherWords.back}>
          <Icon name="left" />
        </a>
        <h1 class="logo">{title}</h1>
        <MuteButton />
      </header>
      <StageWindow />
      <div class="lobby-cards">{children}</div>
    </main>
  );
}

interface SeatsProps {
  readonly team: readonly Teammate[];
  /** The line under a seat's name. */
  statusOf(seat: number): ComponentChildren;
  /** Undefined for a seat that this player may not free. */
  freeing(seat: number): (() => void) | undefined;
  /** How a person takes a free seat. */
  readonly invitation: ComponentChildren;
  readonly addBot: (() => void) | undefined;
}

export function Seats({ team, statusOf, freeing, invitation, addBot }: SeatsProps): JSX.Element {
  const botButton = addBot && (
    <button type="button" class="seat-offer" onClick={addBot}>
      <BotIcon />
      {togetherWords.addBot}
    </button>
  );
  return (
    <ol class="lobby-seats" aria-label={togetherWords.seats}>
      {range(MOST_SEATS).map((seat) => {
        const teammate = team[seat];
        const free = teammate && freeing(seat);
        const isLast = seat === MOST_SEATS - 1;
        return teammate ? (
          <li key={seat} class="card" aria-current={teammate.isYou || undefined} data-presence={teammate.presence}>
            <SeatBadge seat={seat} />
            <Avatar look={teammate.look} id={teammate.name} />
            <bdi>{teammate.name}</bdi>
            <p class="aside" role="status">
              {statusOf(seat)}
            </p>
            {free && (
              <button
                type="button"
                class="seat-free"
                aria-label={togetherWords.free(seat + 1)}
                title={togetherWords.free(seat + 1)}
                onClick={onFirstClick(free)}
              >
                <Icon name="close" />
              </button>
            )}
          </li>
        ) : (
          <li key={seat} class="vacant">
            {seat === team.length && invitation}
            {isLast && botButton}
            {seat !== team.length && !(isLast && botButton) && (
              <span class="aside">{togetherWords.freeSeat(seat + 1)}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function BotIcon(): JSX.Element {
  return (
    <Drawing>
      <path d="M24 13V6M4 24v8M44 24v8" />
      <rect x="8" y="13" width="32" height="27" rx="8" fill="#c5cfe0" />
      <rect x="13" y="19" width="22" height="14" rx="4" fill="#2a2748" />
      <path d="M19 24v4M29 24v4" stroke="#35d07f" stroke-width="4" />
    </Drawing>
  );
}
