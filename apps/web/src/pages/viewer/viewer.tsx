import { isolateName } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { words } from '../../language/words.ts';
import { everyFrame } from '../../play/frames.ts';
import type { GameEntry } from '../../play/game-client.ts';
import type { Rival } from '../../play/ghost.ts';
import type { LoadedGame } from '../../play/loaded-game.ts';
import { Playback, SPEEDS } from '../../play/playback.ts';
import { isOnAControl, useKeys, useListeners, usePageTitle } from '../../ui/hooks.ts';
import { speaker, stage } from '../../ui/runtime.ts';
import { useSky } from '../../ui/sky.tsx';
import { StageWindow } from '../../ui/widgets/stage-window.tsx';
import { RunActions } from './run-actions.tsx';
import { ScrubBar } from './scrub-bar.tsx';
import { ShownInput } from './shown-input.tsx';
import { Transport } from './transport.tsx';
import './viewer.css';

interface Props {
  readonly entry: GameEntry;
  readonly game: LoadedGame;
  readonly watched: Rival;
}

const SKIP_MS = 5000;

export function Viewer({ entry, game, watched }: Props): JSX.Element {
  const { client, scene } = game;
  const { query } = useRoute();
  const playback = useMemo(
    () => new Playback({ client, scene, audio: client.createAudio(speaker) }, watched.replay),
    [watched],
  );
  usePageTitle(`${isolateName(watched.name)}: ${entry.formatScore(watched.score)}`);
  useSky(entry.sky);
  useKeys((event) => handleKey(playback, event));
  useLayoutEffect(() => {
    const seconds = Number(query.t) || 0;
    playback.seek((1000 * seconds) / playback.stepMs);
    // A link to a moment waits there.
    if (seconds > 0) playback.isPlaying.value = false;
  }, [playback, query.t]);
  useListeners(
    (signal) =>
      everyFrame(signal, (frameMs) => {
        playback.frame(frameMs);
        stage.render(scene.diorama, frameMs);
      }),
    [playback],
  );

  return (
    <main class="viewer">
      <div class="play" data-game={entry.id}>
        <StageWindow />
        <div class="hud">
          <client.Hud session={playback} />
          <ShownInput client={client} playback={playback} />
        </div>
      </div>
      <section class="deck" aria-label={words.viewer.controls}>
        <ScrubBar playback={playback} pace={client.game.pace} label={entry.words.chart} />
        <Transport playback={playback} />
        <RunActions entry={entry} watched={watched} secondsIn={() => (playback.step.value * playback.stepMs) / 1000} />
      </section>
    </main>
  );
}

function handleKey(playback: Playback, event: KeyboardEvent): void {
  const { step, speed, stepMs } = playback;
  const changeSpeed = (by: number) => (): void => {
    speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + by] ?? speed.value;
  };
  const actions: Record<string, (() => void) | undefined> = {
    Space: isOnAControl(event) ? undefined : () => playback.toggle(),
    ArrowLeft: () => playback.seek(step.value - SKIP_MS / stepMs),
    ArrowRight: () => playback.seek(step.value + SKIP_MS / stepMs),
    ArrowUp: changeSpeed(1),
    ArrowDown: changeSpeed(-1),
    Comma: () => playback.nudge(-1),
    Period: () => playback.nudge(1),
  };
  const action = actions[event.code];
  if (action) event.preventDefault();
  action?.();
}
