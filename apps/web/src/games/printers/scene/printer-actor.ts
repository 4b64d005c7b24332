import { type Floor, type Printer, TILE } from '@out-of-order/games/printers';
import { Color } from 'three';
import { SPRAYS } from '../../../office/sprays.ts';
import { type CameraAngle, statureOf } from '../../../stage/camera-angle.ts';
import type { Instance } from '../../../stage/instance.ts';
import { approach, chance, clamp, cos, jiggle, occurrences, popIn, sin, type Vec3 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { EXPRESSIONS, type PrinterPart, printer as printerModel } from '../models/printer.ts';
import { facingOf, over } from './placement.ts';
import { HoveringSticker } from './popups.ts';
import type { Props } from './props.ts';

const LOOKS = {
  working: {
    expression: 'content',
    lidAngle: 0,
    lid: new Color(PALETTE.steel),
    glass: new Color(PALETTE.ink),
    sticker: undefined,
  },
  sputtering: {
    expression: 'straining',
    lidAngle: -0.3,
    lid: new Color(PALETTE.amber),
    glass: new Color(PALETTE.amber),
    sticker: 'warning',
  },
  broken: {
    expression: 'dead',
    lidAngle: -1.15,
    lid: new Color(PALETTE.red),
    glass: new Color('#ff6a2e'),
    sticker: 'broken',
  },
} as const;

const SIZE = 1.06;
const GRIN_SECONDS = 1.1;
const TOP = 1.15;
export const STICKER_HEIGHT = { sputtering: 2.25, broken: 2.55 } as const;
const STICKER_RADIUS = 0.6;

/** The highest point that a printer's sticker reaches, for the camera to keep in view. */
export function topOfWarning(printer: Printer, angle: CameraAngle): Vec3 {
  return over(printer, STICKER_HEIGHT.broken * statureOf(angle) + STICKER_RADIUS / cos(angle.pitch));
}

export class PrinterActor {
  /** A mechanic that hangs a sign of its own over a fault turns this off. */
  showsSticker = true;
  readonly #printer: () => Printer;
  readonly #floor: Floor;
  readonly #instance: Instance<PrinterPart>;
  readonly #props: Props;
  readonly #ring: Instance;
  readonly #dashedRing: Instance;
  readonly #sticker: HoveringSticker;
  readonly #x: number;
  readonly #z: number;
  #clock = chance(0, 9);
  #sinceChange = Infinity;
  #wreckage = 0;

  constructor(printer: () => Printer, floor: Floor, props: Props) {
    const instance = props.spawn(printerModel, { role: 'actor' });
    this.#floor = floor;
    this.#printer = printer;
    this.#instance = instance;
    this.#props = props;
    this.#x = printer().x / TILE;
    this.#z = printer().z / TILE;
    this.#ring = props.ring(PALETTE.red);
    this.#dashedRing = props.dashedRing('#f57d00');
    this.#sticker = new HoveringSticker(props);
    for (const { root } of [instance, this.#ring, this.#dashedRing]) root.position.set(this.#x, 0, this.#z);
  }

  /** As it is posed in this frame, for whatever moves with it. */
  get figure(): Instance<PrinterPart> {
    return this.#instance;
  }

  sputter(): void {
    this.#sinceChange = 0;
    this.#props.sparks.emit(SPRAYS.shortCircuit, 4, ...this.#top);
  }

  blowUp(): void {
    this.#sinceChange = 0;
    this.#props.puffs.emit(SPRAYS.blast, 9, ...this.#top);
    this.#props.paper.emit(SPRAYS.spewedPage, 6, ...this.#top);
    this.#props.diorama.shake(0.07);
  }

  mend(): void {
    this.#sinceChange = 0;
    this.#props.sparks.emit(SPRAYS.repair, 16, ...this.#top);
    this.#props.diorama.shake(0.04);
  }

  update(elapsed: number): void {
    const { status } = this.#printer();
    this.#clock += elapsed;
    this.#sinceChange += elapsed;
    this.#wreckage = approach(this.#wreckage, status === 'broken' ? 1 : 0, 18, elapsed);
    this.#poseBody();
    this.#poseParts(elapsed);
    this.#markFloor();
    this.#giveOffSmoke(elapsed);
    this.#sticker.update(
      this.showsSticker ? LOOKS[status].sticker : undefined,
      this.#x,
      STICKER_HEIGHT[status === 'broken' ? status : 'sputtering'],
      this.#z,
      elapsed,
      status === 'broken' ? 1.1 : 1,
    );
  }

  get #top(): Vec3 {
    return this.#props.above(this.#printer(), TOP);
  }

  /** One that has only run out of something neither burns nor jams. */
  get #isMechanical(): boolean {
    return this.#printer().needs === 'wrench';
  }

  #poseBody(): void {
    const { root } = this.#instance;
    const clock = this.#clock;
    const { status } = this.#printer();
    const shudder = status === 'sputtering' ? (this.#props.diorama.isMotionReduced ? 0.3 : 1) : 0;
    root.rotation.set(
      0,
      facingOf(this.#floor, this.#printer(), this.#props.diorama.yaw) + sin(clock * 41) * 0.04 * shudder,
      sin(clock * 27) * 0.08 * shudder + this.#wreckage * (0.07 + sin(clock * 6) * 0.02),
    );
    root.position.y = Math.abs(sin(clock * 13.5)) * 0.07 * shudder + this.#wreckage * 0.04;
    root.stretch(jiggle(this.#sinceChange) * 0.26 + sin(clock * 9) * 0.01, SIZE);
  }

  #poseParts(elapsed: number): void {
    const instance = this.#instance;
    const { status } = this.#printer();
    const look = LOOKS[status];
    const [clock, wreckage] = [this.#clock, this.#wreckage];
    const expression = status === 'working' && this.#sinceChange < GRIN_SECONDS ? 'grinning' : look.expression;
    for (const other of EXPRESSIONS) instance.joint(other).visible = other === expression;

    const lid = instance.joint('lid').rotation;
    const flap = status === 'working' ? 0 : sin(clock * (status === 'broken' ? 5 : 22)) * 0.16;
    lid.x = approach(lid.x, look.lidAngle + flap, 28, elapsed);
    instance.joint('lidShell').tint.copy(look.lid);
    instance.joint('glass').tint.copy(look.glass);
    instance.joint('feeder').scale.setScalar(1 - wreckage);
    instance.joint('drawer').position.z = wreckage * 0.24;
    for (const part of ['jam', 'flames'] as const) instance.joint(part).visible = this.#isMechanical;
    instance.joint('jam').scale.setScalar(wreckage);
    instance.joint('flames').stretch(sin(clock * 15) * 0.16 + sin(clock * 23) * 0.08, wreckage);
    // A page comes out in jerks, line by line.
    const printed = (clock * 0.6) % 1;
    instance
      .joint('page')
      .scale.set(1, 1, 1 - wreckage)
      .multiplyScalar(clamp((1 - printed) * 9));
    instance.joint('page').scale.z *= 0.25 + Math.ceil(printed * 7) / 8;
  }

  #markFloor(): void {
    const { status } = this.#printer();
    const [ring, dashedRing] = [this.#ring.root, this.#dashedRing.root];
    const arrival = popIn(this.#sinceChange * 4);
    const ripple = status === 'working' ? clamp(this.#sinceChange * 2) : 0;
    ring.visible = status !== 'sputtering' && ripple < 1;
    ring.tint.set(status === 'broken' ? PALETTE.red : PALETTE.green);
    ring.scale.setScalar(status === 'broken' ? arrival * (1.05 + sin(this.#clock * 6) * 0.04) : 1 + ripple);
    ring.opacity = 1 - ripple;
    dashedRing.visible = status === 'sputtering';
    dashedRing.scale.setScalar(arrival * 1.05);
    dashedRing.rotation.y = this.#clock * 1.5;
  }

  #giveOffSmoke(elapsed: number): void {
    const { puffs, sparks, paper } = this.#props;
    const { status, isPowered } = this.#printer();
    if (status === 'sputtering') {
      puffs.emit(SPRAYS.wisp, occurrences(5, elapsed), ...this.#top);
      sparks.emit(SPRAYS.shortCircuit, occurrences(5, elapsed), ...this.#top);
    } else if (status === 'broken' && this.#isMechanical && isPowered) {
      puffs.emit(SPRAYS.smoke, occurrences(5, elapsed), ...this.#props.above(this.#printer(), TOP + 0.15));
      paper.emit(SPRAYS.spewedPage, occurrences(2.2, elapsed), ...this.#top);
    }
  }
}
