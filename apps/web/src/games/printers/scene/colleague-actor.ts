import type { Colleague, PrintersState } from '@out-of-order/games/printers';
import { laneLength, TILE } from '@out-of-order/games/printers';
import { Gait } from '../../../office/people/gait.ts';
import type { PersonPart } from '../../../office/people/person.ts';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Instance } from '../../../stage/instance.ts';
import { occurrences, popIn, range, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { HoveringSticker } from './hovering-sticker.ts';
import { CAMERA_YAW, PERSON_SIZE, Track } from './placement.ts';
import type { Props } from './props.ts';

const LONGEST_LANE = 16;

/** A manager, a mail cart or a report writer, with the marks that warn of what they will do. */
export class ColleagueActor {
  readonly track: Track;
  readonly #colleague: Colleague;
  readonly #instance: Instance<PersonPart>;
  readonly #gait: Gait | undefined;
  readonly #props: Props;
  readonly #ring: Instance;
  readonly #mark: Instance;
  readonly #lane: Instance[];
  readonly #sticker: HoveringSticker;
  readonly #targetSticker: HoveringSticker;
  #clock = 1;

  constructor(colleague: Colleague, props: Props) {
    const isCart = colleague.kind === 'cart';
    this.track = new Track(colleague);
    this.#colleague = colleague;
    this.#props = props;
    this.#instance = props.colleagues[colleague.kind].add();
    this.#gait = isCart ? undefined : Object.assign(new Gait(this.#instance, CAMERA_YAW), { armSwing: 0.2 });
    this.#ring = props.rings.add();
    this.#mark = props.dashedRings.add();
    this.#lane = range(isCart ? LONGEST_LANE : 0).map(() => props.laneTiles.add());
    this.#sticker = new HoveringSticker(props);
    this.#targetSticker = new HoveringSticker(props);
    for (const { root } of [this.#ring, this.#mark]) root.tint.set(PALETTE.violet);
  }

  announce(): void {
    this.#clock = 0;
    this.track.remember();
  }

  arrive(): void {
    this.#clock = 0;
    this.#props.puffs.emit(SPRAYS.poof, 8, this.track.x, 0.3, this.track.z);
  }

  burst(): void {
    this.#props.puffs.emit(SPRAYS.poof, 8, this.track.x, 0.6, this.track.z);
    this.#props.paper.emit(SPRAYS.paperBurst, 14, this.track.x, 1, this.track.z);
  }

  update(state: PrintersState, blend: number, elapsed: number): void {
    const { track } = this;
    const { status, kind, isKeen, printer, velocityX, velocityZ } = this.#colleague;
    const { root } = this.#instance;
    track.update(blend);
    this.#clock += elapsed;
    // A cart revs at the head of its lane.
    root.visible = status === 'running' || (status === 'marked' && kind === 'cart');
    root.position.set(track.x, 0, track.z);
    root.stretch(0, PERSON_SIZE * popIn(this.#clock * 5 + Number(kind === 'cart' && status === 'running')));
    this.#ring.root.visible = root.visible;
    this.#ring.root.position.set(track.x, 0, track.z);
    this.#ring.root.scale.setScalar(isKeen ? 0.62 + sin(this.#clock * 9) * 0.06 : 0.45);
    if (this.#gait) this.#gait.update(track.velocityX, track.velocityZ, elapsed);
    else root.rotation.set(0, Math.atan2(velocityX, velocityZ), sin(this.#clock * 30) * 0.05);
    if (root.visible && !this.#gait)
      this.#props.puffs.emit(SPRAYS.footDust, occurrences(25, elapsed), track.x, 0.1, track.z);

    const target = kind === 'writer' && status === 'running' ? state.printers[printer] : undefined;
    const [x, z] = target ? [target.x / TILE, target.z / TILE] : [track.x, track.z];
    this.#mark.root.visible = status === 'marked' || target !== undefined;
    this.#mark.root.position.set(x, 0, z);
    this.#mark.root.rotation.y = -this.#clock * 3;
    this.#mark.root.scale.setScalar(target ? 1.2 : 0.75);
    this.#targetSticker.update(target?.status === 'working' ? 'report' : undefined, x, 2.1, z, elapsed);
    const isChasing = kind === 'manager' && isKeen;
    this.#sticker.update(
      status === 'marked' ? 'incoming' : isChasing ? 'meeting' : target && 'report',
      track.x,
      target ? 3.1 : root.visible ? 2.3 : 0.85,
      track.z,
      elapsed,
      0.9,
    );
    this.#layLane(state);
  }

  #layLane(state: PrintersState): void {
    const { status, velocityX, velocityZ } = this.#colleague;
    const isStraight = status !== 'away' && this.#lane.length > 0 && (velocityX === 0) !== (velocityZ === 0);
    const tiles = isStraight ? laneLength(state, this.#colleague) / TILE : 0;
    this.#lane.forEach(({ root }, index) => {
      root.visible = index < tiles;
      root.position.set(
        this.track.x + Math.sign(velocityX) * (index + 1),
        0,
        this.track.z + Math.sign(velocityZ) * (index + 1),
      );
      root.rotation.y = Math.atan2(velocityX, velocityZ);
      root.opacity = 0.8 + sin(index - this.#clock * 9) * 0.2;
    });
  }
}
