// The Server Room: cold, blue and windowless, on a raised floor over a pit of fans.
import type { Backdrop } from '../../../stage/diorama.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { range, scatter } from '../../../stage/maths.ts';
import type { Painter } from '../../../stage/paint.ts';
import { mix } from '../../../stage/palette.ts';
import type { TowerColours } from '../../tower.ts';
import { TOWER_BY_NIGHT } from '../../tower.ts';
import type { Decor, Site } from '../decor.ts';
import { NIGHT_SKY, paintLamplight } from '../night.ts';
import { symbolAt, tilesOf } from '../outline.ts';
import { COLOURS } from './colours.ts';
import { cat, FURNITURE, lowRack, SYMBOLS } from './furniture.ts';
import { animate } from './motion.ts';
import { floorEdge, underfloor } from './pit.ts';
import { kerb, wall } from './walls.ts';

interface Outside {
  readonly backdrop: Backdrop;
  readonly tower: TowerColours;
}

const TOWER: TowerColours = { ...TOWER_BY_NIGHT, slab: COLOURS.slab };

const MORNING: Outside = {
  backdrop: { sky: 'linear-gradient(#5f9fdc, #a5cdf0 45%, #4f78bc)', clouds: '#eef6ff8c' },
  tower: { ...TOWER, front: '#39539c', side: '#2d4486', glass: '#5f86cc', litGlass: '#a5cdf0', haze: '#4f78bc' },
};
const DUSK: Outside = {
  backdrop: { sky: 'linear-gradient(#30387e, #8a6cb0 45%, #34357a)', clouds: '#f0b4c83d' },
  tower: { ...TOWER, front: '#2f3a80', side: '#252e6a', glass: '#47549e', haze: '#34357a' },
};
const NIGHT: Outside = { backdrop: NIGHT_SKY, tower: TOWER };

function outsideOf({ hour, isNight }: Site): Outside {
  if (isNight || hour === 'crunch') return NIGHT;
  return hour === 'afternoon' ? DUSK : MORNING;
}

function paintFloor(painter: Painter, { plan, size }: Site): void {
  painter.rect(COLOURS.grout, [0, 0, ...size]);
  for (const [x, z] of tilesOf(plan)) {
    painter.rect(mix(COLOURS.tile, COLOURS.paleTile, scatter(x + z * 37)), [x + 0.025, z + 0.025, 0.95, 0.95], 0.07);
    if ((x * 3 + z * 5) % 7 !== 0) continue;
    for (const hole of range(16))
      painter.dot('#3a5094', x + 0.23 + (hole % 4) * 0.18, z + 0.23 + Math.floor(hole / 4) * 0.18, 0.045);
  }
}

/** The racks light the floor round them. */
function paintLight(painter: Painter, { plan }: Site): void {
  painter.isolated((context) => {
    context.globalAlpha = 0.4;
    for (const [x, z] of tilesOf(plan)) {
      if ([SYMBOLS.rack, SYMBOLS.cloud].some((symbol) => symbol === symbolAt(plan, x, z)))
        paintLamplight(painter, x + 0.9, z + 0.9, 1.5, '#30c8e0');
    }
  });
}

export const DECOR: Decor = {
  lights: {
    sky: { colour: '#e6eaff', bounce: '#b4bcf4', power: 2.3 },
    sun: { colour: '#fff8e6', power: 1.2, from: [-0.52, 1.2, 0.62] },
  },
  // The room is dim already.
  moonlight: '#a4ace0',
  backdrop: (site) => outsideOf(site).backdrop,
  paintFloor,
  paintLight,
  wall,
  lowWall: kerb,
  face: floorEdge,
  furniture: FURNITURE,
  surround: (kit, site) => underfloor(kit, site.plan, outsideOf(site).tower),
  animate,
  obstacles: [
    (kit) => lowRack(kit, 1),
    ...range(5).map((variety) => (kit: Kit) => lowRack(kit, variety + 2)),
    (kit) =>
      kit.group({ scale: [1, 0.8, 1] }, () => {
        lowRack(kit, 4);
        cat(kit);
      }),
  ],
};
