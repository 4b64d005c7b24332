import type { Filling } from '@out-of-order/games/bungeoppang';
import { FILLINGS } from '@out-of-order/games/bungeoppang';
import { Atmosphere } from '../../../office/atmosphere.ts';
import type { Diorama } from '../../../stage/diorama.ts';
import type { Instance } from '../../../stage/instance.ts';
import type { InstancedModel } from '../../../stage/instanced-model.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { Particles } from '../../../stage/particles.ts';
import { COUNTER_BACK } from '../layout.ts';
import type { GarnishPart } from '../models/fillings.ts';
import { garnish } from '../models/fillings.ts';
import { BAKE, createFish } from '../models/fish.ts';
import { coin } from '../models/utensils.ts';

/** A fish with its eye and its filling, which are posed together. */
export class Bread {
  readonly fish: Instance;
  readonly garnish: Instance<GarnishPart>;

  constructor(fish: Instance, garnishing: Instance<GarnishPart>) {
    this.fish = fish;
    this.garnish = garnishing;
  }

  /** Call it after posing `fish`. An open bread shows its filling, and a closed one its eye. */
  dress(bake: number, open?: { filling: Filling | undefined; size: number }): void {
    const { root } = this.garnish;
    const { position, rotation, scale, visible } = this.fish.root;
    this.fish.root.opacity = bake;
    root.visible = visible;
    root.position.copy(position);
    root.rotation.copy(rotation);
    root.scale.copy(scale);
    if (open) root.scale.setScalar(open.size);
    for (const filling of FILLINGS) this.garnish.joint(filling).visible = filling === open?.filling;
    this.garnish.joint('eye').visible = !open;
    this.garnish.joint('deadEye').visible = false;
    if (bake >= BAKE.burnt) this.crossEye();
  }

  /** For a spoilt bread. Call it after `dress`. The cross is light on a dark crust, and dark on a pale one. */
  crossEye(): void {
    const cross = this.garnish.joint('deadEye');
    this.garnish.joint('eye').visible = false;
    cross.visible = true;
    cross.tint.setScalar(this.fish.root.opacity > BAKE.golden ? 1 : 0.06);
  }
}

/** The shared particles, and what this game's actors draw on. */
export class Props extends Atmosphere {
  readonly fish: InstancedModel;
  readonly garnishes: InstancedModel<GarnishPart>;
  readonly coins: Particles;
  readonly drops: Particles;

  constructor(diorama: Diorama) {
    super(diorama, { floorAt: (_x, z) => (z > COUNTER_BACK ? 0.55 : -Infinity) });
    const { model, material } = createFish();
    this.fish = diorama.instanced(model, { role: 'effect', material });
    this.garnishes = diorama.instanced(garnish, { role: 'effect' });
    this.coins = new Particles(diorama.instanced(coin, { capacity: 48, role: 'effect' }));
    this.drops = new Particles(
      diorama.instanced((kit) => kit.ball(1, PALETTE.white, { even: true, sides: 8 }), {
        capacity: 64,
        role: 'effect',
      }),
    );
  }

  addBread(): Bread {
    return new Bread(this.fish.add(), this.garnishes.add());
  }

  override clear(): void {
    super.clear();
    for (const pool of [this.fish, this.garnishes, this.coins, this.drops]) pool.clear();
  }

  override update(elapsed: number): void {
    super.update(elapsed);
    this.coins.update(elapsed);
    this.drops.update(elapsed);
  }
}
