import { seconds } from '@out-of-order/engine';
import { isInLine, type Napper, type Point, TILE } from '@out-of-order/games/printers';
import { Gait } from '../../../office/people/gait.ts';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Instance } from '../../../stage/instance.ts';
import { approach, chance, clamp, cos, cycle, jiggle, PI, popIn, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { MINT, NAPPER_LOOKS, type NapperPart } from '../models/nappers.ts';
import { Caption } from './caption.ts';
import { over } from './placement.ts';
import type { Props } from './props.ts';

/** Smaller than a player, so that a line of them hides little. */
const SIZE = 0.76;
/** How quickly they close on where the rules have them, which makes a hop of every jump. */
const KEEP_UP_RATE = 16;
const TUMBLE_SECONDS = 0.6;
const TALLY_SECONDS = 1.1;
const SNORE_SECONDS = 1.7;
/** Nobody stays awake to the end of a meeting. */
const NODS_OFF_FOR = seconds(3.5);

/** An intern who naps, dances along behind a player, and sits through a meeting. */
export class NapperActor {
  readonly #napper: () => Napper;
  readonly #chair: Readonly<Point>;
  readonly #props: Props;
  readonly #body: Instance<NapperPart>;
  readonly #shadow: Instance;
  readonly #caption: Caption;
  readonly #gait: Gait;
  readonly #phase = chance(0, SNORE_SECONDS);
  #x = 0;
  #z = 0;
  #status: Napper['status'];
  #sinceChange = Infinity;
  #sinceKick = Infinity;
  /** How far out the leg goes: the left one above 0, and the right one below. */
  #kickSide = 1.5;
  #pages = 0;

  constructor(napper: () => Napper, look: number, chair: Readonly<Point>, props: Props) {
    this.#napper = napper;
    this.#chair = chair;
    this.#props = props;
    this.#body = props.spawn(cycle(NAPPER_LOOKS, look), { role: 'actor' });
    this.#shadow = props.shadows.add();
    this.#caption = new Caption(props);
    this.#gait = new Gait(this.#body, props.diorama.yaw);
    this.#status = napper().status;
    [this.#x, , this.#z] = over(this.#status === 'meeting' ? chair : napper(), 0);
  }

  kick(): void {
    this.#sinceKick = 0;
    this.#kickSide = -this.#kickSide;
  }

  sit(pages: number): void {
    this.#pages = pages;
    this.#props.paper.emit(SPRAYS.paperBurst, 3, ...over(this.#chair, 1));
    this.#props.sparks.emit(SPRAYS.repair, 5, ...over(this.#chair, 1));
  }

  update(elapsed: number): void {
    const napper = this.#napper();
    const { root } = this.#body;
    this.#notice(napper);
    this.#sinceChange += elapsed;
    this.#sinceKick += elapsed;
    const isAsleep = napper.status === 'napping' || (napper.status === 'meeting' && napper.timer < NODS_OFF_FOR);
    this.#walk(napper.status === 'meeting' ? this.#chair : napper, napper.status === 'away' ? 0 : elapsed);
    root.stretch(jiggle(this.#sinceChange) * 0.3, SIZE);
    if (isInLine(napper)) this.#dance(napper);
    else if (napper.status === 'away') this.#tumble();
    else this.#rest(napper, isAsleep);
    root.visible = napper.status !== 'away' || this.#sinceChange < TUMBLE_SECONDS;
    this.#body.joint('eyes').visible = !isAsleep;
    this.#body.joint('lids').visible = isAsleep;
    this.#shadow.root.visible = napper.status !== 'away';
    this.#shadow.root.position.set(this.#x, 0, this.#z);
    this.#shadow.root.scale.setScalar(0.5);
    this.#speak(napper, isAsleep);
  }

  #notice(napper: Napper): void {
    if (napper.status === this.#status || napper.status === 'filing') return;
    this.#status = napper.status;
    this.#sinceChange = 0;
    if (napper.status === 'napping') [this.#x, , this.#z] = over(napper, 0);
    this.#props.puffs.emit(SPRAYS.bump, 4, this.#x, 0.5, this.#z);
  }

  #walk(towards: Readonly<Point>, elapsed: number): void {
    const [dx, dz] = [towards.x / TILE - this.#x, towards.z / TILE - this.#z];
    const share = approach(0, 1, KEEP_UP_RATE, elapsed);
    const pace = Math.hypot(dx, dz) > 0.02 && elapsed > 0 ? share / elapsed : 0;
    this.#x += dx * share;
    this.#z += dz * share;
    this.#gait.cameraYaw = this.#props.diorama.yaw;
    this.#gait.update(dx * pace, dz * pace, elapsed);
    this.#body.root.position.x = this.#x;
    this.#body.root.position.z = this.#z;
  }

  /** With hands on the shoulders ahead. One who waits for the end of the line to come by has a stretch. */
  #dance({ footprint, joinsAt, place }: Napper): void {
    const body = this.#body;
    const sway = sin(this.#props.clock * 11 - place * 0.7);
    const kick = sin(clamp(this.#sinceKick * 4) * PI);
    const reach = footprint < joinsAt ? -2.8 : -1.6;
    body.joint('leftArm').rotation.set(reach, 0, 0);
    body.joint('rightArm').rotation.set(reach, 0, 0);
    body.joint('body').rotation.z = sway * 0.16;
    body.joint('tassel').rotation.z = sway * 0.4;
    body.joint('leftLeg').rotation.z = Math.max(0, kick * this.#kickSide);
    body.joint('rightLeg').rotation.z = Math.min(0, kick * this.#kickSide);
    body.root.position.y += kick * 0.15 + sin(clamp(this.#sinceChange * 3) * PI) * 0.5;
  }

  /** Flat on their back for a nap, and nearly upright for a meeting. */
  #rest({ status }: Napper, isAsleep: boolean): void {
    const body = this.#body;
    const { clock, diorama } = this.#props;
    const breath = sin(((clock + this.#phase) * 2 * PI) / SNORE_SECONDS);
    const isLying = status === 'napping';
    const yaw = diorama.yaw + (isLying ? 0.75 : 0);
    const slide = isLying ? 0.42 : 0;
    body.root.rotation.set(isLying ? -1.15 : 0, yaw, 0);
    body.root.position.set(this.#x + sin(yaw) * slide, isLying ? 0.05 : -0.22, this.#z + cos(yaw) * slide);
    if (isLying) body.root.scale.multiplyScalar(popIn(this.#sinceChange * 4));
    for (const leg of ['leftLeg', 'rightLeg'] as const) body.joint(leg).rotation.set(isLying ? -0.4 : -1.5, 0, 0);
    body.joint('body').stretch(breath * 0.05);
    body.joint('head').rotation.set(isAsleep ? 0.25 : sin(clock * 7 + this.#phase) * 0.15, isLying ? -0.5 : 0, 0.2);
    if (!isAsleep) body.joint('rightArm').rotation.set(-2.8, 0, sin(clock * 9) * 0.2);
  }

  #tumble(): void {
    const { root } = this.#body;
    const progress = clamp(this.#sinceChange / TUMBLE_SECONDS);
    root.position.y = sin(progress * 2) * 1.4;
    root.rotation.z = progress * 7;
    root.scale.setScalar(SIZE * popIn((1 - progress) * 2));
  }

  #speak({ status }: Napper, isAsleep: boolean): void {
    const isTallied = status === 'meeting' && this.#sinceChange < TALLY_SECONDS;
    const progress = isTallied
      ? this.#sinceChange / TALLY_SECONDS
      : ((this.#props.clock + this.#phase) / SNORE_SECONDS) % 1;
    const size = popIn(progress * 5) * clamp((1 - progress) * 5);
    if (isTallied) this.#caption.update(`+${this.#pages}`, [this.#x, 1.3 + progress, this.#z], size * 0.6, MINT);
    else
      this.#caption.update(
        'zz',
        [this.#x, 1.15 + progress * 0.4, this.#z],
        isAsleep ? size * (0.36 + progress * 0.14) : 0,
        PALETTE.white,
      );
  }
}
