import { AnySubmission, type Receipt, TICKET_LIFETIME_MS } from '@out-of-order/protocol';
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { SafeStorage } from '../storage/safe-storage.ts';
import { ApiError, isProblem } from './api.ts';

export type Delivery =
  | { readonly status: 'checking' }
  | { readonly status: 'waiting'; readonly isSaved: boolean }
  /** Its token no longer works. `isNews` the first time that this is found. */
  | { readonly status: 'locked-out'; readonly isNews: boolean }
  | { readonly status: 'verified'; readonly receipt: Receipt }
  | { readonly status: 'refused'; readonly code: string; readonly detail: string };

const FOLDER = 'outbox.';
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

/** Its ticket fixes its variant and version. It keeps its own token, because the ticket belongs to whoever played it. */
const QueuedRun = z.object({ submission: AnySubmission, token: z.string(), lockedOutAt: z.optional(z.number()) });
type QueuedRun = z.infer<typeof QueuedRun>;

interface OutboxParts {
  send(submission: AnySubmission, token: string): Promise<Receipt>;
  hasPlayer(): boolean;
  /** The server's time. */
  now(): number;
}

/** Keeps each finished run until the server has accepted or refused it. Each is stored apart, so tabs never clash. */
export class Outbox {
  /** What became of each run that this tab has handled, by its ticket. */
  readonly deliveries = signal<ReadonlyMap<string, Delivery>>(new Map());
  readonly #storage: SafeStorage;
  readonly #parts: OutboxParts;
  readonly #sending = new Set<string>();
  readonly #retries = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(storage: SafeStorage, parts: OutboxParts) {
    this.#storage = storage;
    this.#parts = parts;
  }

  post(submission: AnySubmission, token: string): void {
    const queued = { submission, token };
    this.#storage.write(FOLDER + submission.ticket, queued);
    void this.#deliver(queued, 0);
  }

  get isEmpty(): boolean {
    return this.#storage.namesUnder(FOLDER).length === 0;
  }

  /** Tries everything that is waiting, now. */
  flush(): void {
    for (const name of this.#storage.namesUnder(FOLDER)) {
      const queued = this.#storage.read(name, QueuedRun);
      if (queued) void this.#deliver(queued, 0);
    }
  }

  async #deliver(queued: QueuedRun, failures: number): Promise<void> {
    const { ticket } = queued.submission;
    if (this.#sending.has(ticket)) return;
    this.#sending.add(ticket);
    clearTimeout(this.#retries.get(ticket));
    if (!this.deliveries.peek().has(ticket)) this.#report(ticket, { status: 'checking' });
    try {
      const receipt = await this.#parts.send(queued.submission, queued.token);
      this.#storage.remove(FOLDER + ticket);
      this.#report(ticket, { status: 'verified', receipt });
    } catch (error) {
      this.#handleFailure(queued, failures, error instanceof ApiError ? error : new ApiError());
    } finally {
      this.#sending.delete(ticket);
    }
  }

  #handleFailure(queued: QueuedRun, failures: number, error: ApiError): void {
    const { ticket } = queued.submission;
    const { problem } = error;
    const { lockedOutAt = this.#parts.now() } = queued;
    // It waits for its player's new token, for as long as its ticket could last, unless they have left this browser.
    if (
      isProblem(error, 'unauthorized') &&
      this.#parts.hasPlayer() &&
      this.#parts.now() - lockedOutAt < TICKET_LIFETIME_MS
    ) {
      if (this.#storage.readText(FOLDER + ticket)) this.#storage.write(FOLDER + ticket, { ...queued, lockedOutAt });
      this.#report(ticket, { status: 'locked-out', isNews: queued.lockedOutAt === undefined });
      return;
    }
    if (problem && problem.status < 500 && !isProblem(error, 'rate-limited') && !isProblem(error, 'too-early')) {
      this.#storage.remove(FOLDER + ticket);
      this.#report(ticket, { status: 'refused', code: problem.code, detail: problem.detail });
      return;
    }
    this.#report(ticket, { status: 'waiting', isSaved: this.#storage.isSaved(FOLDER + ticket) });
    // The jitter keeps a whole office from retrying in step.
    const backoffMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures) * (1 - Math.random() / 4);
    this.#retries.set(
      ticket,
      setTimeout(() => this.#deliver(queued, failures + 1), Math.max(backoffMs, error.retryAfterMs)),
    );
  }

  #report(ticket: string, delivery: Delivery): void {
    this.deliveries.value = new Map(this.deliveries.peek()).set(ticket, delivery);
  }
}
