import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Rival } from '../../online/rivals.ts';
import { fetchOwnDailyBest } from '../../online/rivals.ts';
import { CUES } from '../../play/cues.ts';
import { everyFrame } from '../../play/frames.ts';
import type { LoadedGame } from '../../play/loaded-game.ts';
import { RealTimeSession } from '../../play/real-time-session.ts';
import { nameSave, SaveSlot } from '../../play/save-slot.ts';
import type { RunPlan, Session, SessionParts } from '../../play/session.ts';
import { TurnBasedSession } from '../../play/turn-based-session.ts';
import { SafeStorage } from '../../storage/safe-storage.ts';
import { useListeners } from '../../ui/hooks.ts';
import type { Services } from '../../ui/services.ts';
import { useServices } from '../../ui/services.ts';
import type { TeamScreens } from '../team-screens.ts';
import { useKeptResults } from './use-kept-results.ts';

/** A team on one screen, or a tournament's round. */
type Adapter = Pick<TeamScreens, 'adapt'>;

/** A frame that was spent on compiling shaders counts as a short one, not as a stall. */
const SETTLING_FRAME_MS = 50;

/** A session, wired to the page's frames, its visibility and the server for as long as the component lives. */
export function useSession(
  game: LoadedGame,
  plan: RunPlan,
  rival: Rival | undefined,
  adapter: Adapter | undefined,
): Session {
  const services = useServices();
  const { stage } = services;
  const session = useMemo(() => createSession(services, game, plan, rival, adapter), [game]);
  useLayoutEffect(() => session.choose(plan.variant), [session, plan.variant]);
  useLayoutEffect(() => session.noticeBests(), [session, services.bests.scores.value]);
  useKeptResults(session);

  useListeners(
    (signal) => {
      addEventListener('blur', () => session.loseFocus(), { signal });
      document.addEventListener('visibilitychange', () => session.loseFocus(), { signal });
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

function createSession(
  services: Services,
  { client, scene }: LoadedGame,
  plan: RunPlan,
  rival: Rival | undefined,
  adapter: Adapter | undefined,
): Session {
  const { api, bests, clock, input, memory, outbox, preferences, speaker, storage, tickets, tokens } = services;
  const speed = client.game.pace === 'real-time' ? preferences.practiceSpeed.value : 1;
  const parts: SessionParts<unknown, string> = {
    client,
    plan,
    seat: input.seats[0],
    speed,
    scene,
    audio: client.createAudio(speaker, scene.diorama),
    cue: (name) => speaker.play(CUES[name]),
    // A replay has already shown its seed, so a run that follows one cannot be ranked.
    requestTicket: rival
      ? async () => ({ isRanked: false, seed: rival.replay.seed, reason: plan.opening ? 'takeover' : 'race' })
      : (setup) => (speed < 1 ? tickets.requestPractice(setup) : tickets.request(setup)),
    findRival: async (setup) => {
      // In a takeover the ghost would stand where the player does.
      if (rival) return plan.opening ? undefined : rival;
      return setup.daily
        ? fetchOwnDailyBest(api, setup, memory.identity.value?.token).catch(() => undefined)
        : undefined;
    },
    submit: (submission, token) => outbox.post(submission, token),
    isCovered: () => input.contexts.top.peek()?.plan.kind === 'dialog',
    now: () => clock.now(),
    isOwnToken: (token) => tokens.isOwn(token),
    // A run that follows a replay is measured against it, and sets no personal best.
    readBest: rival ? () => rival.score : (setup, isRanked) => bests.read(setup, isRanked),
    writeBest: rival || speed < 1 ? () => {} : (setup, isRanked, score) => bests.write(setup, isRanked, score),
  };
  const adapted = adapter?.adapt(parts) ?? parts;
  if (client.game.pace === 'real-time') return new RealTimeSession(adapted);
  // No race or takeover takes the place of a save.
  return new TurnBasedSession(
    adapted,
    new SaveSlot(rival ? SafeStorage.inMemory() : storage, nameSave(client.game, plan, memory.identity.value?.id)),
  );
}
