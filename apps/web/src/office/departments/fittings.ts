// Helps a decor to fill a wall of any length.
import type { SceneryKit } from '../../stage/kit/scenery-kit.ts';
import type { Picture } from '../../stage/kit/signs.ts';
import { range } from '../../stage/maths.ts';
import type { Wall } from './decor.ts';

/** The middles of equal bays, each at least `width` wide, but for those that the lift is in. */
export function baysOf({ length, lift }: Wall, width: number): number[] {
  const count = Math.floor(length / width);
  return range(count)
    .map((bay) => ((bay + 0.5) * length) / count)
    .filter((middle) => !lift || middle + width / 2 < lift[0] || middle - width / 2 > lift[1]);
}

/** Hangs one thing in each bay, taking them in turn from `first`. Each is built round the foot of its bay's middle. */
export function hangInBays(
  kit: SceneryKit,
  wall: Wall,
  width: number,
  fittings: readonly ((kit: SceneryKit) => void)[],
  first = 0,
): void {
  baysOf(wall, width).forEach((middle, bay) => {
    kit.group({ at: [middle, 0, 0] }, () => fittings[(first + bay) % fittings.length]?.(kit));
  });
}

export type NoticeLine = readonly [words: string, size: number, colour: string];

/** Lines of words on a card. A line that is too long in some language is set narrower. */
export function notice(paper: string, ...lines: NoticeLine[]): Picture {
  return (painter, height) => {
    painter.rect(paper, [0, 0, 100, height], 3);
    let y = (height - lines.reduce((sum, [, size]) => sum + size, 0)) / 2 + 1;
    for (const [words, size, colour] of lines) {
      painter.text(colour, words, 50, y + size / 2, size, 92);
      y += size;
    }
  };
}
