// The first run's lesson. Each step lasts until the player has done what it asks.
import { seconds } from '@out-of-order/engine';
import { type Office, type Point, TILE } from '@out-of-order/games/printers';

export type LessonStep = 'move' | 'fetch' | 'fix' | 'fetchAgain' | 'dodge' | 'bumped' | 'praise' | 'over';

const FIRST_WALK = 1.5 * TILE;
const PRAISE_FOR = seconds(4);

export function distanceBetween(from: Readonly<Point>, to: Readonly<Point>): number {
  return Math.hypot(to.x - from.x, to.z - from.z);
}

/** Move, take a wrench, fix a printer, and then carry a wrench to another without meeting an intern. */
export class Lesson {
  #hasMoved = false;
  /** The counts as they were when the player was last empty-handed, or last fixed something. */
  #before = { fixes: 0, collisions: 0 };
  #passedAt: number | undefined;

  /** Call it as the run goes on, with the counts so far. */
  follow({ player, floor, step }: Office, fixes: number, collisions: number): LessonStep {
    const before = this.#before;
    const isBumped = collisions > before.collisions;
    const hasFixed = fixes > before.fixes;
    if (hasFixed && before.fixes > 0 && !isBumped) this.#passedAt ??= step;
    if (hasFixed || !player.hasWrench) this.#before = { fixes, collisions };
    this.#hasMoved ||= player.hasWrench || distanceBetween(floor.starts[0] ?? player, player) >= FIRST_WALK;

    if (this.#passedAt !== undefined) return step < this.#passedAt + PRAISE_FOR ? 'praise' : 'over';
    if (!this.#hasMoved) return 'move';
    if (fixes === 0) return player.hasWrench ? 'fix' : 'fetch';
    if (!player.hasWrench) return 'fetchAgain';
    return isBumped ? 'bumped' : 'dodge';
  }
}
