import { isPuzzle, isTeamReplay, setupOfReplay } from '@out-of-order/engine';
import { printReplay } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { hasPlayer, type Rival } from '../../online/rivals.ts';
import type { GameEntry } from '../../play/game-client.ts';
import type { Playback } from '../../play/playback.ts';
import { secondsAtStep } from '../../play/step-clock.ts';
import { viewVariant } from '../../play/variant.ts';
import { download } from '../../ui/download.ts';
import { useServices } from '../../ui/services.ts';
import { CopyButton } from '../../ui/widgets/copy-button.tsx';
import { HomeButton } from '../../ui/widgets/home-button.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { IconButton } from '../../ui/widgets/icon-button.tsx';
import { PlayerName } from '../../ui/widgets/player-name.tsx';
import { boardPath, homePath, linkTo, playerPath, racePath, runPath, TOGETHER, takeoverPath } from '../paths.ts';
import { ReportButton } from '../players/report-button.tsx';
import { useStart } from '../use-play.ts';

interface Props {
  readonly entry: GameEntry;
  readonly watched: Rival;
  readonly playback: Playback;
}

/** At the end there is nothing left to play, so practice begins this long before it. */
const LAST_SECONDS = 10;

/** Whose run it is, and what can be done with it. */
export function RunActions({ entry, watched, playback }: Props): JSX.Element {
  const { memory } = useServices();
  const start = useStart();
  const { id, run, replay, name, score } = watched;
  const fileName = `${replay.game}-${replay.variant}-${run?.id ?? replay.seed}.json`;
  const variant = viewVariant(entry, setupOfReplay(replay));
  const board = boardPath(variant, {
    ...(run?.daily && { period: 'daily', date: run.day }),
    isOfBots: (run?.players ?? [run?.player]).some((player) => player?.bot),
  });
  const secondsIn = (): number => secondsAtStep(entry.description.pace, playback.step.value);

  function practise(): void {
    const seconds = secondsIn() - (playback.step.value === playback.length ? LAST_SECONDS : 0);
    // Back returns to this moment, and not to the start.
    history.replaceState(history.state, '', runPath(id, seconds));
    start(takeoverPath(entry, id, seconds));
  }

  return (
    <>
      <h1 class="whose">
        {run && !run.players ? (
          <a href={playerPath(run.player.id)}>
            <PlayerName player={run.player} />
          </a>
        ) : (
          <bdi>{name}</bdi>
        )}
        <small>{variant.formatScore(score)}</small>
      </h1>
      <div class="actions run-actions">
        {isTeamReplay(replay) ? (
          <a class="button primary" href={TOGETHER}>
            <Icon name="team" /> {words.team.title}
          </a>
        ) : (
          <>
            <button
              type="button"
              class="button primary"
              aria-label={words.race.start}
              onClick={() => start(racePath(entry, id))}
            >
              <Icon name="flag" />
              <span>{words.race.start}</span>
              <span class="short">{words.race.short}</span>
            </button>
            <button type="button" class="button practise" aria-label={words.takeover.start} onClick={practise}>
              <Icon name="joystick" />
              <span>{words.takeover.start}</span>
              <span class="short">{words.takeover.short}</span>
            </button>
          </>
        )}
        {run && !isPuzzle(variant) && (
          <CopyButton label={words.viewer.copyLink} text={() => linkTo(runPath(run.id, secondsIn()))} isSquare />
        )}
        <IconButton
          icon="download"
          label={words.viewer.download}
          onClick={() => download(fileName, printReplay(replay))}
        />
        {run && !hasPlayer(run, memory.identity.value?.id) && <ReportButton subject={{ run: run.id }} />}
        {isPuzzle(variant) ? (
          <HomeButton to={homePath(variant)} />
        ) : (
          <a class="button square" href={board} aria-label={words.leaderboard} title={words.leaderboard}>
            <Icon name="trophy" />
          </a>
        )}
      </div>
    </>
  );
}
