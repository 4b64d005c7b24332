import { Vector3 } from 'three';
import type { Instance } from './instance.ts';
import type { InstancedModel } from './instanced-model.ts';
import { approach, chance, clamp, cos, popIn, range, sin, TAU, type Vec2, type Vec3 } from './maths.ts';

/** Ranges are a least and a most. Speeds are in tiles a second. */
export interface Spray {
  readonly outward: Vec2;
  readonly upward: Vec2;
  readonly size: Vec2;
  readonly life: Vec2;
  /** Negative for what rises. */
  readonly gravity: number;
  readonly drag: number;
  /** Tumbling, in radians a second. */
  readonly spin?: number;
  /** The size at the end of its life, as a share of the first. */
  readonly growth?: number;
  readonly drift?: Vec3;
  readonly colours?: readonly string[];
}

interface Particle {
  readonly instance: Instance;
  readonly velocity: Vector3;
  spray: Spray | undefined;
  age: number;
  life: number;
  size: number;
  spin: number;
}

const APPEAR_SECONDS = 0.12;
const VANISH_SHARE = 0.3;

/** A fixed pool of one kind of particle. When it is full, the oldest makes way. */
export class Particles {
  readonly #pool: Particle[];
  readonly #floorAt: (x: number, z: number) => number;
  #next = 0;

  /** `floorAt` gives the height at which a falling particle comes to rest. */
  constructor(instancedModel: InstancedModel, floorAt: (x: number, z: number) => number = () => -Infinity) {
    this.#floorAt = floorAt;
    this.#pool = range(instancedModel.capacity).map(() => ({
      instance: instancedModel.add(),
      velocity: new Vector3(),
      spray: undefined,
      age: 0,
      life: 0,
      size: 0,
      spin: 0,
    }));
  }

  emit(spray: Spray, count: number, x: number, y: number, z: number): void {
    for (let left = count; left > 0; left--) {
      const particle = this.#pool[this.#next++ % this.#pool.length];
      if (!particle) return;
      const { root } = particle.instance;
      const [angle, outward] = [chance(0, TAU), chance(...spray.outward)];
      const [driftX, driftY, driftZ] = spray.drift ?? [0, 0, 0];
      particle.velocity.set(
        cos(angle) * outward + driftX,
        chance(...spray.upward) + driftY,
        sin(angle) * outward + driftZ,
      );
      Object.assign(particle, {
        spray,
        age: 0,
        life: chance(...spray.life),
        size: chance(...spray.size),
        spin: (spray.spin ?? 0) * chance(-1, 1),
      });
      root.position.set(x, y, z);
      root.rotation.set(0, angle, 0);
      root.tint.set(spray.colours?.[Math.floor(chance(0, spray.colours.length))] ?? 0xffffff);
    }
  }

  clear(): void {
    for (const particle of this.#pool) particle.spray = undefined;
  }

  update(elapsed: number): void {
    for (const particle of this.#pool) {
      const { spray, instance } = particle;
      particle.age += elapsed;
      instance.root.visible = spray !== undefined && particle.age < particle.life;
      if (spray && instance.root.visible) this.#move(particle, spray, elapsed);
    }
  }

  #move({ instance, velocity, age, life, size, spin }: Particle, spray: Spray, elapsed: number): void {
    const { position, rotation, scale } = instance.root;
    velocity.y -= spray.gravity * elapsed;
    position.addScaledVector(velocity.multiplyScalar(Math.exp(-spray.drag * elapsed)), elapsed);
    const floor = this.#floorAt(position.x, position.z);
    if (position.y <= floor && velocity.y <= 0) {
      position.y = floor;
      velocity.set(0, 0, 0);
      rotation.x = approach(rotation.x % TAU, 0, 20, elapsed);
      rotation.z = approach(rotation.z % TAU, 0, 20, elapsed);
    } else {
      rotation.x += spin * elapsed;
      rotation.z += spin * elapsed * 0.6;
    }
    const progress = age / life;
    const grown = 1 + ((spray.growth ?? 1) - 1) * progress;
    scale.setScalar(size * grown * popIn(age / APPEAR_SECONDS) * clamp((1 - progress) / VANISH_SHARE));
  }
}
