import { isPuzzle } from '@out-of-order/engine';
import { dayOfTicket } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { CONFIRM, PLAY_AGAIN, START } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import type { Rival } from '../../online/rivals.ts';
import type { GameClient, GameEntry } from '../../play/game-client.ts';
import type { Session } from '../../play/session.ts';
import { viewVariant } from '../../play/variant.ts';
import { focusOnArrival } from '../../ui/hooks.ts';
import { KeyCap, LEAVE_PAGE, useMenu } from '../../ui/use-input.tsx';
import { HomeButton } from '../../ui/widgets/home-button.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { MedalMarks } from '../../ui/widgets/medal.tsx';
import type { LevelScreens } from '../level-screens.ts';
import { boardPath, homePath } from '../paths.ts';
import type { RoundScreens } from '../round-screens.ts';
import { EarlierBest } from './earlier-best.tsx';
import { Fault, useDiagnosis } from './fault.tsx';
import { RaceResult } from './race-result.tsx';
import { ReplayLink } from './replay-link.tsx';
import { RunFigures, RunScore } from './run-figures.tsx';
import { ShareButton } from './share.tsx';
import { Standing, useDelivery } from './standing.tsx';
import { stillTapping } from './still-tapping.ts';
import './results.css';

interface Props {
  readonly entry: GameEntry;
  readonly client: GameClient;
  readonly session: Session;
  /** The replay that was raced or taken over. */
  readonly rival: Rival | undefined;
  readonly level: LevelScreens | undefined;
  readonly round: RoundScreens | undefined;
}

export function Results({ entry, client, session, rival, level, round }: Props): JSX.Element {
  const playAgain = (): void => session.start();
  // Keys do not move the focus here, since a player may still be steering.
  useMenu({ onConfirm: playAgain }, [
    ...stillTapping(session.controls),
    { action: PLAY_AGAIN, run: playAgain },
    { action: START, run: playAgain },
    LEAVE_PAGE,
  ]);
  const { run } = session.recording;
  const admission = session.admission.value;
  const best = session.best.value;
  const { isTakeover } = session;
  const diagnosis = useDiagnosis(client, session);
  const delivery = useDelivery(admission);
  const receipt = delivery?.status === 'verified' ? delivery.receipt : undefined;
  // The server may know of a better run, from another device.
  const isOutdone = receipt !== undefined && !receipt.personalBest;
  const board = run.setup.daily
    ? ({ period: 'daily', date: admission?.isRanked ? dayOfTicket(admission) : undefined } as const)
    : {};
  const variant = viewVariant(entry, run.setup);
  return (
    <section class="panel results" aria-label={words.results}>
      <div class="results-body">
        <div class="results-run">
          <h2>{run.gaveUp ? words.gaveUp : client.headline(run.state)}</h2>
          <div>
            <RunScore variant={variant} score={run.score} />
            {rival ? null : session.isPersonalBest && !isOutdone ? (
              <p class="tag results-best">
                <Icon name="trophy" /> {round ? words.newBest : words.personalBest}
              </p>
            ) : (
              best !== undefined &&
              !session.isPersonalBest && <p class="aside">{words.shortOfBest(variant.formatScore(best))}</p>
            )}
          </div>

          {level && !isTakeover && <level.Outcome session={session} />}
          {diagnosis && <Fault diagnosis={diagnosis} pace={client.game.pace} session={session} />}
          {!isTakeover && <MedalMarks variant={variant} score={run.score} />}
          <RunFigures entry={entry} client={client} recording={session.recording} markedStep={diagnosis?.step} />
          {!rival && !run.setup.daily && !session.team && !round && <EarlierBest variant={variant} />}
        </div>
        {round ? (
          <round.Standing session={session} />
        ) : rival ? (
          <RaceResult variant={variant} rival={rival} score={run.score} isTakeover={isTakeover} />
        ) : (
          admission && (
            <Standing
              variant={variant}
              isDaily={run.setup.daily}
              admission={admission}
              isAnothers={session.isAnothers}
              bestBefore={best}
            />
          )
        )}
      </div>
      {round ? (
        <round.WaysOn session={session} />
      ) : (
        <div class="actions">
          {level ? (
            <level.WaysOn session={session} />
          ) : (
            <button type="button" class="button primary" onClick={playAgain} ref={focusOnArrival}>
              {words.playAgain} <KeyCap action={CONFIRM} />
            </button>
          )}
          <ReplayLink class="button square" session={session} label={words.viewer.watchOwn}>
            <Icon name="watch" />
          </ReplayLink>
          {!isTakeover && <ShareButton variant={variant} run={run} receipt={receipt} rival={rival} />}
          {!isPuzzle(variant) && (
            <a
              class={level ? 'button square' : 'button shrinks'}
              href={boardPath(variant, { ...board, isOfBots: receipt?.bots })}
              aria-label={words.leaderboard}
            >
              <Icon name="trophy" /> {!level && <span>{words.leaderboard}</span>}
            </a>
          )}
          <HomeButton to={homePath(variant)} />
        </div>
      )}
    </section>
  );
}
