import { signal } from '@preact/signals';

/** What pages and widgets tell `Notices`, which draws it. */
export class NoticeBoard {
  readonly announcement = signal({ serial: 0, text: '' });
  /** The tickets of runs whose verdict the results screen shows or has shown, so that no notice repeats it. */
  readonly toldTickets = signal<ReadonlySet<string>>(new Set());
  /** During play nothing may cover the HUD or the floor, so notices wait. */
  readonly areHeld = signal(false);

  /** Tells the player, in passing, what has just been done. */
  announce(text: string): void {
    this.announcement.value = { serial: this.announcement.peek().serial + 1, text };
  }
}
