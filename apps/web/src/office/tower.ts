import type { Kit } from '../stage/kit/kit.ts';
import { clamp, PI, range, SIDES, scatter, type Vec2 } from '../stage/maths.ts';
import { mix, PALETTE } from '../stage/palette.ts';

export interface TowerColours {
  readonly slab: string;
  readonly front: string;
  readonly side: string;
  readonly glass: string;
  readonly litGlass: string;
  /** The colour at the bottom of the sky, into which the tower melts. */
  readonly haze: string;
}

export const TOWER_BY_NIGHT: TowerColours = {
  slab: '#c9d2f2',
  front: '#272c66',
  side: '#1d2152',
  glass: '#343d82',
  litGlass: '#b98a58',
  haze: '#171a3e',
};

const SLAB = 0.34;
const STOREY = 1.8;
const STOREYS = 5;
const FADE_DEPTH = STOREYS * STOREY;
/** Deep enough to leave the bottom of the tallest screen. */
const DEPTH = 60;

/** An open edge of a floor. Seen from the camera, it runs rightwards from `x` and `z`. */
export interface TowerFace {
  readonly side: 'front' | 'right';
  readonly x: number;
  readonly z: number;
  readonly length: number;
}

/** It reaches this far under the wall at its far end. */
export const UNDER_WALL = 0.3;

/** The building under a rectangular floor. */
export function tower(kit: Kit, [width, depth]: Vec2, colours: TowerColours): void {
  towerFace(kit, { side: 'front', x: 0, z: depth, length: width }, colours);
  towerFace(kit, { side: 'right', x: width, z: depth, length: depth }, colours);
}

/** The rim of a cut slab, then storeys that fade away. */
export function towerFace(kit: Kit, face: TowerFace, colours: TowerColours): void {
  const isFront = face.side === 'front';
  const length = face.length + UNDER_WALL;
  kit.group({ at: [face.x - (isFront ? UNDER_WALL : 0), 0, face.z], yaw: isFront ? 0 : PI / 2 }, () => {
    kit.box([length + 0.2, SLAB, 0.5], colours.slab, {
      at: [length / 2 + (isFront ? 0.1 : -0.1), -SLAB - 0.004, -0.05],
      bevel: 0.07,
      even: true,
    });
    kit.group({ glow: true }, () => facade(kit, length, isFront ? colours.front : colours.side, colours));
  });
}

function facade(kit: Kit, length: number, colour: string, { slab, glass, litGlass, haze }: TowerColours): void {
  const faded = (paint: string, down: number): string => mix(paint, haze, clamp(down / FADE_DEPTH));
  const band = (from: number, to: number, paint: string): void =>
    kit.panel([length, to - from], paint, { at: [length / 2, -(from + to) / 2, 0], foot: faded(colour, to) });

  band(0.3, 0.75, mix(colour, PALETTE.ink, 0.4));
  band(0.75, FADE_DEPTH, faded(colour, 0.75));
  band(FADE_DEPTH, DEPTH, haze);
  const bays = Math.round(length / 1.6);
  for (const storey of range(STOREYS)) {
    const down = 0.9 + storey * STOREY;
    for (const bay of range(bays)) {
      const x = ((bay + 0.5) * length) / bays;
      const pane = scatter(storey * 31 + bay + length) > 0.75 ? litGlass : glass;
      for (const side of SIDES) {
        kit.panel([0.5, 1.05], faded(pane, down), {
          at: [x + side * 0.28, -down - 0.55, 0.01],
          foot: faded(pane, down + 1.6),
        });
      }
      kit.box([1.25, 0.08, 0.12], faded(mix(colour, slab, 0.35), down + 1), { at: [x, -down - 1.17, 0.05], bevel: 0 });
    }
  }
}
