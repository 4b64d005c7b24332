import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { formatNumber } from '../language/numbers.ts';
import { words } from '../language/words.ts';
import { wasCookieStale } from '../online/account.ts';
import { isKeyStale, replacementsDone } from '../online/keys.ts';
import type { Delivery } from '../online/outbox.ts';
import { storage } from '../storage/player-memory.ts';
import type { StorageError } from '../storage/safe-storage.ts';
import { outbox } from './runtime.ts';
import { Icon } from './widgets/icon.tsx';
import './notices.css';

const SHOWN_MS = 10_000;

/** Runs whose fate the results screen has told or is telling, so that no notice repeats it. */
export const toldTickets = signal<ReadonlySet<string>>(new Set());

/** While the clock runs, nothing may cover the scene. Notices wait. */
export const areNoticesHeld = signal(false);

const announcement = signal({ serial: 0, text: '' });

/** Tells the player, in passing, what has just been done. */
export function announce(text: string): void {
  announcement.value = { serial: announcement.peek().serial + 1, text };
}

export function explainRefusal({ code, detail }: { code: string; detail: string }): string {
  if (code === 'ticket-expired') return words.wasUnrankedBecause.expired;
  return code === 'unauthorized' ? words.refusedUnknownPlayer : detail;
}

/** Things that the player should know, whichever page they are on. */
export function Notices(): JSX.Element {
  const error = storage.error.value;
  // Settings and the games say for themselves that the key is stale.
  const { path } = useLocation();
  const untold = [...outbox.deliveries.value].filter(([ticket]) => !toldTickets.value.has(ticket));
  const waiting = untold.filter(([, { status }]) => status === 'waiting').length;
  const notices: (readonly [key: string, text: string | undefined])[] = [
    [`storage ${error?.kind}`, error && explainStorageError(error)],
    ['stale key', isKeyStale.value && !/^\/(settings|play)/.test(path) ? words.notices.staleKey : undefined],
    [`replaced ${replacementsDone.value}`, replacementsDone.value > 0 ? words.settings.key.replaced : undefined],
    ['stale cookie', wasCookieStale.value ? words.notices.staleCookie : undefined],
    [`announcement ${announcement.value.serial}`, announcement.value.text],
    [`waiting ${waiting}`, waiting > 0 ? words.notices.waiting(waiting) : undefined],
    ...untold.map(([ticket, delivery]) => [`${ticket} ${delivery.status}`, explainDelivery(delivery)] as const),
  ];
  return (
    <div class="notices" aria-live="polite">
      {notices.map(([key, text]) => text && <Notice key={key} text={text} />)}
    </div>
  );
}

function Notice({ text }: { text: string }): JSX.Element | null {
  const [isDismissed, setDismissed] = useState(false);
  const isHeld = areNoticesHeld.value;
  useEffect(() => {
    if (isHeld) return undefined;
    const timer = setTimeout(() => setDismissed(true), SHOWN_MS);
    return () => clearTimeout(timer);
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
  return damaged(Object.entries(stored).find(([key]) => error.key.startsWith(key))?.[1] ?? stored.other);
}

function explainDelivery(delivery: Delivery): string | undefined {
  if (delivery.status === 'refused') return words.notices.undelivered(explainRefusal(delivery));
  if (delivery.status === 'locked-out') return delivery.isNews ? words.notices.lockedOut : undefined;
  if (delivery.status !== 'verified') return undefined;
  // A receipt's rank is the player's, which their best run holds.
  const { rank, personalBest } = delivery.receipt;
  const { delivered, newBestRank, oldBestRank } = words.notices;
  return delivered(
    rank === null ? words.daily.tooLate : (personalBest ? newBestRank : oldBestRank)(formatNumber(rank)),
  );
}
