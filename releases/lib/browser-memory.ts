import type { Replay } from '@out-of-order/engine';
import type { NewPlayer } from '@out-of-order/protocol';

/** What `browser.json` holds: a browser's storage, and what its player did to fill it. */
export interface BrowserMemory {
  readonly localStorage: readonly { readonly name: string; readonly value: string }[];
  /** With their latest token. The saves and the unsent run are from before it replaced the first. */
  readonly player: NewPlayer;
  readonly language: string;
  /** The value of each field of the settings page, by its English label. */
  readonly settings: Readonly<Record<string, string | boolean>>;
  /** The key that moves up. */
  readonly upKey: string;
  /** In Printer Panic, as the page shows it. */
  readonly best: string;
  /** The score of the run of Printer Panic that was never submitted. */
  readonly unsentScore: number;
  /** The games of After Hours that are half played, by the page that continues each. */
  readonly saves: readonly { readonly path: string; readonly replay: Replay }[];
}
