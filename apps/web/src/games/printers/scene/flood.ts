import { SPRAYS } from '../../../office/sprays.ts';
import type { Diorama } from '../../../stage/diorama.ts';
import type { Instance } from '../../../stage/instance.ts';
import type { InstancedModel } from '../../../stage/instanced-model.ts';
import { chance, clamp, occurrences } from '../../../stage/maths.ts';
import type { Rectangle } from '../../../stage/painted-floor.ts';
import type { Particles } from '../../../stage/particles.ts';
import { paperSea } from '../models/paper-sea.ts';

const DEEPEST = 0.72;
/** Low enough that the tallest sheet is still under the boards. */
const HIDDEN = -0.4;
const RISE_SECONDS = 1.7;
/** Sheets that fall on a tile in a second, while the flood rises and after. */
const DOWNPOUR = 0.57;
const DRIZZLE = 0.036;

/** The end of a run: the office drowns in paper. */
export class Flood {
  readonly #sea: Instance;
  readonly #model: InstancedModel;
  #parts: readonly Rectangle[];
  #age: number | undefined;

  constructor(diorama: Diorama, parts: readonly Rectangle[]) {
    this.#model = diorama.instanced((kit) => paperSea(kit, parts), { role: 'effect' });
    this.#sea = this.#model.add();
    this.#parts = parts;
  }

  get depth(): number {
    return this.#age === undefined ? 0 : Math.max(0, this.#sea.root.position.y);
  }

  start(): void {
    this.#age = 0;
  }

  /** Readies it for a floor that is made of these parts. */
  drain(parts: readonly Rectangle[]): void {
    if (String(parts) !== String(this.#parts)) this.#model.reshape((kit) => paperSea(kit, parts));
    this.#parts = parts;
    this.#age = undefined;
  }

  update(paper: Particles, elapsed: number): void {
    const { root } = this.#sea;
    root.visible = this.#age !== undefined;
    if (this.#age === undefined) return;
    this.#age += elapsed;
    const left = 1 - clamp(this.#age / RISE_SECONDS);
    root.position.y = DEEPEST - left * left * (DEEPEST - HIDDEN);
    for (const [x, z, width, depth] of this.#parts) {
      const perSecond = width * depth * (left > 0 ? DOWNPOUR : DRIZZLE);
      for (let sheets = occurrences(perSecond, elapsed); sheets > 0; sheets--)
        paper.emit(SPRAYS.downpour, 1, x + chance(0.5, width - 0.5), chance(3, 7), z + chance(0.5, depth - 0.5));
    }
  }
}
