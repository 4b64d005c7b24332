import { isLevelName, type RunSetup } from '@out-of-order/engine';
import type { PersonalBest } from '@out-of-order/protocol';
import * as z from 'zod/mini';
import { PersistedSignal } from './persisted-signal.ts';
import type { SafeStorage } from './safe-storage.ts';

export type KnownBest = Pick<PersonalBest, 'variant' | 'rules' | 'score'>;

/** The player's best score on each board. Every version of a variant has boards of its own. */
export class Bests {
  /** By board. Under a board's name is the best ranked score, and under `<board>/any` the best of all. */
  readonly scores: PersistedSignal<Record<string, number>>;

  constructor(storage: SafeStorage) {
    this.scores = new PersistedSignal(storage, 'bests', z.record(z.string(), z.number()), {});
  }

  /** A ranked run is measured against ranked ones alone, so that its best agrees with the board. */
  read(setup: RunSetup, isRanked: boolean): number | undefined {
    const known = this.scores.refresh();
    const ranked = known[boardOf(setup)];
    const any = known[`${boardOf(setup)}/any`];
    return isRanked || any === undefined ? ranked : Math.max(any, ranked ?? 0);
  }

  /** The best on each of a game's all-time boards, the latest versions first. A ranked one wins, as on the board. */
  listOf(game: string): KnownBest[] {
    const known = this.scores.value;
    const listed = Object.entries(known).flatMap(([board, score]) => {
      const [id, variant = '', rules, kind] = board.split('/');
      const counts = kind === undefined || (kind === 'any' && !Object.hasOwn(known, `${id}/${variant}/${rules}`));
      return id === game && counts ? [{ variant, rules: Number(rules), score }] : [];
    });
    return listed.sort((a, b) => b.rules - a.rules);
  }

  /** Whether any run of a game, a daily too, was played under rules older than these. Levels have versions of their own. */
  hasPlayedBefore(game: string, version: number): boolean {
    return Object.keys(this.scores.value).some((board) => {
      const [id, variant = '', rules] = board.split('/');
      return id === game && !isLevelName(variant) && Number(rules) < version;
    });
  }

  write(setup: RunSetup, isRanked: boolean, score: number): void {
    const boards = [`${boardOf(setup)}/any`, ...(isRanked ? [boardOf(setup)] : [])];
    // Only the latest daily of each variant is worth remembering.
    const dailies = boardOf(setup).replace(/\d+$/, '');
    const isPast = (board: string): boolean =>
      setup.daily && isRanked && board.startsWith(dailies) && !boards.includes(board);
    const known = Object.fromEntries(Object.entries(this.scores.refresh()).filter(([board]) => !isPast(board)));
    const raised = boards.map((board) => [board, Math.max(score, known[board] ?? 0)]);
    this.scores.write({ ...known, ...Object.fromEntries(raised) });
  }

  /** Takes in what the player has done on other devices. */
  learn(known: readonly (KnownBest & Pick<PersonalBest, 'game'>)[]): void {
    for (const best of known) this.write({ ...best, daily: false, seed: 0 }, true, best.score);
  }

  /** Stores the server's ranked best, even if it is lower: a run may have been refused or hidden. */
  correct(setup: RunSetup, score: number | null): void {
    const { [boardOf(setup)]: _, ...others } = this.scores.refresh();
    this.scores.write(others);
    if (score !== null) this.write(setup, true, score);
  }
}

function boardOf({ game, variant, rules, daily, seed, seats }: RunSetup): string {
  return `${game}/${variant}/${rules}${daily ? `/daily/${seed}` : ''}${seats ? `/seats/${seats}` : ''}`;
}
