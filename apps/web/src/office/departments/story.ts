import type { Hour } from '@out-of-order/engine';
import type { Language } from '../../language/language.ts';

/** What the pages say of a department. */
export interface Story {
  /** Who signs the memo. */
  readonly boss: string;
  readonly memo: readonly [string, string];
  readonly titles: Readonly<Record<Hour, string>>;
}

export type Stories = Readonly<Record<Language, Story>>;
