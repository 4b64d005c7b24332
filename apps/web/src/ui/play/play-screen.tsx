import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameEntry } from '../../play/game-client.ts';
import { DIRECTION_KEYS, isLetter } from '../../play/input/keys.ts';
import type { LoadedGame } from '../../play/loaded-game.ts';
import type { Session } from '../../play/session.ts';
import { isOnAControl, useKeys } from '../hooks.ts';
import { Results } from '../results/results.tsx';
import { useToldTicket } from '../results/use-told-ticket.ts';
import { Icon } from '../widgets/icon.tsx';
import { MuteButton } from '../widgets/mute-button.tsx';
import { StageWindow } from '../widgets/stage-window.tsx';
import { words } from '../words.ts';
import { PauseMenu } from './pause-menu.tsx';
import { CountIn, StartPrompt } from './prompts.tsx';
import { useSession } from './use-session.ts';
import './play.css';

interface Props {
  readonly entry: GameEntry;
  readonly game: LoadedGame;
  readonly variant: string;
  readonly startsAtOnce: boolean;
}

export function PlayScreen({ entry, game, variant, startsAtOnce }: Props): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const session = useSession(game, variant, surface);
  const phase = session.phase.value;
  const admission = session.admission.value;
  const { Hud } = game.client;
  useLayoutEffect(() => {
    if (startsAtOnce) session.start();
  }, [session, startsAtOnce]);
  useKeys((event) => handleKey(session, event));
  useToldTicket(admission?.isRanked ? admission.ticket : undefined);

  return (
    <main class="play" data-phase={phase} data-ranked={admission && String(admission.isRanked)}>
      <h1 class="unseen">{entry.words.title}</h1>
      <StageWindow />
      <div class="touch-surface" ref={surface} />
      {phase !== 'results' && (
        <div class="hud" inert={phase === 'paused'}>
          <Hud session={session} />
          {phase === 'ready' && <StartPrompt goal={entry.words.goal} />}
          <CountIn session={session} />
          {admission?.isRanked === false && <p class="tag unranked-tag">{words.unranked}</p>}
          <div class="hud-buttons">
            <MuteButton />
            {phase === 'ready' ? (
              <a class="button square" href="/" aria-label={words.home} title={words.home}>
                <Icon name="home" />
              </a>
            ) : (
              <button
                type="button"
                class="button square"
                aria-label={words.pause}
                title={`${words.pause} (${words.keys.pause})`}
                onClick={() => session.pause()}
              >
                <Icon name="pause" />
              </button>
            )}
          </div>
        </div>
      )}
      {phase === 'paused' && <PauseMenu entry={entry} session={session} />}
      {phase === 'results' && <Results entry={entry} client={game.client} session={session} />}
    </main>
  );
}

function handleKey(session: Session, event: KeyboardEvent): void {
  const phase = session.phase.peek();
  const confirms = ['Enter', 'NumpadEnter', 'Space'].includes(event.code) && !isOnAControl(event);
  if (confirms || (DIRECTION_KEYS.has(event.code) && phase !== 'results')) event.preventDefault();
  if (event.repeat) return;
  const togglesPause = event.code === 'Escape' || isLetter(event, 'P');
  if (phase === 'paused') {
    if (togglesPause || confirms) session.resume();
    else if (isLetter(event, 'G')) session.giveUp();
  } else if (phase === 'ready' || phase === 'results') {
    if (confirms || isLetter(event, 'R')) session.start();
  } else if (togglesPause) {
    session.pause();
  }
}
