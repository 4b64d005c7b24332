import { Group } from 'three';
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

const COUNTER: Vec2 = [34, 17];
/** Plain wall and counter reach this far, for when the camera stands back to make room for the shop. */
const SURROUND = 90;
const SILL = 3.15;
const WINDOW: Vec2 = [4.6, 3.4];

/** The back wall leans to face the camera, so its x and y are those of the screen. */
export const BACK_WALL: Pose = { at: [0, -9 * sin(CAMERA_PITCH), -9 * cos(CAMERA_PITCH)], pitch: -CAMERA_PITCH };
export const SKY_SPAN = { bottom: SILL, top: SILL + WINDOW[1] } as const;

/** Where the stall stands. */
export interface Setting {
  /** Each from its top to its foot. */
  readonly wall: readonly [string, string];
  readonly wainscot: readonly [string, string];
  readonly windowFrame: string;
  /** What each window shows. */
  readonly view: Picture;
  /** The counter's boards are between its two colours. */
  readonly counter: readonly [light: string, dark: string];
  readonly isSnowing?: boolean;
  /** Stands things against the back wall, at either side of the queue. */
  furnish(kit: SceneryKit): void;
}

export function buildRoom(moulds: number, setting: Setting): Group {
  const [light, dark] = setting.counter;
  const wall = new SceneryKit();
  wall.group(BACK_WALL, () => backWall(wall, setting));

  const stove = new SceneryKit();
  stove.box([SURROUND, 0.14, 0.3], mix(PALETTE.walnut, dark, 0.4), { at: [0, 0, COUNTER_BACK], bevel: 0.06 });
  griddle(stove, moulds);

  stove.panel([SURROUND, SURROUND], mix(light, dark, 0.3), {
    at: [0, -0.05, COUNTER_BACK + SURROUND / 2],
    pitch: -PI / 2,
  });

  const top = paintedFloor({ size: COUNTER, footprints: [], under: (painter) => paintCounter(painter, setting) });
  top.position.set(-COUNTER[0] / 2, 0, COUNTER_BACK);
  return new Group().add(wall.build({ shadows: false }), stove.build({ shadows: true }), top);
}

function backWall(kit: SceneryKit, { wall, wainscot, windowFrame, view, furnish }: Setting): void {
  const [width] = COUNTER;
  kit.group({ glow: true }, () => {
    kit.panel([SURROUND, SURROUND], wall[0], { at: [0, 17 + SURROUND / 2, -0.1] });
    kit.panel([SURROUND, 16], wall[0], { at: [0, 9, -0.1], foot: wall[1] });
    kit.panel([SURROUND, 2], wainscot[0], { at: [0, SILL - 1, 0], foot: wainscot[1] });
    for (const groove of range(width))
      kit.panel([0.04, 2], mix(...wainscot, 0.65), { at: [groove - width / 2, SILL - 1, 0.01] });
    kit.panel([width, 0.24], mix(windowFrame, PALETTE.white, 0.4), {
      at: [0, SILL - 0.1, 0.3],
      foot: mix(windowFrame, PALETTE.shade, 0.24),
    });

    for (const x of range(7).map((pane) => (pane - 3) * (WINDOW[0] + 0.4))) {
      kit.sign(WINDOW, view, { at: [x, SILL + WINDOW[1] / 2, 0] });
      kit.panel([0.09, WINDOW[1]], windowFrame, { at: [x, SILL + WINDOW[1] / 2, 0.2] });
      kit.panel([0.42, WINDOW[1]], windowFrame, {
        at: [x + WINDOW[0] / 2 + 0.2, SILL + WINDOW[1] / 2, 0.2],
        foot: mix(windowFrame, PALETTE.shade, 0.2),
      });
      kit.group({ at: [x, 5.35, 0.4] }, () => stringOfBulbs(kit));
    }
    kit.panel([width, 0.3], windowFrame, { at: [0, SKY_SPAN.top + 0.1, 0.3] });
  });

  kit.detail = 1.6;
  furnish(kit);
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

function paintCounter(painter: Painter, { counter: [light, dark] }: Setting): void {
  const [width, depth] = COUNTER;
  painter.rect(dark, [0, 0, width, depth]);
  for (const plank of range(Math.ceil(depth / 0.8))) {
    painter.rect(mix(light, dark, scatter(plank, 0.15, 0.5)), [0, plank * 0.8, width, 0.77]);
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
