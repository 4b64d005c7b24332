import { signal } from '@preact/signals';

/** What pages and widgets tell `Notices`, which draws it. */
export class NoticeBoard {
  readonly announcement = signal({ serial: 0, text: '' });
  /** The tickets of runs whose verdict the results screen shows or has shown, so that no notice repeats it. */
  readonly toldTickets = signal<ReadonlySet<string>>(new Set());
  /** Nothing may cover a HUD or its floor, so notices wait for a pause, the results or another page. */
  readonly areHeld = signal(false);

  /** Tells the player, in passing, what has just been done. */
  announce(text: string): void {
    this.announcement.value = { serial: this.announcement.peek().serial + 1, text };
  }
}
