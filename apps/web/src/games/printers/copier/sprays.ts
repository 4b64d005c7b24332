import { SPRAYS } from '../../../office/sprays.ts';
import type { Spray } from '../../../stage/particles.ts';

/** The shared sprays, at the big copier's size. */
export const COPIER_SPRAYS = {
  fountain: { ...SPRAYS.paperBurst, outward: [3, 9], upward: [5, 11], size: [1.1, 1.5], life: [1.6, 2.4] },
  hoard: { ...SPRAYS.paperBurst, outward: [3, 20], upward: [5, 16], size: [1.1, 1.6], life: [4, 7], drift: [13, 0, 0] },
  steam: { ...SPRAYS.poof, outward: [0.3, 1], upward: [5, 8], size: [0.25, 0.42], life: [0.5, 0.7] },
  coffee: { ...SPRAYS.coffeeDrop, outward: [0.8, 2.4], upward: [3, 6], size: [0.09, 0.16] },
  pop: { ...SPRAYS.blast, size: [0.35, 0.6] },
  boom: { ...SPRAYS.blast, outward: [4, 13], upward: [0, 10], size: [0.6, 1.1], life: [0.6, 1.1] },
  dust: { ...SPRAYS.poof, outward: [7, 10], upward: [0.2, 1], size: [0.2, 0.34] },
} as const satisfies Record<string, Spray>;
