import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isOwnKey } from '../../online/keys.ts';
import { fetchOwnDailyBest } from '../../online/rivals.ts';
import { serverNow } from '../../online/server-clock.ts';
import { requestPractice, requestTicket } from '../../online/tickets.ts';
import { CUES } from '../../play/cues.ts';
import { everyFrame } from '../../play/frames.ts';
import type { Rival } from '../../play/ghost.ts';
import type { LoadedGame } from '../../play/loaded-game.ts';
import { RealTimeSession } from '../../play/real-time-session.ts';
import { SaveSlot } from '../../play/save-slot.ts';
import type { RunPlan, Session, SessionParts } from '../../play/session.ts';
import { TurnBasedSession } from '../../play/turn-based-session.ts';
import { readBest, writeBest } from '../../storage/bests.ts';
import { bests, storage } from '../../storage/player-memory.ts';
import { practiceSpeed } from '../../storage/preferences.ts';
import { SafeStorage } from '../../storage/safe-storage.ts';
import { useListeners } from '../../ui/hooks.ts';
import { outbox, speaker, stage } from '../../ui/runtime.ts';
import { useKeptResults } from './use-kept-results.ts';

/** A frame that was spent on compiling shaders counts as a short one, not as a stall. */
const SETTLING_FRAME_MS = 50;

/** A session, wired to the page's frames, focus, devices and server for as long as the component lives. */
export function useSession(
  game: LoadedGame,
  plan: RunPlan,
  rival: Rival | undefined,
  surface: RefObject<HTMLElement | null>,
): Session {
  const session = useMemo(() => createSession(game, plan, rival), [game]);
  useLayoutEffect(() => session.choose(plan.variant), [session, plan.variant]);
  useLayoutEffect(() => session.noticeBests(), [session, bests.value]);
  useKeptResults(session);

  useListeners(
    (signal) => {
      if (surface.current) session.controls.attach(surface.current, signal);
      // After a swipe that it takes for a fling, a browser swallows the next tap.
      surface.current?.addEventListener('touchmove', (event) => event.preventDefault(), { signal, passive: false });
      // A long press would open the browser's menu over the game.
      addEventListener('contextmenu', (event) => session.phase.peek() === 'playing' && event.preventDefault(), {
        signal,
      });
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

function createSession({ client, scene }: LoadedGame, plan: RunPlan, rival: Rival | undefined): Session {
  const speed = client.game.pace === 'real-time' ? practiceSpeed.value : 1;
  const requestSolo: typeof requestTicket = speed < 1 ? requestPractice : requestTicket;
  const parts: SessionParts<unknown, string> = {
    client,
    plan,
    speed,
    scene,
    audio: client.createAudio(speaker),
    cue: (name) => speaker.play(CUES[name]),
    // A race is on a seed that its rival has already shown, so it cannot be ranked.
    requestTicket: rival ? async () => ({ isRanked: false, seed: rival.replay.seed, reason: 'race' }) : requestSolo,
    findRival: async (setup) => rival ?? (setup.daily ? fetchOwnDailyBest(setup).catch(() => undefined) : undefined),
    submit: (submission, token) => outbox.post(submission, token),
    now: serverNow,
    isOwnKey,
    // A race is won by beating the ghost, and sets no personal best.
    readBest: rival ? () => rival.score : readBest,
    writeBest: rival || speed < 1 ? () => {} : writeBest,
  };
  if (client.game.pace === 'real-time') return new RealTimeSession(parts);
  // Neither a daily nor a race takes the place of the ordinary save.
  return new TurnBasedSession(
    parts,
    new SaveSlot(rival ? SafeStorage.inMemory() : storage, `${client.game.id}${plan.daily ? '.daily' : ''}`),
  );
}
