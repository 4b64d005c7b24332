import { setupOfReplay } from '@out-of-order/engine';
import { isolateName } from '@out-of-order/protocol';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useRoute } from 'preact-iso/router';
import { words } from '../../language/words.ts';
import type { Rival } from '../../online/rivals.ts';
import { everyFrame } from '../../play/frames.ts';
import type { GameEntry } from '../../play/game-client.ts';
import type { LoadedGame } from '../../play/loaded-game.ts';
import { Playback } from '../../play/playback.ts';
import { stepAtSeconds } from '../../play/step-clock.ts';
import { viewVariant } from '../../play/variant.ts';
import { useListeners, usePageTitle } from '../../ui/hooks.ts';
import { HudGrid } from '../../ui/hud/slots.tsx';
import { useServices } from '../../ui/services.ts';
import { useSky } from '../../ui/sky.tsx';
import { UNSENT_RUN } from '../paths.ts';
import { SeatTags } from '../together/seat-tags.tsx';
import { teamOfReplay } from '../together/teammates.ts';
import { useCostumes } from '../use-costumes.ts';
import { RunActions } from './run-actions.tsx';
import { ScrubBar } from './scrub-bar.tsx';
import { ShownInput } from './shown-input.tsx';
import { Transport, useViewerInput } from './transport.tsx';
import './viewer.css';

interface Props {
  readonly entry: GameEntry;
  readonly game: LoadedGame;
  readonly watched: Rival;
}

export function Viewer({ entry, game, watched }: Props): JSX.Element {
  const { speaker, stage, career } = useServices();
  const { client, scene } = game;
  const { query } = useRoute();
  const team = useMemo(() => teamOfReplay(watched), [watched]);
  const playback = useMemo(
    () =>
      new Playback(
        { client, scene, team: team && signal(team), audio: client.createAudio(speaker, scene.diorama) },
        watched.replay,
      ),
    [watched],
  );
  usePageTitle(
    `${isolateName(watched.name)}: ${viewVariant(entry, setupOfReplay(watched.replay)).formatScore(watched.score)}`,
  );
  useSky(entry.sky);
  const look = watched.id.startsWith(UNSENT_RUN) ? career.look : watched.run?.player.look;
  useCostumes(scene, team?.map((each) => each.look) ?? [look]);
  useViewerInput(playback);
  useLayoutEffect(() => {
    const seconds = Number(query.t) || 0;
    playback.seek(stepAtSeconds(client.game.pace, seconds));
    // A link to a moment opens paused.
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
      <div class="replay" data-game={entry.id}>
        <HudGrid>
          {team && <SeatTags session={playback} scene={scene} stepsPlayed={() => playback.step.value} />}
          <client.Hud session={playback} />
          {!team && <ShownInput client={client} playback={playback} />}
        </HudGrid>
      </div>
      <section class="deck" aria-label={words.viewer.controls}>
        <ScrubBar playback={playback} pace={client.game.pace} label={entry.words.chart} />
        <Transport playback={playback} />
        <RunActions entry={entry} watched={watched} playback={playback} />
      </section>
    </main>
  );
}
