import { isPuzzle } from '@out-of-order/engine';
import { dayOfTicket } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { CONFIRM, isByGamepad, PLAY_AGAIN, type Press, START } from '../../input/actions.ts';
import { formatLength } from '../../language/run-length.ts';
import { words } from '../../language/words.ts';
import type { Rival } from '../../online/rivals.ts';
import type { GameClient, GameEntry } from '../../play/game-client.ts';
import type { Session } from '../../play/session.ts';
import { viewVariant } from '../../play/variant.ts';
import { highest } from '../../stage/maths.ts';
import { focusOnArrival } from '../../ui/hooks.ts';
import { KeyCap, LEAVE_PAGE, useMenu } from '../../ui/use-input.tsx';
import { HomeButton } from '../../ui/widgets/home-button.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { MedalMarks } from '../../ui/widgets/medal.tsx';
import type { LevelScreens } from '../level-screens.ts';
import { boardPath, homePath } from '../paths.ts';
import { EarlierBest } from './earlier-best.tsx';
import { Fault, useDiagnosis } from './fault.tsx';
import { RaceResult } from './race-result.tsx';
import { ReplayLink } from './replay-link.tsx';
import { RunChart } from './run-chart.tsx';
import { ShareButton } from './share.tsx';
import { Standing, useDelivery } from './standing.tsx';
import './results.css';

interface Props {
  readonly entry: GameEntry;
  readonly client: GameClient;
  readonly session: Session;
  /** The replay that was raced or taken over. */
  readonly rival: Rival | undefined;
  readonly level: LevelScreens | undefined;
}

const isStillTapped = ({ isCarriedOver = false }: Press): boolean => isCarriedOver;

export function Results({ entry, client, session, rival, level }: Props): JSX.Element {
  const playAgain = (): void => session.start();
  // Keys do not move the focus here, since a player may still be steering.
  useMenu({ onConfirm: playAgain }, [
    // Someone who is still tapping a button of the game does not mean to leave.
    ...session.controls.handlers.map(({ action }) => ({ action, when: isStillTapped })),
    { action: CONFIRM, when: (press) => isByGamepad(press) && isStillTapped(press) },
    { action: PLAY_AGAIN, run: playAgain },
    { action: START, run: playAgain },
    LEAVE_PAGE,
  ]);
  const { samples, run } = session.recording;
  const admission = session.admission.value;
  const best = session.best.value;
  const { isTakeover } = session;
  const diagnosis = useDiagnosis(client, session);
  const delivery = useDelivery(admission);
  // The server may know of a better run, from another device.
  const isOutdone = delivery?.status === 'verified' && !delivery.receipt.personalBest;
  const board = run.setup.daily
    ? ({ period: 'daily', date: admission?.isRanked ? dayOfTicket(admission) : undefined } as const)
    : {};
  const variant = viewVariant(entry, run.setup);
  const score = variant.formatScore(run.score);
  return (
    <section class="panel results" aria-label={words.results}>
      <div class="results-body">
        <div class="results-run">
          <h2>{run.gaveUp ? words.gaveUp : client.headline(run.state)}</h2>
          <div>
            <div class="caption">{variant.scoreName}</div>
            <div class="figure results-score" style={{ '--letters': score.length }}>
              {score}
            </div>
            {rival ? null : session.isPersonalBest && !isOutdone ? (
              <p class="tag results-best">
                <Icon name="trophy" /> {words.personalBest}
              </p>
            ) : (
              best !== undefined &&
              !session.isPersonalBest && <p class="aside">{words.shortOfBest(variant.formatScore(best))}</p>
            )}
          </div>

          {level && !isTakeover && <level.Outcome session={session} />}
          {diagnosis && <Fault diagnosis={diagnosis} pace={client.game.pace} session={session} />}
          {!isTakeover && <MedalMarks variant={variant} score={run.score} />}
          <RunChart
            label={entry.words.chart}
            samples={samples}
            line={client.gauge.line?.(run.state)}
            mark={diagnosis && diagnosis.step / run.steps}
            description={words.chartOf(entry.words.chart, client.gauge.format(highest(samples)))}
            axis={[formatLength(client.game.pace, 0), formatLength(client.game.pace, run.steps - Number(run.gaveUp))]}
          />
          <dl class="tallies">
            {client.tallies.map(({ event, label }) => (
              <div key={event}>
                <dt class="caption">{label}</dt>
                <dd>{session.countOf(event)}</dd>
              </div>
            ))}
          </dl>
          {!rival && !run.setup.daily && <EarlierBest variant={variant} />}
        </div>
        {rival ? (
          <RaceResult variant={variant} rival={rival} score={run.score} isTakeover={isTakeover} />
        ) : (
          admission && (
            <Standing
              variant={variant}
              isDaily={run.setup.daily}
              admission={admission}
              isAnothers={session.isAnothers}
            />
          )
        )}
      </div>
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
        {!isTakeover && <ShareButton variant={variant} session={session} rival={rival} />}
        {!isPuzzle(variant) && (
          <a
            class={level ? 'button square' : 'button shrinks'}
            href={boardPath(variant, board)}
            aria-label={words.leaderboard}
          >
            <Icon name="trophy" /> {!level && <span>{words.leaderboard}</span>}
          </a>
        )}
        <HomeButton to={homePath(variant)} />
      </div>
    </section>
  );
}
