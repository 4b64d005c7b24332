import type { EnemyKind, SnackKind } from '@out-of-order/games/roguelike';
import { MOVES, SIDE } from '@out-of-order/games/roguelike';
import { Atmosphere } from '../../../office/atmosphere.ts';
import { dashedRing, solidRing } from '../../../office/floor-marks.ts';
import type { Diorama } from '../../../stage/diorama.ts';
import type { Instance } from '../../../stage/instance.ts';
import type { InstancedModel } from '../../../stage/instanced-model.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { cooler, puddle } from '../models/cooler.ts';
import { copier } from '../models/copier.ts';
import type { FilingPart } from '../models/filing-cabinet.ts';
import { filingCabinet } from '../models/filing-cabinet.ts';
import { shredder } from '../models/shredder.ts';
import { SNACK_MODELS } from '../models/snacks.ts';
import { dangerTile, exitTile, playerTile, poolOfLight, stepArrow, stepTile } from '../models/tile-marks.ts';
import type { MachinePart } from '../models/vacuum.ts';
import { vacuum } from '../models/vacuum.ts';
import { vendingMachine } from '../models/vending-machine.ts';

const MOST_TILES = SIDE.most * SIDE.most;
const MOST_ENEMIES = MOST_TILES / 2;
const MOST_SNACKS = 32;

/** Every model that a level is made of. However many of one there are, they take one draw call. */
export class Props {
  readonly light: InstancedModel;
  readonly exitTiles: InstancedModel;
  readonly dangerTiles: InstancedModel;
  readonly playerTiles: InstancedModel;
  readonly stepTiles: InstancedModel;
  readonly halos: InstancedModel;
  readonly air: Atmosphere;
  readonly arrows: InstancedModel;
  readonly puddles: InstancedModel;
  readonly docks: InstancedModel;
  readonly vendingMachines: InstancedModel<'stock'>;
  readonly cabinets: InstancedModel<FilingPart>;
  readonly snacks: Readonly<Record<SnackKind, InstancedModel>>;
  readonly machines: Readonly<Record<EnemyKind, InstancedModel<MachinePart>>>;

  constructor(diorama: Diorama) {
    const decals = (model: (kit: Kit) => void, capacity: number): InstancedModel =>
      diorama.instanced(model, { capacity, role: 'decal' });
    const snacks = (kind: SnackKind): InstancedModel =>
      diorama.instanced(SNACK_MODELS[kind], { capacity: MOST_SNACKS, role: 'effect' });
    const machines = (model: (kit: Kit<MachinePart>) => void): InstancedModel<MachinePart> =>
      diorama.instanced(model, { capacity: MOST_ENEMIES, role: 'actor' });

    // Decals are drawn in the order in which they are made.
    this.light = decals(poolOfLight, SIDE.most);
    this.exitTiles = decals(exitTile, 1);
    this.playerTiles = decals(playerTile, 1);
    this.dangerTiles = decals(dangerTile, MOST_TILES);
    this.puddles = decals(puddle, MOST_TILES);
    this.docks = decals(dashedRing, MOST_SNACKS);
    this.stepTiles = decals(stepTile, MOVES.length);
    this.halos = decals(solidRing, MOST_SNACKS);
    this.air = new Atmosphere(diorama, { floorAt: () => 0.03 });
    this.arrows = diorama.instanced(stepArrow, { capacity: MOVES.length, role: 'effect' });
    this.cabinets = diorama.instanced(filingCabinet, { capacity: SIDE.most, role: 'actor' });
    this.snacks = { coffee: snacks('coffee'), doughnut: snacks('doughnut'), pizza: snacks('pizza') };
    this.machines = {
      vacuum: machines(vacuum),
      shredder: machines(shredder),
      cooler: machines(cooler),
      copier: machines(copier),
    };
    this.vendingMachines = diorama.instanced(vendingMachine, { capacity: 1, role: 'actor' });
  }

  /** Takes away everything that belongs to one level. */
  clearLevel(): void {
    const kinds = [
      ...Object.values(this.snacks),
      ...Object.values(this.machines),
      this.puddles,
      this.docks,
      this.vendingMachines,
    ];
    for (const instancedModel of [this.light, this.exitTiles, this.halos, this.air.shadows, this.cabinets, ...kinds])
      instancedModel.clear();
  }
}

/** Adds an instance at a place. */
export function addAt<Part extends string>(instancedModel: InstancedModel<Part>, at: Vec3, size = 1): Instance<Part> {
  const instance = instancedModel.add();
  instance.root.position.set(...at);
  instance.root.scale.setScalar(size);
  return instance;
}
