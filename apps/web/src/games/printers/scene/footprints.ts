import { type Point, TILE } from '@out-of-order/games/printers';
import type { Instance } from '../../../stage/instance.ts';
import { clamp, range } from '../../../stage/maths.ts';
import { footprint } from '../models/spill.ts';
import type { Props } from './props.ts';
import { inkOnFloor } from './spill-actor.ts';

const MOST_PRINTS = 48;
const FADE_SECONDS = 3.5;
/** How many prints a wetting leaves, each fainter than the last. */
const PRINTS_A_WETTING = 7;
/** In tiles. A longer move is no step: somebody has been put somewhere else. */
const PACE = { shortest: 0.5, longest: 1.2 };
const HALF_STANCE = 0.12;

interface Feet extends Point {
  printsLeft: number;
}

/** The inky prints that anybody leaves who has been through a spill. */
export class Footprints {
  readonly #prints: Instance[];
  readonly #feet: Feet[] = [];
  #made = 0;

  constructor(props: Props) {
    const copies = inkOnFloor(props, footprint, 'prints');
    this.#prints = range(MOST_PRINTS).map(() => copies.add());
    for (const { root } of this.#prints) root.opacity = 0;
  }

  /** `walker` is any number that stands for one person. */
  follow(walker: number, body: Readonly<Point>, isInInk: boolean): void {
    const [x, z] = [body.x / TILE, body.z / TILE];
    const feet = this.#feet[walker] ?? { x, z, printsLeft: 0 };
    this.#feet[walker] = feet;
    const [dx, dz] = [x - feet.x, z - feet.z];
    const pace = Math.hypot(dx, dz);
    if (pace > PACE.longest) feet.printsLeft = 0;
    if (isInInk) feet.printsLeft = PRINTS_A_WETTING;
    if (pace < PACE.shortest) return;
    Object.assign(feet, { x, z });
    if (isInInk || feet.printsLeft === 0) return;

    const { root } = this.#prints[this.#made++ % MOST_PRINTS] as Instance;
    const aside = ((feet.printsLeft % 2 ? 1 : -1) * HALF_STANCE) / pace;
    root.position.set(x + dz * aside, 0, z - dx * aside);
    root.rotation.y = Math.atan2(dx, dz);
    root.opacity = feet.printsLeft-- / PRINTS_A_WETTING;
  }

  update(elapsed: number): void {
    for (const { root } of this.#prints) {
      root.opacity = clamp(root.opacity - elapsed / FADE_SECONDS);
      root.visible = root.opacity > 0;
    }
  }
}
