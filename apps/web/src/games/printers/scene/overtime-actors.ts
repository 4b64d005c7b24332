import type { Overtime, Point, PrintersEvent, PrintersState } from '@out-of-order/games/printers';
import { TILE } from '@out-of-order/games/printers';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Joint } from '../../../stage/instance.ts';
import type { InstancedModel } from '../../../stage/instanced-model.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { clamp, occurrences, PI, popIn, sin } from '../../../stage/maths.ts';
import { isMotionReduced } from '../../../stage/motion.ts';
import { ColleagueActor } from './colleague-actor.ts';
import { HoveringSticker } from './hovering-sticker.ts';
import { CAMERA_YAW } from './placement.ts';
import type { Props } from './props.ts';

/** A prop that pops up where it is wanted, and shrinks away. */
class Popup {
  readonly root: Joint;
  #shown = 0;

  constructor(instancedModel: InstancedModel) {
    this.root = instancedModel.add().root;
  }

  update(at: Vec3 | undefined, size: number, elapsed: number): void {
    this.#shown = clamp(this.#shown + (at ? 4 : -6) * elapsed);
    if (at) this.root.position.set(...at);
    this.root.visible = this.#shown > 0;
    this.root.scale.setScalar(size * popIn(this.#shown));
  }
}

const over = ({ x, z }: Readonly<Point>, height: number): Vec3 => [x / TILE, height, z / TILE];

/** Everything on the floor that Overtime adds. */
export class OvertimeActors {
  readonly colleagues: readonly ColleagueActor[];
  readonly #state: PrintersState;
  readonly #overtime: Overtime;
  readonly #props: Props;
  readonly #popups: Readonly<Record<keyof Props['extras'], Popup>>;
  readonly #wrenchSticker: HoveringSticker;
  #clock = 0;

  constructor(state: PrintersState, overtime: Overtime, props: Props) {
    const { cup, wrench, clock, patch, sign, bell } = props.extras;
    this.colleagues = overtime.colleagues.map((each) => new ColleagueActor(each, props));
    this.#state = state;
    this.#overtime = overtime;
    this.#props = props;
    this.#popups = {
      cup: new Popup(cup),
      wrench: new Popup(wrench),
      clock: new Popup(clock),
      patch: new Popup(patch),
      sign: new Popup(sign),
      bell: new Popup(bell),
    };
    this.#wrenchSticker = new HoveringSticker(props);
  }

  react(event: PrintersEvent, subject: number): void {
    const { sparks, puffs, diorama } = this.#props;
    const atPlayer = over(this.#state.player, 0.6);
    if (event === 'colleague-announced') this.colleagues[subject]?.announce();
    if (event === 'colleague-arrived') this.colleagues[subject]?.arrive();
    if (event === 'colleague-left') this.colleagues[subject]?.burst();
    if (event === 'dashed') puffs.emit(SPRAYS.bump, 6, ...atPlayer);
    if (event === 'dash-ready' || event === 'coffee-taken' || event === 'writer-stopped')
      sparks.emit(SPRAYS.glint, event === 'dash-ready' ? 3 : 12, ...atPlayer);
    if (event === 'happening-began') diorama.shake(0.05);
  }

  update(blend: number, elapsed: number): void {
    this.#clock += elapsed;
    for (const colleague of this.colleagues) colleague.update(this.#state, blend, elapsed);
    this.#showSupplies(elapsed);
    this.#showHappening(elapsed);
    this.#trailPlayer(elapsed);
  }

  #showSupplies(elapsed: number): void {
    const { coffeeMachine, coffeeReadyIn, droppedWrench } = this.#overtime;
    const { cup, wrench } = this.#popups;
    const bob = sin(this.#clock * 4) * 0.08;
    cup.update(coffeeReadyIn === 0 ? over(coffeeMachine, 1.75 + bob) : undefined, 1.5, elapsed);
    cup.root.rotation.set(0, CAMERA_YAW, sin(this.#clock * 3) * 0.15);
    if (coffeeReadyIn === 0)
      this.#props.sparks.emit(SPRAYS.glint, occurrences(3, elapsed), ...over(coffeeMachine, 2.2));
    wrench.update(droppedWrench.isThere ? over(droppedWrench, 0.15) : undefined, 0.8, elapsed);
    wrench.root.rotation.set(-PI / 2, this.#clock * 2, 0);
    this.#wrenchSticker.update(
      droppedWrench.isThere ? 'wrench' : undefined,
      ...over(droppedWrench, 0.9),
      elapsed,
      0.85,
    );
  }

  #showHappening(elapsed: number): void {
    const { happening, rules } = this.#overtime;
    const { clock, patch, sign, bell } = this.#popups;
    const kind = happening.status === 'quiet' ? undefined : happening.kind;
    const isNow = happening.status === 'under-way';
    const rattle = sin(this.#clock * (isNow && !isMotionReduced() ? 26 : 5)) * 0.25;
    const printer = this.#state.printers[happening.printer];
    clock.update(
      kind === 'deadline' && printer ? [printer.x / TILE + 1.1, 2.3, printer.z / TILE - 0.1] : undefined,
      1.15,
      elapsed,
    );
    clock.root.rotation.set(-0.5, CAMERA_YAW, rattle);
    patch.update(kind === 'mopping' ? over(happening, 0) : undefined, rules.happenings.patchRadius / TILE, elapsed);
    patch.root.opacity = isNow ? 1 : 0.35;
    patch.root.rotation.y = this.#clock * 0.2;
    sign.update(kind === 'mopping' ? over(happening, 0) : undefined, 1, elapsed);
    sign.root.rotation.y = CAMERA_YAW;
    bell.update(kind === 'drill' ? [1.9, 2.9, 0.5] : undefined, 1.2, elapsed);
    bell.root.rotation.set(0, CAMERA_YAW, rattle * 1.6);
  }

  #trailPlayer(elapsed: number): void {
    const { dashingFor, boostedFor, isSliding } = this.#overtime;
    const { puffs, sparks } = this.#props;
    const [x, , z] = over(this.#state.player, 0);
    if (dashingFor > 0) puffs.emit(SPRAYS.slipstream, occurrences(70, elapsed), x, 0.55, z);
    if (boostedFor > 0) sparks.emit(SPRAYS.glint, occurrences(9, elapsed), x, 0.3, z);
    if (isSliding) puffs.emit(SPRAYS.splash, occurrences(40, elapsed), x, 0.1, z);
  }
}
