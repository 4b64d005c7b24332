// How a bot keeps off the jobs that its team is already on. It goes by what a person could see: who is heading where.
import { seconds } from '@out-of-order/engine';
import { type Point, TILE } from '../floor.ts';
import type { Office, Player } from '../office.ts';

/** A player's heading is judged over this long, so that a dodge does not look like a change of mind. */
const GLANCE = seconds(0.4);

/** How far a job is for a player who stands at `from`, with what they hold now. */
export type Distance<Job> = (job: Job, player: Player, from: Readonly<Point>) => number;

export class Teamwork {
  readonly #state: Office;
  readonly #own: Player;
  #glances: { readonly step: number; readonly places: readonly Point[] }[] = [];

  constructor(state: Office, own: Player) {
    this.#state = state;
    this.#own = own;
  }

  /** Each teammate is left one job: the nearest that they are making for, unless somebody else is nearer to it. */
  unclaimed<Job>(jobs: Job[], distance: Distance<Job>): Job[] {
    const { players, step } = this.#state;
    if (players.length === 1) return jobs;
    this.#glances = this.#glances.filter((glance) => glance.step < step && glance.step >= step - GLANCE);
    this.#glances.push({ step, places: players.map(({ x, z }) => ({ x, z })) });

    const bids = players.flatMap((player) => {
      const before = this.#glances[0]?.places[player.seat] ?? player;
      return jobs.flatMap((job) => {
        const left = distance(job, player, player);
        const isOnIt = player === this.#own || left < TILE / 4 || left < distance(job, player, before);
        return isOnIt && left < Infinity ? [{ player, job, left }] : [];
      });
    });
    const claims = new Map<Job, Player>();
    for (const { player, job } of bids.sort((a, b) => a.left - b.left))
      if (!claims.has(job) && ![...claims.values()].includes(player)) claims.set(job, player);
    return jobs.filter((job) => (claims.get(job) ?? this.#own) === this.#own);
  }
}
