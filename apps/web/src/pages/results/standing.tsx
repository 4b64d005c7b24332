import { dayOfTicket } from '@out-of-order/protocol';
import type { ComponentChildren, JSX } from 'preact';
import { whenTranslated } from '../../language/language.ts';
import { words } from '../../language/words.ts';
import type { Admission } from '../../online/admission.ts';
import type { Delivery } from '../../online/outbox.ts';
import { describeRank } from '../../online/rivals.ts';
import type { VariantView } from '../../play/variant.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { explainRefusal } from '../../ui/notices.tsx';
import { useServices } from '../../ui/services.ts';
import type { IconName } from '../../ui/widgets/icon.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { BoardTable } from '../boards/board-table.tsx';
import type { LeagueNewsProps } from '../leagues/league-news.tsx';
import { NameForm } from '../players/name-form.tsx';
import { StaleTokenChoices } from '../players/token-choices.tsx';

/** A team's row is twice as high. */
const NEIGHBOURS = { solo: 5, team: 3 } as const;

interface Props {
  readonly variant: VariantView;
  readonly isDaily: boolean;
  readonly admission: Admission;
  readonly isAnothers: boolean;
  /** The player's best on this board, before the run. */
  readonly bestBefore: number | undefined;
}

export interface Verdict {
  readonly icon: IconName;
  readonly title: string;
  readonly detail?: string;
}

export function useDelivery(admission: Admission | undefined): Delivery | undefined {
  const { outbox } = useServices();
  return admission?.isRanked ? outbox.deliveries.value.get(admission.ticket) : undefined;
}

/** What became of the run and, once it is verified, who is just above and below. */
export function Standing({ variant, isDaily, admission, isAnothers, bestBefore }: Props): JSX.Element {
  const { memory, tokens } = useServices();
  const delivery = useDelivery(admission);
  const receipt = delivery?.status === 'verified' && !isAnothers ? delivery.receipt : undefined;
  const player = memory.identity.value;
  const day = isDaily && admission.isRanked ? dayOfTicket(admission) : undefined;
  const verdict: Verdict = admission.isRanked
    ? verdictOn(delivery ?? { status: 'checking' }, isDaily)
    : { icon: 'warning', title: words.unranked, detail: words.wasUnrankedBecause[admission.reason] };

  return (
    <div class="standing">
      <VerdictLine {...verdict}>
        {isAnothers && <p class="aside">{words.anothersRun}</p>}
        {!admission.isRanked && admission.isStandIn && <p class="aside">{words.daily.standIn}</p>}
      </VerdictLine>
      {receipt?.rank && (
        <>
          {!receipt.bots && (
            <InLeagues variant={variant} day={day} bestBefore={receipt.personalBest ? (bestBefore ?? -1) : Infinity} />
          )}
          <Neighbours variant={variant} entrant={player?.id} isOfBots={receipt.bots} day={day} />
        </>
      )}
      {tokens.isStale.value && <StaleTokenChoices />}
      {receipt?.personalBest && player && memory.keptTokenOf.value !== player.id && (
        <p class="aside">
          {words.settings.token.reminder} <a href="/settings">{words.settings.token.reminderLink}</a>
        </p>
      )}
      {admission.isRanked && player && !tokens.isStale.value && <NameForm key={player.id} player={player} />}
    </div>
  );
}

/** The results do without it if its code cannot be fetched. */
function InLeagues(props: LeagueNewsProps): JSX.Element | null {
  const loading = useLoaded(async () => {
    const { LeagueNews } = await import('../leagues/league-news.tsx');
    await whenTranslated();
    return { LeagueNews };
  }, []);
  return loading.status === 'loaded' ? <loading.value.LeagueNews {...props} /> : null;
}

export function VerdictLine({
  icon,
  title,
  detail,
  children,
}: Verdict & { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="verdict" role="status">
      <Icon key={icon} name={icon} />
      <div>
        <b>{title}</b>
        {detail && <p class="aside">{detail}</p>}
        {children}
      </div>
    </div>
  );
}

export function verdictOn(delivery: Delivery, isDaily: boolean): Verdict {
  switch (delivery.status) {
    case 'checking':
      return { icon: 'waiting', title: words.checking };
    case 'waiting':
      return {
        icon: 'waiting',
        title: words.waiting,
        detail: delivery.isSaved ? words.waitingSaved : words.waitingUnsaved,
      };
    case 'locked-out':
      return { icon: 'waiting', title: words.waiting, detail: words.waitingForToken };
    case 'refused':
      return {
        icon: 'warning',
        title: delivery.code === 'ticket-expired' ? words.unranked : words.refused,
        detail: explainRefusal(delivery),
      };
    case 'verified': {
      const { rank, personalBest, bots } = delivery.receipt;
      if (rank === null)
        return { icon: 'verified', title: words.verified, detail: isDaily ? words.daily.tooLate : words.playedThrough };
      return {
        icon: 'verified',
        title: `${words.verified} · ${describeRank(rank, bots)}`,
        detail: personalBest ? words.playedThrough : words.bestHoldsRank,
      };
    }
  }
}

interface NeighboursProps {
  readonly variant: VariantView;
  /** The id of a player, or of a room's team. */
  readonly entrant: string | undefined;
  /** The ids of a room's players. Each may be in other teams too, which have not just played. */
  readonly team?: readonly (string | undefined)[];
  readonly isOfBots: boolean | undefined;
  /** For a daily. */
  readonly day?: string | undefined;
  /** Where its links open. */
  readonly target?: '_blank';
}

export function Neighbours({ variant, entrant, team, isOfBots, day, target }: NeighboursProps): JSX.Element | null {
  const isDaily = day !== undefined;
  const { api, memory, career } = useServices();
  const player = memory.identity.value;
  const loading = useLoaded(() => {
    const daily = isDaily ? ({ period: 'daily', date: day } as const) : {};
    return api.readBoard(variant.entry.id, variant.name, {
      ...daily,
      rules: variant.version,
      seats: variant.seats > 1 ? variant.seats : undefined,
      bots: isOfBots ? 'true' : undefined,
      around: entrant,
      limit: variant.seats > 1 ? NEIGHBOURS.team : NEIGHBOURS.solo,
    });
  }, [player, entrant, career.storedLook.value.shared]);

  if (loading.status === 'failed') return <p class="aside">{words.board.failed}</p>;
  return loading.status === 'loaded' ? (
    <BoardTable
      variant={variant}
      rows={loading.value.entries}
      areReplaysWithheld={isDaily}
      markedIds={team}
      target={target}
    />
  ) : null;
}
