import { PAD_SYMBOLS, type Pad, type Point, TILE } from '@out-of-order/games/printers';
import type { Instance, Joint } from '../../../stage/instance.ts';
import { approach, cycle, jiggle, lerp, PI, range, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Spray } from '../../../stage/particles.ts';
import { liftPad, PAD_LOOKS, type PadLightPart, type PadPart, padLight } from '../models/lift-pad.ts';
import { over } from './placement.ts';
import type { Props } from './props.ts';

const SHIMMER: Spray = {
  outward: [0.5, 1.4],
  upward: [2, 5],
  size: [0.12, 0.22],
  life: [0.3, 0.5],
  gravity: 0,
  drag: 3,
  spin: 6,
};
const SIZE = 1.1;
const DOT_GAP = 0.55;
const ARC_HEIGHT = 1.3;
/** A player this near sees where the pad leads. */
const NOTICED_WITHIN = 2.4 * TILE;

/** A pad, and the dotted arc that shows where it leads. */
export class PadActor {
  readonly #pad: Pad;
  readonly #twin: Pad;
  readonly #props: Props;
  readonly #colour: string;
  readonly #instance: Instance<PadPart>;
  readonly #light: Instance<PadLightPart>;
  readonly #dots: readonly Instance<PadLightPart>[];
  #sinceFlash = Infinity;
  #notice = 0;

  constructor(pad: Pad, twin: Pad, props: Props) {
    const { shape, colour } = cycle<(typeof PAD_LOOKS)[number]>(PAD_LOOKS, PAD_SYMBOLS.indexOf(pad.symbol));
    this.#pad = pad;
    this.#twin = twin;
    this.#props = props;
    this.#colour = colour;
    this.#instance = props.spawn(liftPad, { role: 'effect' });
    for (const look of PAD_LOOKS) this.#instance.joint(look.shape).visible = look.shape === shape;
    for (const part of [shape, 'rim'] as const) this.#instance.joint(part).tint.set(colour);
    this.#light = this.#spawnLight(false);
    for (const { root } of [this.#instance, this.#light]) root.position.set(...over(pad, 0));
    const length = Math.hypot(twin.x - pad.x, twin.z - pad.z) / TILE;
    this.#dots = range(Math.ceil(length / DOT_GAP)).map(() => this.#spawnLight(true));
  }

  flash(): void {
    this.#sinceFlash = 0;
    this.#props.sparks.emit({ ...SHIMMER, colours: [this.#colour, PALETTE.white] }, 10, ...over(this.#pad, 0.3));
  }

  update(players: readonly Readonly<Point>[], elapsed: number): void {
    const { diorama, clock } = this.#props;
    const { x, z } = this.#pad;
    const time = diorama.isMotionReduced ? 0.4 : clock;
    const isNoticed = players.some((player) => Math.hypot(player.x - x, player.z - z) < NOTICED_WITHIN);
    this.#sinceFlash += elapsed;
    this.#notice = approach(this.#notice, Number(isNoticed), 8, elapsed);
    this.#instance.root.rotation.y = diorama.yaw;
    this.#instance.root.scale.setScalar(SIZE + jiggle(this.#sinceFlash) * 0.14);
    this.#light.joint('beam').scale.y = 1 + sin(time * 3) * 0.08 + Math.exp(-this.#sinceFlash * 5) * 1.4;
    const motes = this.#light.joint('motes');
    const rise = (time * 0.8) % 1;
    motes.position.y = rise * 0.6;
    motes.rotation.y = Math.floor(time * 0.8) * 2;
    motes.opacity = sin(rise * PI);
    this.#dots.forEach((dot, index) => {
      this.#placeOnArc(dot.root, (index + ((time * 2.5) % 1)) / this.#dots.length);
    });
  }

  #placeOnArc(root: Joint, share: number): void {
    const [from, to] = [this.#pad, this.#twin];
    root.visible = this.#notice > 0.05;
    root.scale.setScalar(this.#notice * 1.2);
    root.position.set(
      lerp(from.x, to.x, share) / TILE,
      0.15 + sin(share * PI) * ARC_HEIGHT,
      lerp(from.z, to.z, share) / TILE,
    );
  }

  #spawnLight(isDot: boolean): Instance<PadLightPart> {
    const light = this.#props.spawn(padLight, { role: 'decal' });
    for (const part of ['beam', 'motes', 'dot'] as const) light.joint(part).visible = (part === 'dot') === isDot;
    for (const part of ['beam', 'dot'] as const) light.joint(part).tint.set(this.#colour);
    return light;
  }
}
