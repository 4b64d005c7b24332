import type { Instance } from '../../../stage/instance.ts';
import type { InstancedModel } from '../../../stage/instanced-model.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { chance, clamp, jiggle, sin } from '../../../stage/maths.ts';
import { customerAt } from '../layout.ts';
import type { CustomerMood, CustomerPart } from '../models/customers.ts';
import { CUSTOMER_MOODS } from '../models/customers.ts';

const SIZE = 1.62;
/** How far below the counter's top their feet are. */
const STANDING = -1.5;
const WALK_SECONDS = 0.35;
const FAREWELL_SECONDS = 0.5;

/** One customer, from walking up to walking off. Their place may be taken again before they have gone. */
export class CustomerActor {
  readonly instance: Instance<CustomerPart>;
  readonly instancedModel: InstancedModel<CustomerPart>;
  /** Which arrival of the run this is. */
  readonly serial: number;
  /** From 1 on arrival down to 0. */
  patience = 1;
  readonly #at: Vec3;
  #age: number;
  #clock = chance(0, 9);
  #sinceTouch = Infinity;
  #isShakingHead = false;
  #farewell: { readonly isHappy: boolean; age: number } | undefined;

  constructor(serial: number, index: number, instancedModel: InstancedModel<CustomerPart>, walksUp: boolean) {
    this.instancedModel = instancedModel;
    this.instance = instancedModel.add();
    this.serial = serial;
    this.#at = customerAt(index, STANDING);
    this.#age = walksUp ? 0 : Infinity;
  }

  get isLeaving(): boolean {
    return this.#farewell !== undefined;
  }

  get isGone(): boolean {
    return (this.#farewell?.age ?? 0) > FAREWELL_SECONDS + WALK_SECONDS;
  }

  answer(isPleased: boolean): void {
    this.#sinceTouch = 0;
    this.#isShakingHead = !isPleased;
  }

  leave(isHappy: boolean, lingers = 0): void {
    this.#farewell ??= { isHappy, age: -lingers };
  }

  update(elapsed: number): void {
    const { root } = this.instance;
    const farewell = this.#farewell;
    this.#age += elapsed;
    this.#clock += elapsed;
    this.#sinceTouch += elapsed;
    if (farewell) farewell.age += elapsed;

    // They come in from behind and to one side, and go out on the other.
    const coming = 1 - clamp(this.#age / WALK_SECONDS);
    const going = clamp(((farewell?.age ?? 0) - FAREWELL_SECONDS) / WALK_SECONDS);
    const away = coming * coming + going * going;
    const [x, y, z] = this.#at;
    root.position.set(x + (going - coming) * 0.9, y - away * 3.4, z - (farewell ? 0.12 : 0));
    root.rotation.set(-0.36, (going + coming) * 0.35, 0);
    root.stretch(this.#isShakingHead ? 0 : jiggle(this.#sinceTouch) * 0.1, SIZE);
    this.#act(this.#mood());
  }

  #mood(): CustomerMood {
    if (this.#farewell) return this.#farewell.isHappy ? 'delighted' : 'cross';
    return this.patience > 0.55 ? 'content' : this.patience > 0.25 ? 'worried' : 'cross';
  }

  #act(mood: CustomerMood): void {
    const { instance } = this;
    const clock = this.#clock;
    const [left, right, head] = [
      instance.joint('leftArm').rotation,
      instance.joint('rightArm').rotation,
      instance.joint('head').rotation,
    ];
    for (const each of CUSTOMER_MOODS) instance.joint(each).visible = each === mood;
    instance.joint('eyes').scale.y = clock % 3.3 < 0.11 ? 0.12 : mood === 'cross' ? 0.75 : 1;
    instance.joint('body').stretch(sin(clock * 3) * 0.015);
    head.set(0, this.#isShakingHead ? jiggle(this.#sinceTouch) * 0.6 : 0, sin(clock * 1.3) * 0.06);
    left.set(-0.6, 0, 0);
    right.set(-0.6, 0, 0);

    if (mood === 'worried') {
      head.y += sin(clock * 2.2) * 0.3;
      left.x -= Math.abs(sin(clock * 8)) * 0.2;
    } else if (mood === 'cross') {
      left.x -= 0.5 + sin(clock * 16) * 0.35;
      instance.root.position.y += Math.abs(sin(clock * 12)) * (this.isLeaving ? 0.2 : 0.04);
    } else if (mood === 'delighted') {
      left.set(-1.6, 0.9, 0.9 + sin(clock * 14) * 0.25);
      right.set(-1.6, -0.9, -0.9 - sin(clock * 14) * 0.25);
      instance.root.position.y += Math.abs(sin(clock * 9)) * 0.3;
    }
  }
}
