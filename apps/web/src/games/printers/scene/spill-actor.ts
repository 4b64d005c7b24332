import { type Printer, TILE } from '@out-of-order/games/printers';
import type { Instance } from '../../../stage/instance.ts';
import type { InstancedModel } from '../../../stage/instanced-model.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { approach, clamp, scatter, sin, TAU } from '../../../stage/maths.ts';
import { type SpillPart, spill } from '../models/spill.ts';
import { over } from './placement.ts';
import type { Props } from './props.ts';

/** In tiles. */
const EDGE_WIDTH = 0.05;
const RIPPLES_A_SECOND = 0.6;

/** Ink is drawn before the floor's other marks, so that it lies under belts and the rings that people stand on. */
const ORDERS = { prints: -11, pools: -10 } as const;

export function inkOnFloor<Part extends string = never>(
  props: Props,
  model: (kit: Kit<Part>) => void,
  layer: keyof typeof ORDERS,
): InstancedModel<Part> {
  const copies = props.copiesOf(model, { role: 'decal', staysOnFloor: true });
  copies.object.renderOrder = ORDERS[layer];
  return copies;
}

/** One printer's pool, and the dashed line that it will spread to. */
export class SpillActor {
  readonly #props: Props;
  readonly #instance: Instance<SpillPart>;
  readonly #widest: number;
  #warning = 0;

  constructor(printer: Printer, widestRadius: number, props: Props) {
    this.#props = props;
    this.#widest = widestRadius / TILE;
    this.#instance = inkOnFloor(props, spill, 'pools').add();
    this.#instance.root.position.set(...over(printer, 0));
    this.#instance.root.rotation.y = scatter(printer.x + 3 * printer.z, 0, TAU);
  }

  /** `radius` is in floor units. */
  update(radius: number, isLeaking: boolean, elapsed: number): void {
    const instance = this.#instance;
    const clock = this.#props.diorama.isMotionReduced ? 0 : this.#props.clock;
    const size = radius / TILE;
    this.#warning = approach(this.#warning, isLeaking ? 1 : 0, 9, elapsed);
    instance.root.visible = size > 0 || this.#warning > 0.02;

    const reach = instance.joint('reach');
    reach.scale.set(this.#widest, 1, this.#widest);
    reach.opacity = this.#warning;
    const wobble = sin(clock * 2.1) * 0.012;
    instance.joint('edge').scale.set(size * (1 + wobble) + EDGE_WIDTH, 1, size * (1 - wobble) + EDGE_WIDTH);
    instance.joint('pool').scale.set(size * (1 + wobble), 1, size * (1 - wobble));
    instance.joint('swirls').rotation.y = clock * 0.25;

    const ripple = instance.joint('ripple');
    const spread = (clock * RIPPLES_A_SECOND) % 1;
    ripple.scale.set(spread, 1, spread);
    ripple.opacity = this.#warning * clamp((1 - spread) * 2);
  }
}
