// The sky, the building's face, and the advertising on both.
import type { Backdrop } from '../../../stage/diorama.ts';
import type { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import { cycle, PI, range, SIDES } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { TOWER_BY_NIGHT, type TowerColours, type TowerFace, towerFace } from '../../tower.ts';
import type { Site } from '../decor.ts';
import { notice } from '../fittings.ts';
import { NIGHT_SKY } from '../night.ts';
import { SUIT } from './colours.ts';
import { words } from './words.ts';

const HAZE = '#7fa9e0';
const TOWER: TowerColours = {
  slab: PALETTE.white,
  front: '#4d74c0',
  side: '#3c5ba3',
  glass: '#86b4ee',
  litGlass: '#c4e0fb',
  haze: HAZE,
};
const BUY_NOW = notice(PALETTE.paper, [words.sale, 22, '#e0604c']);
const PENNANTS_PER_TILE = 2;

export function skyOver({ isNight, hour }: Site): Backdrop {
  if (isNight) return NIGHT_SKY;
  const top =
    hour === 'crunch' ? '#8f9fe6, #ffd2b8 42%' : hour === 'afternoon' ? '#62b4f0, #cdeaf8 45%' : '#8fcdf6, #fdf0d4 45%';
  return {
    sky: `linear-gradient(${top}, ${HAZE})`,
    clouds: '#ffffffa8',
    towers: `linear-gradient(transparent, ${HAZE} 80%), conic-gradient(at 35% 40%, transparent 75%, #ffffff40 0) 12px 3vw / 2.4vw 3.4vw, #97b9e8`,
  };
}

/** With a forecourt's pennants along its edge. */
export function salesFace(kit: SceneryKit, face: TowerFace, { isNight }: Site): void {
  towerFace(kit, face, isNight ? TOWER_BY_NIGHT : TOWER);
  kit.group({ at: [face.x, 0, face.z], yaw: face.side === 'front' ? 0 : PI / 2, even: true }, () => {
    kit.box([face.length + 0.1, 0.07, 0.14], SUIT.gold, { at: [face.length / 2, -0.01, 0.1] });
    for (const pennant of range(face.length * PENNANTS_PER_TILE)) {
      kit.polygon(
        [
          [-0.21, 0],
          [0, -0.5],
          [0.21, 0],
        ],
        cycle([SUIT.coral, PALETTE.paper, SUIT.gold, SUIT.money], pennant),
        { at: [(pennant + 0.5) / PENNANTS_PER_TILE, -0.33, 0.21] },
      );
    }
  });
}

/** It is moored beyond the left wall. */
export function blimp(kit: SceneryKit, { isNight }: Site): void {
  if (isNight) return;
  kit.group({ at: [-3.3, 1.6, 5.6], yaw: 1, even: true }, () => {
    kit.ball(0.85, SUIT.coral, { scale: [2.2, 1, 1], sides: 20 });
    kit.box([0.8, 0.28, 0.4], PALETTE.paper, { at: [0.1, -1.05, 0.1], bevel: 0.1 });
    for (const side of SIDES)
      kit.box([0.55, 0.6, 0.07], PALETTE.paper, {
        at: [-1.6, 0, 0],
        roll: side > 0 ? 0.4 : PI - 0.4,
        scale: [1, 1.4, 1],
      });
    kit.box([0.55, 0.07, 1.5], PALETTE.paper, { at: [-1.7, 0, 0] });
    kit.sign([1.8, 0.55], BUY_NOW, { at: [0.1, 0.3, 0.83], pitch: -0.35 });
  });
}
