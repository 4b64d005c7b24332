import { countSteps } from '@out-of-order/engine';
import { isolateName } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PAUSE } from '../../input/actions.ts';
import { formatLength } from '../../language/run-length.ts';
import { words } from '../../language/words.ts';
import type { Rival } from '../../online/rivals.ts';
import { prepareForOffline } from '../../online/updates.ts';
import type { GameEntry } from '../../play/game-client.ts';
import type { LoadedGame } from '../../play/loaded-game.ts';
import { RealTimeSession } from '../../play/real-time-session.ts';
import type { RunPlan, Session } from '../../play/session.ts';
import { TurnBasedSession } from '../../play/turn-based-session.ts';
import { useWatched } from '../../play/use-watched.ts';
import { viewVariant } from '../../play/variant.ts';
import { BestTag } from '../../ui/hud/best-tag.tsx';
import { HudGrid, Slot } from '../../ui/hud/slots.tsx';
import { useServices } from '../../ui/services.ts';
import { useSky } from '../../ui/sky.tsx';
import { useKeyNames } from '../../ui/use-input.tsx';
import { HomeButton } from '../../ui/widgets/home-button.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { MuteButton } from '../../ui/widgets/mute-button.tsx';
import { StageWindow } from '../../ui/widgets/stage-window.tsx';
import type { LevelScreens } from '../level-screens.ts';
import { GameMenu } from '../menu/game-menu.tsx';
import { News } from '../news/news.tsx';
import { homePath } from '../paths.ts';
import { Results } from '../results/results.tsx';
import { useToldTicket } from '../results/use-told-ticket.ts';
import type { RoundScreens } from '../round-screens.ts';
import type { TeamScreens } from '../team-screens.ts';
import { useCostumes } from '../use-costumes.ts';
import { CountIn, Message } from './messages.tsx';
import { PauseMenu } from './pause-menu.tsx';
import { usePlayInput } from './use-play-input.ts';
import { useRunUnderWay } from './use-run-under-way.ts';
import { useSession } from './use-session.ts';
import './play.css';

interface Props {
  readonly entry: GameEntry;
  readonly game: LoadedGame;
  readonly plan: RunPlan;
  readonly rival?: Rival | undefined;
  readonly level?: LevelScreens | undefined;
  readonly team?: TeamScreens | undefined;
  readonly round?: RoundScreens;
  readonly startsAtOnce: boolean;
}

export function PlayScreen({ entry, game, plan, rival, level, team, round, startsAtOnce }: Props): JSX.Element {
  const { memory } = useServices();
  const surface = useRef<HTMLDivElement>(null);
  const session = useSession(game, plan, rival, team ?? round);
  const occasion = nameOccasion(entry, plan, rival);
  const phase = session.phase.value;
  const admission = session.admission.value;
  const hasBegun = useWatched(session, () => session.hasBegun).value;
  const { Hud } = game.client;
  const Briefing = round?.Briefing ?? (occasion ? undefined : level?.Briefing);
  const showsMenu = session instanceof TurnBasedSession ? !admission : Briefing !== undefined && phase === 'ready';

  useLayoutEffect(() => {
    // A takeover in real time waits, so that the player can find their place first.
    if (startsAtOnce && (showsMenu ? occasion : !plan.opening)) session.start();
  }, [session, startsAtOnce]);
  useLayoutEffect(() => {
    if (!occasion && !team && !round) memory.notePlayed(entry.id, viewVariant(entry, plan));
  }, [plan.variant]);
  usePlayInput(session, entry, surface);
  useToldTicket(admission?.isRanked ? admission.ticket : undefined);
  useSky(entry.sky);
  useLayoutEffect(() => {
    if (!hasBegun) return;
    prepareForOffline();
    // The results ask for it again, and do without it if it never comes.
    game.client.loadDiagnosis().catch(() => {});
  }, [hasBegun]);
  useRunUnderWay(phase);
  const bestTag = plan.opening ? (
    <p class="tag best-tag unranked">{words.takeover.tag}</p>
  ) : (
    <BestTag
      session={session}
      rivalName={rival?.name}
      format={viewVariant(entry, session.recording.run.setup).formatScore}
    />
  );

  return (
    <main
      class="play"
      data-game={entry.id}
      data-phase={phase}
      data-ranked={admission && String(session.terms?.isRanked)}
    >
      <h1 class="unseen">{entry.words.title}</h1>
      {(showsMenu || phase === 'results') && <StageWindow />}
      <div class="touch-surface" ref={surface} role="application" aria-label={entry.words.goal} tabIndex={-1} />
      {team ? <team.Seating /> : <OwnCostume scene={game.scene} />}
      {level && <level.StarKeeper session={session} />}
      {showsMenu && Briefing && <Briefing client={game.client} session={session} />}
      {showsMenu && !Briefing && session instanceof TurnBasedSession && (
        <GameMenu entry={entry} client={game.client} plan={plan} occasion={occasion} session={session} />
      )}
      {!showsMenu && phase !== 'results' && (
        <HudGrid isInert={phase === 'paused'}>
          {team && <team.Tags session={session} />}
          <Hud session={session} />
          <Slot name="best">{round ? <round.Deadline session={session}>{bestTag}</round.Deadline> : bestTag}</Slot>
          <Slot name="message">
            <Message entry={entry} client={game.client} session={session} TeamPrompt={team?.Prompt} />
          </Slot>
          <Slot name="buttons">
            <HudButtons session={session} home={team && homePath(viewVariant(entry, plan))} />
          </Slot>
          {session instanceof RealTimeSession && <CountIn phase={phase} beat={session.beat.value} />}
        </HudGrid>
      )}
      {phase === 'ready' && !startsAtOnce && !rival && !level && !team && !round && <News />}
      {phase === 'paused' && <PauseMenu entry={entry} client={game.client} session={session} />}
      {phase === 'results' && (
        <Results entry={entry} client={game.client} session={session} rival={rival} level={level} round={round} />
      )}
    </main>
  );
}

function OwnCostume({ scene }: Pick<LoadedGame, 'scene'>): null {
  useCostumes(scene, [useServices().career.look]);
  return null;
}

function nameOccasion(entry: GameEntry, { opening, daily }: RunPlan, rival: Rival | undefined): string | undefined {
  if (opening) return words.takeover.after(formatLength(entry.description.pace, countSteps(opening)));
  if (rival) return words.race.against(isolateName(rival.name));
  return daily ? words.daily.title : undefined;
}

function HudButtons({ session, home = '/' }: { session: Session; home: string | undefined }): JSX.Element {
  const nameKey = useKeyNames();
  return (
    <>
      <MuteButton />
      {session.phase.value === 'ready' ? (
        <HomeButton to={home} />
      ) : (
        <button
          type="button"
          class="button square"
          aria-label={words.pause}
          title={`${words.pause} (${nameKey(PAUSE)})`}
          onClick={() => session.pause()}
        >
          <Icon name="pause" />
        </button>
      )}
    </>
  );
}
