import type { ColleagueKind } from '@out-of-order/games/printers';
import { Atmosphere } from '../../../office/atmosphere.ts';
import { paperCup } from '../../../office/cups.ts';
import { dashedRing, solidRing } from '../../../office/floor-marks.ts';
import type { PersonPart } from '../../../office/people/person.ts';
import { wrench } from '../../../office/wrench.ts';
import type { Diorama } from '../../../stage/diorama.ts';
import type { InstancedModel } from '../../../stage/instanced-model.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import type { Vec2 } from '../../../stage/maths.ts';
import { mailCart, manager, reportWriter } from '../models/colleagues.ts';
import { alarmClock, fireBell, laneTile, wetFloorSign, wetPatch } from '../models/hazards.ts';
import type { Sticker } from '../models/stickers.ts';
import { stickers } from '../models/stickers.ts';

const MOST_MARKS = 32;

/** The shared particles, and the marks that this game's actors draw on. */
export class Props extends Atmosphere {
  readonly rings: InstancedModel;
  readonly dashedRings: InstancedModel;
  readonly stickers: InstancedModel<Sticker>;
  readonly laneTiles: InstancedModel;
  readonly colleagues: Readonly<Record<ColleagueKind, InstancedModel<PersonPart>>>;
  readonly extras: Readonly<Record<'cup' | 'wrench' | 'clock' | 'patch' | 'sign' | 'bell', InstancedModel>>;

  constructor(diorama: Diorama, [width, depth]: Vec2, floodDepth: () => number) {
    const floorAt = (x: number, z: number): number =>
      x > 0 && z > 0 && x < width && z < depth ? 0.03 + floodDepth() * 1.25 : -Infinity;
    super(diorama, { floorAt, staysOnFloor: true });
    this.rings = diorama.instanced(solidRing, { capacity: MOST_MARKS, role: 'decal', staysOnFloor: true });
    this.dashedRings = diorama.instanced(dashedRing, { capacity: MOST_MARKS, role: 'decal', staysOnFloor: true });
    this.stickers = diorama.instanced(stickers, { capacity: MOST_MARKS, role: 'effect' });
    this.laneTiles = diorama.instanced(laneTile, { capacity: MOST_MARKS, role: 'decal', staysOnFloor: true });
    const actor = (model: (kit: Kit<PersonPart>) => void): InstancedModel<PersonPart> =>
      diorama.instanced(model, { capacity: 1, role: 'actor' });
    const prop = (model: (kit: Kit) => void): InstancedModel =>
      diorama.instanced((kit) => kit.group({ ink: 0.03 }, () => model(kit)), { capacity: 1, role: 'effect' });
    this.colleagues = { manager: actor(manager), cart: actor(mailCart), writer: actor(reportWriter) };
    this.extras = {
      cup: prop(paperCup),
      wrench: prop(wrench),
      clock: prop(alarmClock),
      sign: prop(wetFloorSign),
      bell: prop(fireBell),
      patch: diorama.instanced(wetPatch, { capacity: 1, role: 'decal', staysOnFloor: true }),
    };
  }

  override clear(): void {
    super.clear();
    const overtime = [this.laneTiles, ...Object.values(this.colleagues), ...Object.values(this.extras)];
    for (const instancedModel of [this.rings, this.dashedRings, this.stickers, ...overtime]) instancedModel.clear();
  }
}
