import { phaseOf, type Tournament } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { CONFIRM } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import type { Tries } from '../../online/tries.ts';
import type { Session } from '../../play/session.ts';
import type { VariantView } from '../../play/variant.ts';
import { focusOnArrival, useLoaded } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { KeyCap } from '../../ui/use-input.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { Overtaking } from '../leagues/league-news.tsx';
import { RoundTable, rowsOfRound } from '../leagues/tables.tsx';
import { useLeaguesApi } from '../leagues/use-leagues-api.ts';
import { leagueWords } from '../leagues/words.ts';
import { leaguePath } from '../paths.ts';
import { NameForm } from '../players/name-form.tsx';
import { useDelivery, type Verdict, VerdictLine, verdictOn } from '../results/standing.tsx';
import { useNow } from '../use-now.ts';

const NEIGHBOURS = 5;

interface Props {
  readonly tries: Tries;
  readonly session: Session;
}

export function RoundStanding({ tries, variant, session }: Props & { variant: VariantView }): JSX.Element {
  const api = useLeaguesApi();
  const player = useServices().memory.identity.value;
  const delivery = useDelivery(session.admission.value) ?? { status: 'checking' };
  const receipt = delivery.status === 'verified' ? delivery.receipt : undefined;
  const round = tries.round.peek();
  const loading = useLoaded(async (): Promise<Tournament | undefined> => {
    await tries.refresh();
    return receipt && api.readTournament(round.tournament.id);
  }, [delivery.status, player?.name]);
  const tournament = loading.status === 'loaded' ? loading.value : undefined;
  const rows = tournament ? rowsOfRound(tournament, round.number - 1) : [];
  const own = rows.findIndex((row) => row.player.id === player?.id);
  const first = Math.max(0, Math.min(own - Math.floor(NEIGHBOURS / 2), rows.length - NEIGHBOURS));
  const overall = tournament?.standings.find((each) => each.player.id === player?.id);
  const isGone = tries.isGone.value || (delivery.status === 'refused' && delivery.code === 'not-found');
  const verdict: Verdict = isGone
    ? { icon: 'warning', title: words.unranked, detail: leagueWords.round[receipt ? 'doesNotCount' : 'gone'] }
    : verdictOn(delivery, false);

  return (
    <div class="standing">
      <VerdictLine {...verdict} {...(overall && { detail: leagueWords.round.overall(overall.rank, overall.points) })} />
      {receipt && own >= 0 && (
        <>
          <Overtaking
            rows={rows}
            ahead={rows.findLast(({ score }) => score > (rows[own]?.score ?? 0))}
            bestBefore={receipt.personalBest ? (session.best.peek() ?? -1) : Infinity}
            variant={variant}
          />
          <RoundTable rows={rows.slice(first, first + NEIGHBOURS)} variant={variant} caption={words.board.player} />
        </>
      )}
      {player && <NameForm key={player.id} player={player} />}
    </div>
  );
}

/** Playing again leads back to the briefing, so no try is spent by a stray press. */
export function WaysOn({ tries, session }: Props): JSX.Element {
  const round = tries.round.value;
  const now = useNow();
  const canTryAgain = phaseOf(round, now) === 'open' && tries.next !== undefined;
  return (
    <div class="actions">
      {canTryAgain && (
        <button type="button" class="button primary" onClick={() => session.start()} ref={focusOnArrival}>
          {words.tryAgain} <KeyCap action={CONFIRM} />
        </button>
      )}
      <a
        class={canTryAgain ? 'button' : 'button primary'}
        href={leaguePath(round.league, { tournament: round.tournament.id })}
        ref={canTryAgain ? null : focusOnArrival}
      >
        <Icon name="podium" /> {leagueWords.standings}
      </a>
    </div>
  );
}
