import type { BagPlace } from '@out-of-order/games/bungeoppang';
import { Vector3 } from 'three';
import type { Instance } from '../../../stage/instance.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { clamp, jiggle, lerp, PI, range, scatter, sin } from '../../../stage/maths.ts';
import { arrangement, bagPlaceAt } from '../layout.ts';
import { BAKE } from '../models/fish.ts';
import { paperBag } from '../models/utensils.ts';
import type { Bread, Props } from './props.ts';

const FLIGHT_SECONDS = 0.28;
const FLIGHTS = 6;
const IN_THE_BAG = 0.6;

interface Flight {
  readonly bread: Bread;
  readonly from: Vector3;
  readonly to: Vector3;
  age: number;
}

/** The paper bag, the bread that stands in it, and the bread on its way in or out. */
export class BagActor {
  readonly #bag: Instance;
  readonly #shadows: Instance[];
  readonly #places: { readonly place: () => BagPlace; readonly bread: Bread; age: number }[];
  readonly #flights: Flight[];
  #nextFlight = 0;
  #sinceJolt = Infinity;

  constructor(places: readonly (() => BagPlace)[], props: Props) {
    this.#bag = props.spawn(paperBag, { role: 'effect' });
    this.#shadows = range(3).map(() => props.shadows.add());
    this.#places = places.map((place) => ({ place, bread: props.addBread(), age: Infinity }));
    this.#flights = range(FLIGHTS).map(() => ({
      bread: props.addBread(),
      from: new Vector3(),
      to: new Vector3(),
      age: Infinity,
    }));
  }

  receive(index: number, from: Vec3): void {
    const place = this.#places[index];
    if (place) place.age = -FLIGHT_SECONDS;
    this.#sinceJolt = -FLIGHT_SECONDS;
    this.#fly(from, bagPlaceAt(index));
  }

  send(index: number, to: Vec3): void {
    this.#fly(bagPlaceAt(index), to);
  }

  jolt(): void {
    this.#sinceJolt = 0;
  }

  update(elapsed: number): void {
    const { bag, bagSize } = arrangement();
    this.#sinceJolt += elapsed;
    this.#bag.root.position.set(...bag);
    this.#bag.root.stretch(this.#sinceJolt < 0 ? 0 : -jiggle(this.#sinceJolt) * 0.1, bagSize);

    this.#shadows.forEach(({ root }, index) => {
      root.position.set(bag[0] + (index - 0.85) * 0.8 * bagSize, 0, bag[2] + 0.3 * bagSize);
      root.scale.setScalar(0.8 * bagSize);
    });
    this.#places.forEach((each, index) => {
      const { root } = each.bread.fish;
      each.age += elapsed;
      root.visible = each.place().filling !== undefined && each.age >= 0;
      root.position.set(...bagPlaceAt(index));
      // Nose up, and facing the camera.
      root.rotation.set(0, -PI / 2 + scatter(index, -0.1, 0.1), -0.95);
      root.scale.setScalar(IN_THE_BAG * bagSize * (1 + jiggle(Math.max(0, each.age)) * 0.2));
      each.bread.dress(BAKE.golden + (each.place().isPerfect ? 0 : 0.35));
    });
    for (const flight of this.#flights) this.#keepFlying(flight, elapsed);
  }

  #fly(from: Vec3, to: Vec3): void {
    const flight = this.#flights[this.#nextFlight++ % FLIGHTS];
    if (!flight) return;
    flight.from.set(...from);
    flight.to.set(...to);
    flight.age = 0;
  }

  #keepFlying(flight: Flight, elapsed: number): void {
    const { root } = flight.bread.fish;
    flight.age += elapsed;
    const progress = clamp(flight.age / FLIGHT_SECONDS);
    root.visible = progress < 1;
    root.position.lerpVectors(flight.from, flight.to, progress);
    root.position.y += sin(progress * PI) * 1.6;
    root.rotation.set(0.4, -progress * 1.5, 0);
    root.scale.setScalar(lerp(0.9, IN_THE_BAG, progress));
    flight.bread.dress(BAKE.golden);
  }
}
