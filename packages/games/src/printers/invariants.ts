import { fits, isWithin, type Point } from './floor.ts';
import type { PrintersState } from './state.ts';

export function brokenInvariants({ floor, rules, player, interns, queue, overtime }: PrintersState): string[] {
  const isPlaced = ({ x, z }: Point): boolean =>
    Number.isInteger(x) && Number.isInteger(z) && fits(floor, x, z, rules.bodyRadius);
  const overlapsPlayer = ({ x, z }: Point): boolean => isWithin(player, x, z, 2 * rules.bodyRadius);
  const invariants: Record<string, boolean> = {
    'the player is on free floor': isPlaced(player),
    'interns are on free floor': interns.every((intern) => intern.status === 'away' || isPlaced(intern)),
    'colleagues are on free floor':
      overtime?.colleagues.every((each) => each.status === 'away' || isPlaced(each)) ?? true,
    'a dropped wrench is on free floor': !overtime?.droppedWrench.isThere || isPlaced(overtime.droppedWrench),
    'no intern overlaps the player': !interns.some((intern) => intern.status === 'running' && overlapsPlayer(intern)),
    'every intern has something coming': interns.every((intern) => intern.timer > 0),
    'a slowdown never deepens': player.slowedFor >= 0 && player.slowedFor <= rules.player.slowedFor,
    'the queue is within its tray': queue >= 0 && queue <= rules.queue.capacity,
  };
  return Object.keys(invariants).filter((name) => !invariants[name]);
}
