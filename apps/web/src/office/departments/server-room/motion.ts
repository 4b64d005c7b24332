// What moves by itself: the fans, the racks' lights, the cloud and the hamster.
import type { Joint } from '../../../stage/instance.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, range, scatter, sin, type Vec3 } from '../../../stage/maths.ts';
import type { Atmosphere } from '../../atmosphere.ts';
import type { Site } from '../decor.ts';
import { piecesOf } from '../room.ts';
import {
  busyLightOf,
  cloud,
  EXHIBIT_YAW,
  hamster,
  hamsterWheel,
  PLINTH_HEIGHT,
  SYMBOLS,
  unitsOf,
  WHEEL_HUB,
} from './furniture.ts';
import { fanBlades, fansOf, PIT_DEPTH } from './pit.ts';

const MODELS = { fan: fanBlades, cloud, wheel: hamsterWheel, hamster, light: busyLight };
type Mover = keyof typeof MODELS;
const MOVERS = Object.keys(MODELS) as Mover[];

/** One model, and so one draw call. Each copy shows one part. */
function movers(kit: Kit<Mover>): void {
  for (const name of MOVERS) kit.part(name, [0, 0, 0], () => MODELS[name](kit));
}

function busyLight(kit: Kit): void {
  for (const face of range(2))
    kit.group({ yaw: (face * PI) / 2 }, () => kit.panel([0.09, 0.09], '#5dffb0', { at: busyLightOf(0), glow: true }));
}

export function animate(atmosphere: Atmosphere, site: Site): (elapsed: number) => void {
  const motions: ((clock: number) => void)[] = [];
  const add = (mover: Mover, at: Vec3, move: (part: Joint, clock: number) => void): Joint => {
    const instance = atmosphere.spawn(movers, { role: 'effect' });
    for (const other of MOVERS) instance.joint(other).visible = other === mover;
    instance.root.position.set(...at);
    motions.push((clock) => move(instance.joint(mover), clock));
    return instance.root;
  };
  const exhibit = (symbol: string, mover: Mover, height: number, move: Parameters<typeof add>[2]): void => {
    for (const { area } of piecesOf(site, symbol, [1, 1]))
      add(mover, [area[0] + 0.5, height, area[1] + 0.5], move).rotation.y = EXHIBIT_YAW;
  };

  for (const { x, z, radius } of fansOf(site.plan)) {
    const root = add('fan', [x, 0.2 - PIT_DEPTH, z], ({ rotation }, clock) => rotation.set(0, x + clock * 1.6, 0));
    root.scale.setScalar(radius);
  }
  exhibit(SYMBOLS.cloud, 'cloud', PLINTH_HEIGHT + 0.34, ({ position }, clock) =>
    position.setY(sin(clock * 1.7) * 0.06),
  );
  exhibit(SYMBOLS.generator, 'wheel', WHEEL_HUB, ({ rotation }, clock) => rotation.set(0, 0, -clock * 4));
  exhibit(SYMBOLS.generator, 'hamster', WHEEL_HUB - 0.22, (part, clock) => part.stretch(sin(clock * 16) * 0.16));
  for (const piece of piecesOf(site, SYMBOLS.rack, [1, 1])) {
    const [x, z] = piece.area;
    const units = unitsOf(piece, site);
    add('light', [x + 0.5, 0, z + 0.5], ({ position }, clock) => {
      const unit = Math.floor(scatter(Math.floor(clock * 2 + scatter(piece.index)) + piece.index * 17, 0, units));
      position.y = busyLightOf(unit)[1] - busyLightOf(0)[1];
    });
  }

  let clock = 0;
  return (elapsed) => {
    if (!atmosphere.diorama.isMotionReduced) clock += elapsed;
    for (const move of motions) move(clock);
  };
}
