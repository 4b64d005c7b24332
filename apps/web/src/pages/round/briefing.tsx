import { phaseOf } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { BACK, CONFIRM } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import type { Admission } from '../../online/admission.ts';
import type { Tries } from '../../online/tries.ts';
import type { Session } from '../../play/session.ts';
import { TurnBasedSession } from '../../play/turn-based-session.ts';
import type { VariantView } from '../../play/variant.ts';
import { Refusal } from '../../ui/explain-failure.ts';
import { onFirstClick } from '../../ui/first-click.ts';
import { focusOnArrival } from '../../ui/hooks.ts';
import { KeyCap, useMenu } from '../../ui/use-input.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { useSavedTries } from '../leagues/saved-tries.ts';
import { sayWhen } from '../leagues/times.ts';
import { useRequest } from '../leagues/use-request.ts';
import { leagueWords } from '../leagues/words.ts';
import { leaguePath, playPath } from '../paths.ts';
import { useNow } from '../use-now.ts';
import { usePolled } from '../use-polled.ts';

const REFRESH_MS = 5000;

interface Props {
  readonly tries: Tries;
  readonly variant: VariantView;
  readonly session: Session;
  onTicket(admission: Admission): void;
}

/** What the round is, and what starting will spend. */
export function Briefing({ tries, variant, session, onTicket }: Props): JSX.Element {
  const says = leagueWords.round;
  const { route } = useLocation();
  const now = useNow();
  const request = useRequest();
  const round = tries.round.value;
  const { entry } = variant;
  const phase = phaseOf(round, now);
  const saves = session instanceof TurnBasedSession ? session : undefined;
  const hasSave = useSavedTries([round], now).length > 0;
  const isSaved = hasSave && phase !== 'over' && !tries.isGone.value;
  const canStart = tries.next !== undefined && (phase === 'open' || (phase === 'closing' && tries.isNextTaken));
  const back = leaguePath(round.league, { tournament: round.tournament.id });
  const isShown = useRef(true);
  useLayoutEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  usePolled(() => tries.refresh(), REFRESH_MS, []);

  async function spendTry(): Promise<void> {
    const admission = await tries.take(() => isShown.current);
    if (!admission) throw new Refusal(tries.isGone.value ? says.gone : says.takenElsewhere);
    // A damaged save would stand in the new try's way.
    if (saves?.save.peek().status === 'damaged') saves.startOver();
    onTicket(admission);
  }

  function sayTerms(): string {
    if (tries.isGone.value) return says.gone;
    if (hasSave) return isSaved ? says.saved : says.savedTooLong;
    if (canStart) return sayCost(tries);
    return phase === 'open' ? says.noneLeft : leagueWords.problems['round-closed'];
  }

  function start(): void {
    if (isSaved) saves?.continue();
    else if (canStart) request.send(spendTry);
    else route(back);
  }
  useMenu({ movesByKeys: true, onConfirm: start }, [{ action: BACK, run: () => route(back) }]);

  return (
    <section class="panel game-menu round-briefing" aria-labelledby="round-title" aria-busy={request.isBusy}>
      <header>
        <p class="caption">
          <bdi>{round.tournament.name}</bdi> · {says.numberOf(round.number, round.tournament.roundCount)}
        </p>
        <h2 id="round-title">
          <entry.Emblem /> {entry.words.title}
        </h2>
        <p class="aside">
          {variant.label} · {sayWhen(round, now)}
        </p>
      </header>
      <p>{entry.words.goal}</p>
      <p class="round-terms" role="status">
        {sayTerms()}
        {tries.best !== undefined && ` ${says.bestSoFar(variant.formatScore(tries.best))}`}
      </p>
      {(canStart || isSaved) && <p class="aside">{saves ? says.finishInTime : says.leavingEnds}</p>}
      {request.failure && <p role="alert">{request.failure}</p>}
      <div class="actions">
        <button type="button" class="button primary" onClick={onFirstClick(start)} ref={focusOnArrival}>
          {(isSaved || canStart) && <Icon name="play" />}
          {isSaved ? words.menu.continue : canStart ? says.start(tries.next ?? 1) : leagueWords.standings}
          <KeyCap action={CONFIRM} />
        </button>
        {(isSaved || canStart) && (
          <a class="button square" href={back} aria-label={leagueWords.standings} title={leagueWords.standings}>
            <Icon name="podium" />
          </a>
        )}
      </div>
      {!isSaved && !variant.level && (
        <a class="round-practice" href={playPath(entry, variant.name)}>
          {says.practise}
        </a>
      )}
    </section>
  );
}

function sayCost({ round, isNextTaken }: Tries): string {
  const { tries, taken } = round.value;
  const says = leagueWords.round;
  if (isNextTaken) return says.kept;
  return tries === null ? says.anyNumber : says.spends(tries - taken.length);
}
