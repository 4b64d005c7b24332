import { Atmosphere } from '../../../office/atmosphere.ts';
import { dashedRing, solidRing } from '../../../office/floor-marks.ts';
import type { Diorama } from '../../../stage/diorama.ts';
import type { Vec2 } from '../../../stage/maths.ts';
import type { Troupe } from '../../../stage/troupe.ts';
import type { Sticker } from '../models/stickers.ts';
import { stickers } from '../models/stickers.ts';

const MOST_MARKS = 32;

/** The shared particles, and the marks that this game's actors draw on. */
export class Props extends Atmosphere {
  readonly rings: Troupe;
  readonly dashedRings: Troupe;
  readonly stickers: Troupe<Sticker>;

  constructor(diorama: Diorama, [width, depth]: Vec2, floodDepth: () => number) {
    const floorAt = (x: number, z: number): number =>
      x > 0 && z > 0 && x < width && z < depth ? 0.03 + floodDepth() * 1.25 : -Infinity;
    const edges: Vec2 = [width + 0.12, depth + 0.12];
    super(diorama, { floorAt, mostShadows: MOST_MARKS, edges });
    this.rings = diorama.troupe(solidRing, { capacity: MOST_MARKS, role: 'decal', edges });
    this.dashedRings = diorama.troupe(dashedRing, { capacity: MOST_MARKS, role: 'decal', edges });
    this.stickers = diorama.troupe(stickers, { capacity: MOST_MARKS, role: 'effect' });
  }

  override clear(): void {
    super.clear();
    for (const troupe of [this.rings, this.dashedRings, this.stickers]) troupe.clear();
  }
}
