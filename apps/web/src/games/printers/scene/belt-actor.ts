import {
  BELT_SYMBOLS,
  BELT_WAYS,
  type ConveyorFigures,
  type ConveyorPiece,
  isAboutToTurn,
  marksOf,
  NO_BELT,
  type Office,
  oppositeOf,
  type Point,
  TILE,
  wayAt,
} from '@out-of-order/games/printers';
import type { Shown } from '../../../play/mechanic-view.ts';
import type { Instance } from '../../../stage/instance.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { clamp, cos, jiggle, lerp, PI, range, sin, turnBetween } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { beltRail, beltTile, beltTread, type TreadPart } from '../models/conveyor.ts';
import { over } from './placement.ts';
import type { Props } from './props.ts';

type State = Office<ConveyorFigures> & ConveyorPiece;

/** The turn that points a model's front along one of the belts' ways. */
export function yawOfWay(way: number): number {
  return PI / 2 - (way * PI) / 2;
}

function beside({ x, z }: Readonly<Point>, way: number): Point {
  return { x: x + (BELT_WAYS[way]?.x ?? 0), z: z + (BELT_WAYS[way]?.z ?? 0) };
}

/** Every belt on a floor. One tread crosses each tile again and again, and so they seem to run on. */
export class BeltActor {
  readonly #shown: Shown<State>;
  readonly #props: Props;
  readonly #tiles: readonly { readonly place: Readonly<Point>; readonly tread: Instance<TreadPart> }[];
  #sinceTurn = Infinity;

  constructor(shown: Shown<State>, props: Props) {
    // Under the rings and shadows, which are decals too.
    const under = <Part extends string>(model: (kit: Kit<Part>) => void, order: number): Instance<Part> => {
      const copies = props.copiesOf(model, { role: 'decal' });
      copies.object.renderOrder = order;
      return copies.add();
    };
    this.#shown = shown;
    this.#props = props;
    this.#tiles = marksOf(shown.state.floor, BELT_SYMBOLS).map((place) => {
      under(beltTile, -2).root.position.set(...over(place, 0));
      for (const side of range(4).filter((way) => wayAt(shown.state, beside(place, way)) === NO_BELT)) {
        const { root } = props.spawn(beltRail, { role: 'effect' });
        root.position.set(...over(place, 0));
        root.rotation.y = yawOfWay(side);
      }
      return { place, tread: under(beltTread, -1) };
    });
  }

  turn(): void {
    this.#sinceTurn = 0;
  }

  update(blend: number, elapsed: number): void {
    const { state } = this.#shown;
    const { clock, diorama } = this.#props;
    const isWarning = isAboutToTurn(state);
    // From -0.5, where a tread comes onto its tile, to 0.5, where it leaves.
    const phase = diorama.isMotionReduced
      ? 0
      : ((((state.step + blend) * state.rules.conveyors.speed) / TILE + 0.5) % 1) - 0.5;
    this.#sinceTurn += elapsed;
    for (const { place, tread } of this.#tiles) {
      const way = wayAt(state, place);
      const entry = [way, ...range(4)].find((each) => wayAt(state, beside(place, oppositeOf(each))) === each);
      const isAtEnd = phase < 0 ? entry === undefined : wayAt(state, beside(place, way)) === NO_BELT;
      const [from, to] = [yawOfWay(entry ?? way), yawOfWay(way)];
      const heading = phase < 0 ? from : to;
      const [arrow, slat] = [tread.joint('arrow'), tread.joint('slat')];
      tread.root.position.set(place.x / TILE + sin(heading) * phase, 0, place.z / TILE + cos(heading) * phase);
      slat.rotation.y = heading;
      arrow.rotation.y = from + turnBetween(from, to) * clamp(phase * 2.5 + 0.5);
      if (isWarning && !diorama.isMotionReduced) arrow.rotation.y += sin(clock * 14) * 0.45;
      arrow.scale.setScalar((isAtEnd ? lerp(1, 0.1, Math.abs(phase) * 2) : 1) * (1 + 0.4 * jiggle(this.#sinceTurn)));
      arrow.tint.set(isWarning ? '#f57d00' : PALETTE.yellow);
    }
  }
}
