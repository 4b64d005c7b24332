import { FILLINGS, type Filling, type Mould } from '@out-of-order/games/bungeoppang';
import type { Instance } from '../../../stage/instance.ts';
import { popIn, type Vec3 } from '../../../stage/maths.ts';
import { spill } from '../models/fillings.ts';
import { BAKE, HALF } from '../models/fish.ts';
import type { Bread, Props } from './props.ts';

const TEAR_SECONDS = 0.2;

/** A fish in two halves, with its filling running out between them. */
export class TornBread {
  readonly #at: Vec3;
  readonly #head: Bread;
  readonly #tail: Instance;
  readonly #spill: Instance<Filling>;
  #age = Infinity;

  constructor(at: Vec3, props: Props) {
    this.#at = at;
    this.#head = props.addBread();
    this.#tail = props.fish.add();
    this.#spill = props.spawn(spill, { role: 'effect' });
    this.#head.fish.root.tint.setRGB(...HALF.head);
    this.#tail.root.tint.setRGB(...HALF.tail);
    this.#tail.root.opacity = BAKE.pale;
  }

  get isShown(): boolean {
    return this.#tail.root.visible;
  }

  update({ state, filling }: Mould, elapsed: number): void {
    const isTorn = state === 'torn';
    this.#age = isTorn ? this.#age + elapsed : 0;
    const apart = popIn(this.#age / TEAR_SECONDS);
    this.#poseHalf(this.#head.fish, isTorn, -apart);
    this.#poseHalf(this.#tail, isTorn, apart);
    this.#head.dress(BAKE.pale);
    this.#head.crossEye();

    const { root } = this.#spill;
    root.visible = isTorn;
    root.position.set(...this.#at);
    root.scale.setScalar(apart);
    for (const each of FILLINGS) this.#spill.joint(each).visible = each === filling;
  }

  #poseHalf({ root }: Instance, isTorn: boolean, shift: number): void {
    const [x, y, z] = this.#at;
    root.visible = isTorn;
    root.position.set(x + shift * 0.2, y + 0.1, z);
    root.rotation.y = shift * 0.38;
    root.scale.set(0.88, 0.4, 0.88);
  }
}
