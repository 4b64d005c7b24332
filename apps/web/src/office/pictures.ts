import type { SceneryKit } from '../stage/kit/scenery-kit.ts';
import type { Picture } from '../stage/kit/signs.ts';
import { PI, range, scatter, type Vec2 } from '../stage/maths.ts';
import { PALETTE } from '../stage/palette.ts';

/** Hangs on a wall, centred on `x` and `y`. */
export function framedPicture(
  kit: SceneryKit,
  [width, height]: Vec2,
  picture: Picture,
  [x, y]: Vec2,
  frame: string = PALETTE.wood,
): void {
  kit.box([width + 0.12, height + 0.12, 0.07], frame, { at: [x, y - height / 2 - 0.06, 0.035] });
  kit.sign([width, height], picture, { at: [x, y, 0.075] });
}

export function wallClock(kit: SceneryKit, [x, y]: Vec2): void {
  kit.cylinder(0.3, 0.08, PALETTE.deep, { at: [x, y, 0], pitch: PI / 2 });
  kit.sign([0.5, 0.5], clockFace, { at: [x, y, 0.085] });
}

const clockFace: Picture = (painter) => {
  painter.dot(PALETTE.paper, 50, 50, 50);
  painter.line(PALETTE.ink, 8, 'M50 18V50L72 62');
};

export interface SkylineColours {
  readonly zenith: string;
  readonly horizon: string;
  readonly far: string;
  readonly near: string;
  readonly windows: string;
}

export function skyline({ zenith, horizon, far, near, windows }: SkylineColours): Picture {
  return (painter, height) => {
    painter.rect(painter.gradient([0, 0, 0, height], zenith, horizon), [0, 0, 100, height]);
    for (const block of range(7))
      painter.rect(far, [block * 16 - 8, height * scatter(block, 0.35, 0.6), 14, height], 1.5);
    for (const block of range(6)) {
      const [left, top] = [block * 18 - 3, height * scatter(block + 9, 0.55, 0.8)];
      painter.rect(near, [left, top, 15, height], 1.5);
      for (const pane of range(9).filter((index) => scatter(block * 9 + index) > 0.4)) {
        painter.rect(windows, [left + 2.5 + (pane % 3) * 4, top + 3 + Math.floor(pane / 3) * 5, 2, 2.6]);
      }
    }
  };
}
