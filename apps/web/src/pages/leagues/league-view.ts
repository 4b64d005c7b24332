import type { League } from '@out-of-order/protocol';

/** What each part of a league's page is given. */
export interface LeagueView {
  readonly league: League;
  readonly isOwner: boolean;
  /** Call it after a change, to show it at once. */
  refresh(): void;
}
