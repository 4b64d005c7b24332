// Oak panels below, and above them glass in brass arches, with an ancestor here and there.
import type { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { PI, range } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { framedPicture } from '../../pictures.ts';
import { type TowerFace, towerFace } from '../../tower.ts';
import { WALL_HEIGHT } from '../../wall.ts';
import type { Site, Wall } from '../decor.ts';
import { BRASS, OAK, PANEL } from './colours.ts';
import { towerColours } from './sky.ts';
import { words } from './words.ts';

const DADO = 0.7;
const BAY = 1.25;
/** One bay in this many is panelled, and has a picture. */
const PICTURE_EVERY = 4;

const glass: Picture = (painter, height) => {
  painter.rect('#ffe6d030', [0, 0, 100, height]);
  painter.shape('#ffffff38', `M20 ${height}L70 0h16L36 ${height}zM44 ${height}L94 0h5L49 ${height}z`);
};

/** The firm was founded by a typewriter. */
function ancestor(name: string, casing: string, eyes: string, moustache: string): Picture {
  return (painter, height) => {
    painter.rect('#2f5560', [0, 0, 100, height]);
    painter.dot('#447078', 50, 50, 42);
    painter.rect(PALETTE.white, [34, 18, 32, 30]);
    painter.rect(casing, [16, 42, 68, 44], 10);
    for (const x of [36, 64]) painter.dot(eyes, x, 56, 4);
    painter.shape(moustache, 'M50 64q-14-4-26 10 18 6 26-4 8 10 26 4-12-14-26-10z');
    painter.rect(BRASS, [6, height - 25, 88, 21], 3);
    painter.text(PALETTE.ink, name, 50, height - 13, 17, 84);
  };
}

/** The line has been carried on upwards by hand, in another colour. */
const forecast: Picture = (painter, height) => {
  painter.rect(PALETTE.paper, [0, 0, 100, height]);
  painter.text(PALETTE.deep, words.forecast, 50, 15, 18, 90);
  painter.line(PALETTE.slate, 3, `M10 30V${height - 10}H92`);
  painter.line(PALETTE.clay, 6, `M17 42l14 20 10-6 18 ${height - 76}`);
  painter.line(PALETTE.leaf, 6, `M59 ${height - 20}L84 34l-12 6m12-6 5 13`);
};

const PICTURES = [
  ancestor(words.ancestors[0], '#3b3850', PALETTE.white, '#d9d5d6'),
  forecast,
  ancestor(words.ancestors[1], '#d9cdb4', PALETTE.ink, PALETTE.coffee),
];

export function wall(kit: SceneryKit, { length, lift, side, x }: Wall): void {
  const bays = Math.max(1, Math.round(length / BAY));
  const width = length / bays;
  const height = WALL_HEIGHT - DADO;
  panelling(kit, length, DADO);
  kit.box([length + 0.3, 0.14, 0.26], OAK, { at: [length / 2, WALL_HEIGHT, -0.13] });
  kit.box([length + 0.34, 0.06, 0.32], BRASS, { at: [length / 2, WALL_HEIGHT + 0.14, -0.13], even: true });
  for (const post of range(bays + 1)) kit.box([0.09, height, 0.12], BRASS, { at: [post * width, DADO, -0.12] });
  for (const bay of range(bays)) {
    const middle = (bay + 0.5) * width;
    const isLift = lift !== undefined && middle + width / 2 > lift[0] && middle - width / 2 < lift[1];
    const hasPicture = !isLift && bay % PICTURE_EVERY === (side === 'left' ? 0 : 2) && bays > 2;
    kit.box([width - 0.28, 0.36, 0.04], PANEL, { at: [middle, 0.18, 0.01] });
    if (isLift || hasPicture) {
      kit.box([width, height, 0.2], OAK, { at: [middle, DADO, -0.1], bevel: 0 });
    } else {
      kit.sign([width, height], glass, { at: [middle, DADO + height / 2, -0.12] });
      kit.hoop(width / 2 - 0.03, 0.03, BRASS, { at: [middle, WALL_HEIGHT - width / 2, -0.12], arc: PI });
    }
    const picture = PICTURES[(Math.floor(bay / PICTURE_EVERY) + x + (side === 'left' ? 2 : 0)) % PICTURES.length];
    if (hasPicture && picture) framedPicture(kit, [0.85, 1.05], picture, [middle, 1.42], BRASS);
  }
}

export function lowWall(kit: SceneryKit, { length }: Wall): void {
  panelling(kit, length, 0.22);
}

function panelling(kit: SceneryKit, length: number, height: number): void {
  kit.footprint([length, 0.5], height, { at: [length / 2, 0, 0] });
  kit.box([length + 0.1, height + 0.3, 0.24], OAK, { at: [length / 2, -0.3, -0.12], bevel: 0 });
  kit.box([length + 0.14, 0.07, 0.32], BRASS, { at: [length / 2, height - 0.02, -0.11], even: true });
}

export function face(kit: SceneryKit, edge: TowerFace, site: Site): void {
  towerFace(kit, edge, towerColours(site));
  kit.group({ at: [edge.x, 0, edge.z], yaw: edge.side === 'front' ? 0 : PI / 2 }, () =>
    kit.box([edge.length + 0.2, 0.1, 0.2], BRASS, { at: [edge.length / 2, -0.01, 0.1], even: true }),
  );
}
