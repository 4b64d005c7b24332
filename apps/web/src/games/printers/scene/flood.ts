import { SPRAYS } from '../../../office/sprays.ts';
import type { Diorama } from '../../../stage/diorama.ts';
import type { Instance } from '../../../stage/instance.ts';
import { chance, clamp, occurrences, type Vec2 } from '../../../stage/maths.ts';
import type { Particles } from '../../../stage/particles.ts';
import { paperSea } from '../models/paper-sea.ts';

const DEEPEST = 0.72;
/** Low enough that the tallest sheet is still under the boards. */
const HIDDEN = -0.4;
const RISE_SECONDS = 1.7;

/** The end of a run: the office drowns in paper. */
export class Flood {
  readonly #sea: Instance;
  readonly #size: Vec2;
  #age: number | undefined;

  constructor(diorama: Diorama, size: Vec2) {
    this.#size = size;
    this.#sea = diorama.instanced((kit) => paperSea(kit, size), { capacity: 1, role: 'effect' }).add();
  }

  get depth(): number {
    return this.#age === undefined ? 0 : Math.max(0, this.#sea.root.position.y);
  }

  start(): void {
    this.#age = 0;
  }

  drain(): void {
    this.#age = undefined;
  }

  update(paper: Particles, elapsed: number): void {
    const { root } = this.#sea;
    root.visible = this.#age !== undefined;
    if (this.#age === undefined) return;
    this.#age += elapsed;
    const left = 1 - clamp(this.#age / RISE_SECONDS);
    root.position.y = DEEPEST - left * left * (DEEPEST - HIDDEN);
    const [width, depth] = this.#size;
    for (let sheets = occurrences(left > 0 ? 110 : 7, elapsed); sheets > 0; sheets--) {
      paper.emit(SPRAYS.downpour, 1, chance(0.5, width - 0.5), chance(3, 7), chance(0.5, depth - 0.5));
    }
  }
}
