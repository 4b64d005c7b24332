import type { RunSetup } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { api } from '../../online/api.ts';
import type { Delivery } from '../../online/outbox.ts';
import type { Admission } from '../../play/admission.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { identity } from '../../player-memory.ts';
import { outbox } from '../../runtime.ts';
import { BoardTable } from '../boards/board-table.tsx';
import { useLoaded } from '../hooks.ts';
import { explainRefusal } from '../notices.tsx';
import { Icon, type IconName } from '../widgets/icon.tsx';
import { words } from '../words.ts';
import { NameForm } from './name-form.tsx';

const NEIGHBOURS = 5;

interface Props {
  readonly entry: GameEntry;
  readonly setup: RunSetup;
  readonly admission: Admission;
}

interface Verdict {
  readonly icon: IconName;
  readonly title: string;
  readonly detail?: string;
}

/** What became of the run and, once it is verified, who is just above and below. */
export function Standing({ entry, setup, admission }: Props): JSX.Element {
  const delivery = admission.isRanked ? outbox.deliveries.value.get(admission.ticket) : undefined;
  const { icon, title, detail }: Verdict = admission.isRanked
    ? verdictOn(delivery ?? { status: 'checking' })
    : { icon: 'warning', title: words.unranked, detail: words.wasUnrankedBecause[admission.reason] };
  return (
    <div class="standing">
      <div class="verdict" role="status">
        <Icon key={icon} name={icon} />
        <div>
          <b>{title}</b>
          {detail && <p class="aside">{detail}</p>}
        </div>
      </div>
      {delivery?.status === 'verified' && <Neighbours entry={entry} setup={setup} />}
      {admission.isRanked && identity.value && <NameForm name={identity.value.name} />}
    </div>
  );
}

function verdictOn(delivery: Delivery): Verdict {
  switch (delivery.status) {
    case 'checking':
      return { icon: 'waiting', title: words.checking };
    case 'waiting':
      return {
        icon: 'waiting',
        title: words.waiting,
        detail: delivery.isSaved ? words.waitingSaved : words.waitingUnsaved,
      };
    case 'refused':
      return { icon: 'warning', title: words.refused, detail: explainRefusal(delivery) };
    case 'verified': {
      const { rank, personalBest } = delivery.receipt;
      const title = rank === null ? words.verified : `${words.verified} · ${words.rank(rank)}`;
      return { icon: 'verified', title, detail: personalBest ? words.playedThrough : words.bestHoldsRank };
    }
  }
}

function Neighbours({ entry, setup }: Omit<Props, 'admission'>): JSX.Element | null {
  const player = identity.value;
  const loading = useLoaded(
    () => api.readBoard(setup.game, setup.variant, { rules: setup.rules, around: player?.id, limit: NEIGHBOURS }),
    [player],
  );
  if (loading.status === 'failed') return <p class="aside">{words.board.failed}</p>;
  return loading.status === 'loaded' ? <BoardTable entry={entry} rows={loading.value.entries} /> : null;
}
