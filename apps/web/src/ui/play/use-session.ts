import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { admit } from '../../online/admit.ts';
import { CUES } from '../../play/cues.ts';
import { everyFrame } from '../../play/frames.ts';
import type { LoadedGame } from '../../play/loaded-game.ts';
import { RealTimeSession } from '../../play/real-time-session.ts';
import { SaveSlot } from '../../play/save-slot.ts';
import type { Session, SessionParts } from '../../play/session.ts';
import { TurnBasedSession } from '../../play/turn-based-session.ts';
import { readBest, vault, writeBest } from '../../player-memory.ts';
import { outbox, speaker, stage } from '../../runtime.ts';
import { useListeners } from '../hooks.ts';

/** A frame that was spent on compiling shaders counts as a short one, not as a stall. */
const SETTLING_FRAME_MS = 50;

/** A session, wired to the page's frames, focus, devices and server for as long as the component lives. */
export function useSession(game: LoadedGame, variant: string, surface: RefObject<HTMLElement | null>): Session {
  const session = useMemo(() => createSession(game, variant), [game]);
  useLayoutEffect(() => session.choose(variant), [session, variant]);

  useListeners(
    (signal) => {
      if (surface.current) session.controls.attach(surface.current, signal);
      addEventListener('blur', () => session.lookAway(), { signal });
      document.addEventListener('visibilitychange', () => session.lookAway(), { signal });
      addEventListener('pagehide', () => session.leave(), { signal });
      signal.addEventListener('abort', () => session.leave());
      if (session instanceof TurnBasedSession) addEventListener('storage', () => session.noticeOtherTabs(), { signal });

      everyFrame(signal, (frameMs) => {
        if (stage.status.peek() === 'lost') session.pause();
        session.frame(stage.isSettling ? Math.min(frameMs, SETTLING_FRAME_MS) : frameMs);
        if (session.phase.peek() !== 'paused') stage.render(session.diorama, frameMs);
      });
    },
    [session],
  );
  return session;
}

function createSession({ client, scene }: LoadedGame, variant: string): Session {
  const parts: SessionParts<unknown, string> = {
    client,
    variant,
    scene,
    audio: client.createAudio(speaker),
    cue: (name) => speaker.play(CUES[name]),
    admit,
    submit: (submission, token) => outbox.post(submission, token),
    readBest,
    writeBest,
  };
  return client.game.pace === 'real-time'
    ? new RealTimeSession(parts)
    : new TurnBasedSession(parts, new SaveSlot(vault, client.game.id));
}
