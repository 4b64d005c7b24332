import { wrench } from '../../../office/wrench.ts';
import type { Kit } from '../../../stage/kit/kit.ts';

/** A wrench that nobody holds, as an item: tilted, and with the origin under its middle. */
export function looseWrench(kit: Kit): void {
  kit.group({ at: [-0.2, 0.16, 0], roll: -1, scale: 0.62 }, () => wrench(kit));
}
