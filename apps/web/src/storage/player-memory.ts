// Stored values outlive releases: add optional fields, and never rename one.
import type { Mode } from '@out-of-order/engine';
import { NewPlayer } from '@out-of-order/protocol';
import * as z from 'zod/mini';
import { PersistedSignal } from './persisted-signal.ts';
import type { SafeStorage } from './safe-storage.ts';

const Texts = z.record(z.string(), z.string());
const NextToken = z.optional(z.object({ old: z.string(), token: z.string() }));

/** What this browser remembers of its player. It is cleared when the player is deleted. */
export class PlayerMemory {
  readonly identity: PersistedSignal<NewPlayer | undefined>;
  /** The tokens that have been replaced, each with its successor, since saves and unsent runs still hold them. */
  readonly replacedTokens: PersistedSignal<Record<string, string>>;
  /** A new token is stored before the server hears of it, and stays here until the server is known to have it. */
  readonly nextToken: PersistedSignal<z.infer<typeof NextToken>>;
  /** The id of the player who has copied their token, and so needs no more reminding. */
  readonly keptTokenOf: PersistedSignal<string>;
  /** The tutorials that have been finished, and the feature cards, news and winners that have been seen. */
  readonly lessons: PersistedSignal<string[]>;
  readonly #prefersOvertime: PersistedSignal<boolean>;
  /** The Classic variant played last, by game. */
  readonly lastVariants: PersistedSignal<Record<string, string>>;
  /** The id of the league that was looked at last. */
  readonly lastLeague: PersistedSignal<string>;
  /** By player and round, the number of a try whose ticket has been asked for, and which has not begun. */
  readonly unansweredTries: PersistedSignal<Record<string, number>>;

  constructor(storage: SafeStorage) {
    this.identity = new PersistedSignal(storage, 'player', z.optional(NewPlayer), undefined);
    this.replacedTokens = new PersistedSignal(storage, 'replaced-keys', Texts, {});
    this.nextToken = new PersistedSignal(storage, 'next-key', NextToken, undefined);
    this.keptTokenOf = new PersistedSignal(storage, 'kept-key', z.string(), '');
    this.lessons = new PersistedSignal(storage, 'lessons', z.array(z.string()), []);
    this.#prefersOvertime = new PersistedSignal(storage, 'overtime', z.boolean(), false);
    this.lastVariants = new PersistedSignal(storage, 'variants', Texts, {});
    this.lastLeague = new PersistedSignal(storage, 'league', z.string(), '');
    this.unansweredTries = new PersistedSignal(storage, 'unanswered-tries', z.record(z.string(), z.number()), {});
  }

  /** The mode that was chosen last, in any game. */
  get mode(): Mode {
    return this.#prefersOvertime.value ? 'overtime' : 'classic';
  }

  chooseMode(mode: Mode): void {
    this.#prefersOvertime.write(mode === 'overtime');
  }

  noteLearnt(...lessons: string[]): void {
    this.lessons.write([...new Set([...this.lessons.refresh(), ...lessons])]);
  }

  notePlayed(game: string, { name, mode }: { readonly name: string; readonly mode: Mode }): void {
    if (mode === 'career') return;
    this.chooseMode(mode);
    if (mode === 'classic') this.lastVariants.write({ ...this.lastVariants.refresh(), [game]: name });
  }
}
