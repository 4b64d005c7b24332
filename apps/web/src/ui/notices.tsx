import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { formatNumber } from '../language/numbers.ts';
import { words } from '../language/words.ts';
import type { Delivery } from '../online/outbox.ts';
import type { StorageError } from '../storage/safe-storage.ts';
import { useServices } from './services.ts';
import { Icon } from './widgets/icon.tsx';
import './notices.css';

const SHOWN_MS = 10_000;

export function explainRefusal({ code, detail }: { code: string; detail: string }): string {
  if (code === 'ticket-expired') return words.wasUnrankedBecause.expired;
  if (code === 'round-closed') return words.wasUnrankedBecause['round-over'];
  return code === 'unauthorized' ? words.refusedUnknownPlayer : detail;
}

/** Things that the player should know, whichever page they are on. */
export function Notices(): JSX.Element {
  const { account, notices, outbox, storage, tokens } = useServices();
  const error = storage.error.value;
  // Settings and the games say for themselves that the token is stale.
  const { path } = useLocation();
  const untold = [...outbox.deliveries.value].filter(([ticket]) => !notices.toldTickets.value.has(ticket));
  const waiting = untold.filter(([, { status }]) => status === 'waiting').length;
  const lines: (readonly [key: string, text: string | undefined, isInPassing?: boolean])[] = [
    [`storage ${error?.kind}`, error && explainStorageError(error)],
    ['stale token', tokens.isStale.value && !/^\/(settings|play)/.test(path) ? words.notices.staleToken : undefined],
    [
      `replaced ${tokens.replacementsDone.value}`,
      tokens.replacementsDone.value > 0 ? words.settings.token.replaced : undefined,
    ],
    ['stale cookie', account.wasCookieStale.value ? words.notices.staleCookie : undefined],
    [`announcement ${notices.announcement.value.serial}`, notices.announcement.value.text, true],
    [`waiting ${waiting}`, waiting > 0 ? words.notices.waiting(waiting) : undefined],
    ...untold.map(([ticket, delivery]) => [`${ticket} ${delivery.status}`, explainDelivery(delivery)] as const),
  ];
  return (
    <div class="notices" aria-live="polite">
      {lines.map(
        ([key, text, isInPassing = false]) => text && <Notice key={key} text={text} isInPassing={isInPassing} />,
      )}
    </div>
  );
}

/** One that play cuts short comes back afterwards, unless it was only said in passing. */
function Notice({ text, isInPassing }: { text: string; isInPassing: boolean }): JSX.Element | null {
  const { notices } = useServices();
  const [isDismissed, setDismissed] = useState(false);
  const isHeld = notices.areHeld.value;
  useEffect(() => {
    if (isHeld) return undefined;
    const timer = setTimeout(() => setDismissed(true), SHOWN_MS);
    return () => {
      clearTimeout(timer);
      if (isInPassing) setDismissed(true);
    };
  }, [isHeld]);
  if (isDismissed || isHeld) return null;
  return (
    <div class="notice">
      <p>{text}</p>
      <button type="button" aria-label={words.dismiss} onClick={() => setDismissed(true)}>
        <Icon name="close" />
      </button>
    </div>
  );
}

function explainStorageError(error: StorageError): string {
  if (error.kind === 'unwritable') return words.notices.unwritable;
  const { stored, damaged } = words.notices;
  return damaged(Object.entries(stored).find(([name]) => error.name.startsWith(name))?.[1] ?? stored.other);
}

function explainDelivery(delivery: Delivery): string | undefined {
  if (delivery.status === 'refused') return words.notices.undelivered(explainRefusal(delivery));
  if (delivery.status === 'locked-out') return delivery.isNews ? words.notices.lockedOut : undefined;
  if (delivery.status !== 'verified') return undefined;
  if (delivery.receipt.round) return words.notices.delivered(words.notices.countsInRound);
  // A receipt gives the rank of the player's best run, which may not be this one.
  const { rank, personalBest } = delivery.receipt;
  const { delivered, newBestRank, oldBestRank } = words.notices;
  return delivered(
    rank === null ? words.daily.tooLate : (personalBest ? newBestRank : oldBestRank)(formatNumber(rank)),
  );
}
