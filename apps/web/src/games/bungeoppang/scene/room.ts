import { Group } from 'three';
import { skyline } from '../../../office/pictures.ts';
import { plant } from '../../../office/plant.ts';
import type { Kit, Pose } from '../../../stage/kit/kit.ts';
import { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import type { Vec2 } from '../../../stage/maths.ts';
import { cos, PI, range, scatter, sin } from '../../../stage/maths.ts';
import type { Painter } from '../../../stage/paint.ts';
import { paintedFloor } from '../../../stage/painted-floor.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import { CAMERA_PITCH, COUNTER_BACK, GRIDDLE_TOP, MOULD_GAP, mouldAt } from '../layout.ts';
import { STOVE_RED } from '../models/utensils.ts';
import { words } from '../words.ts';

const COUNTER: Vec2 = [34, 17];
/** Plain wall and counter reach this far, for when the camera stands back to make room for the shop. */
const SURROUND = 90;
const SILL = 3.15;
const WINDOW: Vec2 = [4.6, 3.4];
const TOWN = skyline({ zenith: '#7fb0e6', horizon: '#dcebfa', far: '#b9d2f0', near: '#96b4de', windows: '#fff1c8' });

/** The back wall leans to face the camera, so its x and y are those of the screen. */
export const BACK_WALL: Pose = { at: [0, -9 * sin(CAMERA_PITCH), -9 * cos(CAMERA_PITCH)], pitch: -CAMERA_PITCH };
export const SKY_SPAN = { bottom: SILL, top: SILL + WINDOW[1] } as const;

const snowyTown: Picture = (painter, height) => {
  TOWN(painter, height);
  for (const drift of range(6)) painter.dot(PALETTE.white, drift * 20, height + scatter(drift, 14, 19), 23);
};

const fridgeNote: Picture = (painter) => {
  painter.rect('#fff3b0', [0, 6, 100, 62], 3);
  painter.dot(PALETTE.clay, 50, 8, 6);
  for (const [line, text] of words.fridgeNote.entries()) painter.text(PALETTE.deep, text, 50, 30 + line * 22, 19);
};

/** The break room in winter: cold light behind, warm iron in front. */
export function buildRoom(moulds: number): Group {
  const wall = new SceneryKit();
  wall.group(BACK_WALL, () => backWall(wall));

  const stove = new SceneryKit();
  stove.box([SURROUND, 0.14, 0.3], mix(PALETTE.walnut, PALETTE.wood, 0.4), { at: [0, 0, COUNTER_BACK], bevel: 0.06 });
  griddle(stove, moulds);

  stove.panel([SURROUND, SURROUND], mix(PALETTE.floor, PALETTE.wood, 0.3), {
    at: [0, -0.05, COUNTER_BACK + SURROUND / 2],
    pitch: -PI / 2,
  });

  const top = paintedFloor({ size: COUNTER, footprints: [], under: paintCounter });
  top.position.set(-COUNTER[0] / 2, 0, COUNTER_BACK);
  return new Group().add(wall.build({ shadows: false }), stove.build({ shadows: true }), top);
}

function backWall(kit: SceneryKit): void {
  const [width] = COUNTER;
  kit.group({ glow: true }, () => {
    kit.panel([SURROUND, SURROUND], '#fbefd6', { at: [0, 17 + SURROUND / 2, -0.1] });
    kit.panel([SURROUND, 16], '#fbefd6', { at: [0, 9, -0.1], foot: '#ead9cc' });
    kit.panel([SURROUND, 2], '#7fb0a2', { at: [0, SILL - 1, 0], foot: '#4c7672' });
    for (const groove of range(width)) kit.panel([0.04, 2], '#5d8c84', { at: [groove - width / 2, SILL - 1, 0.01] });
    kit.panel([width, 0.24], PALETTE.white, { at: [0, SILL - 0.1, 0.3], foot: '#d9d2e2' });

    for (const x of range(7).map((pane) => (pane - 3) * (WINDOW[0] + 0.4))) {
      kit.sign(WINDOW, snowyTown, { at: [x, SILL + WINDOW[1] / 2, 0] });
      kit.panel([0.09, WINDOW[1]], PALETTE.paper, { at: [x, SILL + WINDOW[1] / 2, 0.2] });
      kit.panel([0.42, WINDOW[1]], PALETTE.paper, {
        at: [x + WINDOW[0] / 2 + 0.2, SILL + WINDOW[1] / 2, 0.2],
        foot: '#e2d6d6',
      });
      kit.group({ at: [x, 5.35, 0.4] }, () => stringOfBulbs(kit));
    }
    kit.panel([width, 0.3], PALETTE.paper, { at: [0, SKY_SPAN.top + 0.1, 0.3] });
  });

  kit.detail = 1.6;
  kit.group({ at: [-5.8, 1.9, 1.2], scale: 1.2, pitch: 0.3 }, () => plant(kit, { pot: PALETTE.paper }));
  kit.box([2.1, 2.8, 0.5], '#cfe8de', { at: [6.1, 1.2, 0.8], bevel: 0.16, even: true });
  kit.box([0.1, 0.7, 0.12], PALETTE.paper, { at: [5.32, 2.6, 1.1] });
  kit.sign([1.15, 0.8], fridgeNote, { at: [6.2, 3.1, 1.08], roll: 0.06 });
}

function stringOfBulbs(kit: Kit): void {
  const sag = range(9).map((point): Vec2 => [(point / 8 - 0.5) * (WINDOW[0] + 0.4), -sin((point / 8) * PI) * 0.5]);
  kit.stroke(sag, 0.03, PALETTE.deep);
  for (const [bulb, [x, y]] of sag.entries())
    kit.disc(0.085, bulb % 2 ? '#ffd27a' : '#fff0c0', { at: [x, y - 0.09, 0.01] });
}

function griddle(kit: Kit, moulds: number): void {
  kit.detail = 2.2;
  kit.box([8.76, GRIDDLE_TOP - 0.08, 4.84], STOVE_RED, { at: [0, 0, 0.12], bevel: 0.1, corner: 0.5 });
  kit.box([8.52, 0.14, 4.6], '#38344f', { at: [0, GRIDDLE_TOP - 0.14, 0.1], bevel: 0.06, corner: 0.42 });
  for (const flame of range(19))
    kit.panel([0.2, 0.1], '#ffd35c', { at: [(flame - 9) * 0.4, 0.17, 2.545], glow: true, foot: '#ff7a1f' });
  for (const x of [-MOULD_GAP, 0, MOULD_GAP]) {
    for (const slot of [-1, 0, 1]) {
      kit.box([0.05, 0.01, slot === 0 ? 0.34 : 0.2], '#ffa53c', {
        at: [x + slot * 0.11, GRIDDLE_TOP, 0.1],
        glow: true,
      });
    }
    for (const z of [-1.95, 2.15]) kit.cylinder(0.07, 0.04, '#77749a', { at: [x, GRIDDLE_TOP, z] });
  }
  for (const [x, , z] of range(moulds).map((index) => mouldAt(index))) {
    kit.cylinder(0.99, 0.07, '#4d4a68', { at: [x, GRIDDLE_TOP, z] });
    kit.hoop(0.97, 0.035, '#77749a', { at: [x, GRIDDLE_TOP + 0.07, z], pitch: PI / 2, sides: 16 });
  }
}

function paintCounter(painter: Painter): void {
  const [width, depth] = COUNTER;
  painter.rect(PALETTE.wood, [0, 0, width, depth]);
  for (const plank of range(Math.ceil(depth / 0.8))) {
    painter.rect(mix(PALETTE.floor, PALETTE.wood, scatter(plank, 0.15, 0.5)), [0, plank * 0.8, width, 0.77]);
    for (const grain of range(16).map((index) => plank * 16 + index)) {
      painter.line(
        '#a8694a24',
        0.025,
        `M${scatter(grain, 0, width)} ${plank * 0.8 + scatter(grain + 0.5, 0.1, 0.7)}q1 .08 2.4 0`,
      );
    }
  }
  for (const spread of range(6).map((ring) => ring * 0.05)) {
    painter.rect(`${PALETTE.shade}18`, [width / 2 - 4.35 - spread, 0.4, 8.7 + 2 * spread, 4.8 + spread], 0.6);
  }
}
