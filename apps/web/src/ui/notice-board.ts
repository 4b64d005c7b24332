import { signal } from '@preact/signals';

/** What pages and widgets tell `Notices`, which draws it. */
export class NoticeBoard {
  readonly announcement = signal({ serial: 0, text: '' });
  /** Runs whose fate the results screen has told or is telling, so that no notice repeats it. */
  readonly toldTickets = signal<ReadonlySet<string>>(new Set());
  /** While the clock runs, nothing may cover the scene, so notices wait. */
  readonly areHeld = signal(false);

  /** Tells the player, in passing, what has just been done. */
  announce(text: string): void {
    this.announcement.value = { serial: this.announcement.peek().serial + 1, text };
  }
}
