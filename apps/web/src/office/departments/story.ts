import type { Hour } from '@out-of-order/engine';
import type { Language } from '../../language/language.ts';

/** What the pages say of a department. */
export interface Story {
  /** Who signs the memo. */
  readonly boss: string;
  readonly memo: readonly [string, string];
  /** The choice that each of the later shifts is about. The Morning has the memo. */
  readonly tips: Readonly<Record<'afternoon' | 'crunch', string>>;
  readonly titles: Readonly<Record<Hour, string>>;
}

export type Stories = Readonly<Record<Language, Story>>;
