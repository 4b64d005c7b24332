import type { EnemyKind, SnackKind } from '@out-of-order/games/roguelike';
import { MOVES, SIDE } from '@out-of-order/games/roguelike';
import { Atmosphere } from '../../../office/atmosphere.ts';
import { dashedRing, solidRing } from '../../../office/floor-marks.ts';
import type { Diorama } from '../../../stage/diorama.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import type { Puppet } from '../../../stage/puppet.ts';
import type { Troupe } from '../../../stage/troupe.ts';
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
  readonly light: Troupe;
  readonly exitTiles: Troupe;
  readonly dangerTiles: Troupe;
  readonly playerTiles: Troupe;
  readonly stepTiles: Troupe;
  readonly halos: Troupe;
  readonly air: Atmosphere;
  readonly arrows: Troupe;
  readonly puddles: Troupe;
  readonly docks: Troupe;
  readonly vendingMachines: Troupe<'stock'>;
  readonly cabinets: Troupe<FilingPart>;
  readonly snacks: Readonly<Record<SnackKind, Troupe>>;
  readonly machines: Readonly<Record<EnemyKind, Troupe<MachinePart>>>;

  constructor(diorama: Diorama) {
    const decals = (model: (kit: Kit) => void, capacity: number): Troupe =>
      diorama.troupe(model, { capacity, role: 'decal' });
    const snacks = (kind: SnackKind): Troupe =>
      diorama.troupe(SNACK_MODELS[kind], { capacity: MOST_SNACKS, role: 'effect' });
    const machines = (model: (kit: Kit<MachinePart>) => void): Troupe<MachinePart> =>
      diorama.troupe(model, { capacity: MOST_ENEMIES, role: 'actor' });

    // Decals are drawn in the order in which they are made.
    this.light = decals(poolOfLight, SIDE.most);
    this.exitTiles = decals(exitTile, 1);
    this.playerTiles = decals(playerTile, 1);
    this.dangerTiles = decals(dangerTile, MOST_TILES);
    this.puddles = decals(puddle, MOST_TILES);
    this.docks = decals(dashedRing, MOST_SNACKS);
    this.stepTiles = decals(stepTile, MOVES.length);
    this.halos = decals(solidRing, MOST_SNACKS);
    this.air = new Atmosphere(diorama, { floorAt: () => 0.03, mostShadows: MOST_TILES });
    this.arrows = diorama.troupe(stepArrow, { capacity: MOVES.length, role: 'effect' });
    this.cabinets = diorama.troupe(filingCabinet, { capacity: SIDE.most, role: 'actor' });
    this.snacks = { coffee: snacks('coffee'), doughnut: snacks('doughnut'), pizza: snacks('pizza') };
    this.machines = {
      vacuum: machines(vacuum),
      shredder: machines(shredder),
      cooler: machines(cooler),
      copier: machines(copier),
    };
    this.vendingMachines = diorama.troupe(vendingMachine, { capacity: 1, role: 'actor' });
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
    for (const troupe of [this.light, this.exitTiles, this.halos, this.air.shadows, this.cabinets, ...kinds])
      troupe.clear();
  }
}

/** Adds a puppet at a place. */
export function addAt<Part extends string>(troupe: Troupe<Part>, at: Vec3, size = 1): Puppet<Part> {
  const puppet = troupe.add();
  puppet.root.position.set(...at);
  puppet.root.scale.setScalar(size);
  return puppet;
}
