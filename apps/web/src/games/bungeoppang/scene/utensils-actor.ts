import type { Filling } from '@out-of-order/games/bungeoppang';
import { Vector3 } from 'three';
import type { Instance } from '../../../stage/instance.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { approach, jiggle, lerp } from '../../../stage/maths.ts';
import { isUpright } from '../../../stage/orientation.ts';
import { arrangement, tubAt } from '../layout.ts';
import { kettle, tub } from '../models/utensils.ts';
import type { Props } from './props.ts';

const POURING_SECONDS = 0.3;

const TUBS: Readonly<Record<Filling, (kit: Kit<'border'>) => void>> = {
  'red-bean': (kit) => tub(kit, 'red-bean'),
  custard: (kit) => tub(kit, 'custard'),
  'sweet-potato': (kit) => tub(kit, 'sweet-potato'),
};

/** A tub for each filling, and the kettle that darts over to whichever mould wants batter. */
export class UtensilsActor {
  readonly #tubs: { readonly filling: Filling; readonly instance: Instance<'border'>; sinceUsed: number }[];
  readonly #kettle: Instance;
  readonly #pouringAt = new Vector3();
  readonly #home = new Vector3();
  #sincePour = Infinity;
  #lifted = 0;

  constructor(fillings: readonly Filling[], props: Props) {
    this.#tubs = fillings.map((filling) => ({
      filling,
      instance: props.spawn(TUBS[filling], { role: 'actor' }),
      sinceUsed: Infinity,
    }));
    this.#kettle = props.spawn(kettle, { role: 'actor' });
  }

  dipInto(index: number): void {
    const used = this.#tubs[index];
    if (used) used.sinceUsed = 0;
  }

  pourInto([x, y, z]: Vec3): void {
    this.#pouringAt.set(x + 0.85, y + 1.15, z);
    this.#sincePour = 0;
  }

  update(selected: Filling, elapsed: number): void {
    for (const each of this.#tubs) {
      each.sinceUsed += elapsed;
      each.instance.root.position.set(...tubAt(each.filling));
      each.instance.root.stretch(-jiggle(each.sinceUsed) * 0.2, isUpright.value ? 1.15 : 1);
      each.instance.joint('border').visible = each.filling === selected;
    }

    const { root } = this.#kettle;
    this.#sincePour += elapsed;
    const isPouring = this.#sincePour < POURING_SECONDS;
    this.#lifted = approach(this.#lifted, Number(isPouring), isPouring ? 45 : 16, elapsed);
    root.position.lerpVectors(this.#home.set(...arrangement().kettle), this.#pouringAt, this.#lifted);
    root.rotation.z = this.#lifted * 0.75;
    root.scale.setScalar(lerp(0.95, 0.58, this.#lifted));
  }
}
