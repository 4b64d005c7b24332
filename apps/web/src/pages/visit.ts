import type { AnyReplay } from '@out-of-order/engine';
import { signal } from '@preact/signals';
import { type Context, createContext } from 'preact';
import type { Controller } from '../input/party.ts';
import type { FinishedRun } from '../play/session.ts';
import { useProvided } from '../ui/services.ts';

/** What one page leaves for another, where the address cannot carry it. It lasts until a reload. */
export class Visit {
  /** The replay file that was dropped or chosen last. */
  readonly openedFile = signal<File | undefined>(undefined);
  /** Results that Back can return to, by a number that the entry in the browser's history holds. */
  readonly keptResults = new Map<number, FinishedRun>();
  /** The player's own runs that were opened in the viewer although the server does not have them, by id. */
  readonly unsentRuns = new Map<string, AnyReplay>();
  /** By game, the Classic variant whose board was looked at last. */
  readonly viewedVariants = new Map<string, string>();
  /** The team on this screen, by seat. */
  readonly party = signal<readonly Controller[]>([]);
  /** While it is true, a dropped file does not lead away from the page. */
  isRunUnderWay = false;
  #isStartWanted = false;

  /** A Play button starts the run at once. That is not in the address, so that a reload or a shared link waits. */
  startOnArrival(): void {
    this.#isStartWanted = true;
  }

  /** Says whether a start was asked for, once. */
  takeStart(): boolean {
    const isWanted = this.#isStartWanted;
    this.#isStartWanted = false;
    return isWanted;
  }
}

export const VisitContext: Context<Visit | undefined> = createContext<Visit | undefined>(undefined);

export const useVisit = (): Visit => useProvided(VisitContext);
