import type { RefObject } from 'preact';
import { useMemo } from 'preact/hooks';
import { admit } from '../../online/admission.ts';
import { CUES } from '../../play/cues.ts';
import { everyFrame } from '../../play/frames.ts';
import type { LoadedGame } from '../../play/loaded-game.ts';
import { Session } from '../../play/session.ts';
import { readBest, writeBest } from '../../player-memory.ts';
import { outbox, speaker, stage } from '../../runtime.ts';
import { useListeners } from '../hooks.ts';

/** A session, wired to the page's frames, focus, devices and server for as long as the component lives. */
export function useSession(
  { client, scene }: LoadedGame,
  variant: string,
  surface: RefObject<HTMLElement | null>,
): Session {
  const controls = useMemo(client.createControls, [client]);
  const session = useMemo(
    () =>
      new Session({
        client,
        variant,
        scene,
        controls,
        audio: client.createAudio(speaker),
        cue: (name) => speaker.play(CUES[name]),
        admit,
        submit: (submission, token) => outbox.post(submission, token),
        readBest,
        writeBest,
      }),
    [client, variant, scene, controls],
  );

  useListeners(
    (signal) => {
      if (surface.current) controls.attach(surface.current, signal);
      addEventListener('blur', () => session.pause(), { signal });
      document.addEventListener('visibilitychange', () => session.pause(), { signal });
      // Leaving in the middle of a run gives it up, so that the score so far is not lost.
      addEventListener('pagehide', () => session.giveUp(), { signal });
      signal.addEventListener('abort', () => session.giveUp());

      everyFrame(signal, (frameMs) => {
        if (stage.status.peek() === 'lost') session.pause();
        session.frame(stage.isSettling ? Math.min(frameMs, SETTLING_FRAME_MS) : frameMs);
        if (session.phase.peek() !== 'paused') stage.render(scene.diorama, frameMs);
      });
    },
    [session],
  );
  return session;
}

/** A frame that was spent on compiling shaders counts as a short one, not as a stall. */
const SETTLING_FRAME_MS = 50;
