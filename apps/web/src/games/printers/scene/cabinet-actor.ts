import type { Floor, Point } from '@out-of-order/games/printers';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Instance } from '../../../stage/instance.ts';
import { approach, clamp, jiggle, PI, sin } from '../../../stage/maths.ts';
import { CABINET_HEIGHT, type CabinetPart, cabinet } from '../models/cabinet.ts';
import { facingOf, over } from './placement.ts';
import { HoveringSticker } from './popups.ts';
import type { Props } from './props.ts';

const DOOR_SECONDS = 0.5;

export class CabinetActor {
  readonly #instance: Instance<CabinetPart>;
  readonly #facing: () => number;
  readonly #props: Props;
  readonly #sticker: HoveringSticker;
  #sinceOpened = Infinity;
  #stickerSize = 1;

  constructor(place: Readonly<Point>, floor: Floor, props: Props) {
    const instance = props.spawn(cabinet, { role: 'actor' });
    this.#instance = instance;
    this.#facing = () => facingOf(floor, place, props.diorama.yaw);
    this.#props = props;
    this.#sticker = new HoveringSticker(props);
    instance.root.position.set(...over(place, 0));
  }

  open(): void {
    const { x, z } = this.#instance.root.position;
    this.#sinceOpened = 0;
    this.#props.sparks.emit(SPRAYS.glint, 7, x, CABINET_HEIGHT, z);
  }

  /** Its sign is larger while a player needs a wrench. */
  update(isNeeded: boolean, elapsed: number): void {
    const instance = this.#instance;
    const { x, z } = instance.root.position;
    this.#sinceOpened += elapsed;
    this.#stickerSize = approach(this.#stickerSize, isNeeded ? 1.1 : 0.7, 12, elapsed);
    const swing = sin(Math.sqrt(clamp(this.#sinceOpened / DOOR_SECONDS)) * PI) * 1.9;
    instance.joint('leftDoor').rotation.y = -swing;
    instance.joint('rightDoor').rotation.y = swing;
    instance.root.rotation.y = this.#facing();
    instance.root.stretch(-jiggle(this.#sinceOpened) * 0.14);
    this.#sticker.update('wrench', x, CABINET_HEIGHT + 0.2 + 0.4 * this.#stickerSize, z, elapsed, this.#stickerSize);
  }
}
