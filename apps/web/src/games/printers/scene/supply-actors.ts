// Toner and paper as they move: on a shelf, in a hand, and as what a printer asks for.
import { type Floor, type Item, type Printer, type Supply, type SupplyShelf, TILE } from '@out-of-order/games/printers';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Instance, Joint } from '../../../stage/instance.ts';
import { approach, clamp, jiggle, occurrences, popIn, sin } from '../../../stage/maths.ts';
import {
  type HeldPart,
  heldSupply,
  type LackPart,
  lack,
  SHELF_HEIGHT,
  SUPPLIES,
  supplyShelf,
} from '../models/supplies.ts';
import { NEED_SIGNS, type NeedSign, needSigns, SUPPLY_COLOURS } from '../models/supply-badges.ts';
import type { HeroActor } from './hero-actor.ts';
import { facingOf, over } from './placement.ts';
import { HoveringSign } from './popups.ts';
import { type PrinterActor, STICKER_HEIGHT } from './printer-actor.ts';
import type { Props } from './props.ts';

const REFUSAL_SECONDS = 0.9;
const LEAP = { seconds: 0.45, height: 2.2 };
const TEARS = { ...SPRAYS.splash, colours: [SUPPLY_COLOURS.toner] };

const signOver = (props: Props): HoveringSign<NeedSign> => new HoveringSign(props, needSigns, NEED_SIGNS);

function mimic(joint: Joint, { position, rotation, scale }: Joint): void {
  joint.position.copy(position);
  joint.rotation.copy(rotation);
  joint.scale.copy(scale);
}

export class SupplyShelfActor {
  /** Where it stands, and where it stood before it last moved. */
  #shelf: SupplyShelf;
  #from: SupplyShelf;
  #sinceMoved = Infinity;
  readonly #floor: Floor;
  readonly #props: Props;
  readonly #instance: Instance<Supply>;
  readonly #sign: HoveringSign<NeedSign>;
  #sinceTouched = Infinity;
  #signSize = 1;

  constructor(shelf: SupplyShelf, floor: Floor, props: Props) {
    this.#shelf = { ...shelf };
    this.#from = this.#shelf;
    this.#floor = floor;
    this.#props = props;
    this.#instance = props.spawn(supplyShelf, { role: 'actor' });
    this.#sign = signOver(props);
    for (const supply of SUPPLIES) this.#instance.joint(supply).visible = supply === shelf.item;
  }

  /** It hops and sparkles, when it is taken from and when somebody should have come to it. */
  stir(): void {
    this.#sinceTouched = 0;
    this.#props.sparks.emit(SPRAYS.glint, 7, ...over(this.#shelf, SHELF_HEIGHT));
  }

  /** Its sign is larger while it is wanted, as a cabinet's is. */
  update(shelf: SupplyShelf, isWanted: boolean, elapsed: number): void {
    const { root } = this.#instance;
    const { item } = shelf;
    this.#leapTo(shelf, elapsed);
    this.#sinceTouched += elapsed;
    this.#signSize = approach(this.#signSize, isWanted ? 1.1 : 0.7, 12, elapsed);
    root.rotation.y = facingOf(this.#floor, this.#shelf, this.#props.diorama.yaw);
    root.stretch(-jiggle(this.#sinceTouched) * 0.2);
    const height = root.position.y + SHELF_HEIGHT + 0.15 + 0.4 * this.#signSize;
    this.#sign.update(item, root.position.x, height, root.position.z, elapsed, this.#signSize);
  }

  #leapTo(shelf: SupplyShelf, elapsed: number): void {
    if (shelf.x !== this.#shelf.x || shelf.z !== this.#shelf.z) {
      [this.#from, this.#shelf, this.#sinceMoved] = [this.#shelf, { ...shelf }, 0];
    }
    this.#sinceMoved += elapsed;
    const share = clamp(this.#sinceMoved / LEAP.seconds);
    const between = (axis: 'x' | 'z'): number => this.#from[axis] + (shelf[axis] - this.#from[axis]) * share;
    // The toner goes over the paper.
    const height = 4 * share * (1 - share) * LEAP.height * (shelf.item === 'toner' ? 1 : 0.3);
    this.#instance.root.position.set(...over({ x: between('x'), z: between('z') }, height));
  }
}

/** What a hero carries when it is not the wrench. */
export class HeldSupplyActor {
  readonly #hero: HeroActor;
  readonly #instance: Instance<HeldPart>;
  readonly #cross: HoveringSign<NeedSign>;
  /** It outlasts the holding, since the item is still seen as it is used up. */
  #lastHeld: Item = 'wrench';
  #shown = 0;
  #sinceRefused = Infinity;

  constructor(hero: HeroActor, props: Props) {
    this.#hero = hero;
    this.#instance = props.spawn(heldSupply, { role: 'actor' });
    this.#cross = signOver(props);
  }

  getRefused(): void {
    this.#sinceRefused = 0;
  }

  update(held: Item | undefined, elapsed: number): void {
    const instance = this.#instance;
    const { figure, track } = this.#hero;
    if (held && held !== this.#lastHeld) this.#shown = 0;
    this.#lastHeld = held ?? this.#lastHeld;
    this.#shown = clamp(this.#shown + (held ? 5 : -5) * elapsed);
    this.#sinceRefused += elapsed;

    figure.joint('wrench').visible = this.#lastHeld === 'wrench';
    instance.root.visible = this.#lastHeld !== 'wrench' && this.#shown > 0;
    mimic(instance.root, figure.root);
    for (const part of ['body', 'leftArm'] as const) mimic(instance.joint(part), figure.joint(part));
    for (const supply of SUPPLIES)
      instance.joint(supply).scale.setScalar(supply === this.#lastHeld ? popIn(this.#shown) : 0);
    this.#cross.update(this.#sinceRefused < REFUSAL_SECONDS ? 'cross' : undefined, track.x, 1.1, track.z, elapsed, 1.3);
  }
}

/** A printer's need: the bubble that names it, and the face that goes with it. */
export class NeedActor {
  readonly #printer: PrinterActor;
  readonly #props: Props;
  readonly #lack: Instance<LackPart>;
  readonly #bubble: HoveringSign<NeedSign>;
  readonly #tick: HoveringSign<NeedSign>;
  #sinceBroke = 0;
  #sinceRefused = Infinity;

  constructor(printer: PrinterActor, props: Props) {
    this.#printer = printer;
    this.#props = props;
    this.#lack = props.spawn(lack, { role: 'actor' });
    this.#bubble = signOver(props);
    this.#tick = signOver(props);
    printer.showsSticker = false;
  }

  /** It shakes its head, and asks more loudly. */
  refuse(): void {
    this.#sinceRefused = 0;
  }

  /** `isComing` is whether somebody holds what it needs. */
  update(printer: Printer, isComing: boolean, elapsed: number): void {
    this.#sinceBroke = printer.status === 'broken' ? this.#sinceBroke + elapsed : 0;
    this.#sinceRefused += elapsed;
    const insistence = 1 - clamp(this.#sinceRefused / REFUSAL_SECONDS);
    if (insistence > 0 && !this.#props.diorama.isMotionReduced)
      this.#printer.figure.root.rotation.y += sin(this.#sinceRefused * 18) * 0.5 * insistence;
    this.#poseLack(printer, elapsed);
    this.#hangSigns(printer, isComing, 1 + 0.45 * insistence, elapsed);
  }

  #poseLack(printer: Printer, elapsed: number): void {
    const instance = this.#lack;
    const { figure } = this.#printer;
    const { clock, puffs } = this.#props;
    instance.root.visible = printer.status === 'broken' && printer.needs !== 'wrench';
    if (!instance.root.visible) return;
    const arrival = popIn(this.#sinceBroke * 4);
    figure.joint('dead').visible = false;
    mimic(instance.root, figure.root);
    for (const supply of SUPPLIES) instance.joint(supply).visible = supply === printer.needs;
    instance.joint('tears').scale.set(1 + sin(clock * 11) * 0.08, arrival, arrival + sin(clock * 14) * 0.1);
    instance.joint('cartridge').stretch(sin(clock * 7) * 0.08, arrival);
    instance.joint('tray').scale.z = arrival * (0.94 + sin(clock * 7) * 0.06);
    if (printer.needs === 'toner') puffs.emit(TEARS, occurrences(6, elapsed), ...this.#props.above(printer, 0.8));
  }

  #hangSigns(printer: Printer, isComing: boolean, size: number, elapsed: number): void {
    const { status, needs } = printer;
    const isFaulty = status !== 'working';
    const height = STICKER_HEIGHT[isFaulty ? status : 'broken'];
    const [x, , z] = this.#props.above(printer, 0, 0.52);
    this.#bubble.update(
      isFaulty ? `${status} ${needs}` : undefined,
      printer.x / TILE,
      height,
      printer.z / TILE,
      elapsed,
      size,
    );
    this.#tick.update(isFaulty && isComing ? 'tick' : undefined, x, height + 0.5, z, elapsed, 0.9);
  }
}
