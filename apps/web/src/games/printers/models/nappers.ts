import { LYING } from '../../../office/floor-marks.ts';
import { HEAD_RADIUS, onFace } from '../../../office/people/face.ts';
import { type PersonPart, person } from '../../../office/people/person.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, SIDES } from '../../../stage/maths.ts';
import { PALETTE, SKIN } from '../../../stage/palette.ts';

export type NapperPart = PersonPart | 'lids' | 'tassel';

export const MINT = '#6df5a6';
const PYJAMAS = '#e9fff2';

/** Green and white from head to toe, so that nobody takes them for the interns who run into people. */
function napper(kit: Kit<NapperPart>, skin: string, hair: string): void {
  person(kit, {
    skin,
    hair,
    hairstyle: 'short',
    mood: 'delighted',
    shirt: PYJAMAS,
    trousers: PALETTE.green,
    outfit() {
      for (const y of [0.68, 0.82])
        kit.hoop(0.34 - y * 0.09, 0.03, PALETTE.green, { at: [0, y, 0], pitch: PI / 2, scale: [1, 0.88, 1] });
    },
    hat() {
      nightcap(kit);
      kit.part('lids', [0, 0, 0], () => {
        for (const side of SIDES)
          onFace(kit, side * 0.37, 0.04, () =>
            kit.ring(0.055, 0.1, PALETTE.ink, { at: [0, 0, 0.02], arc: PI, roll: PI }),
          );
      });
    },
  });
}

function nightcap(kit: Kit<NapperPart>): void {
  kit.group({ at: [0, 0.2, -0.03], pitch: -0.15, even: true }, () => {
    kit.hoop(HEAD_RADIUS - 0.03, 0.07, PALETTE.white, { pitch: PI / 2, sides: 12 });
    kit.cylinder(HEAD_RADIUS - 0.03, 0.34, PALETTE.green, { top: 0.17, sides: 12 });
    kit.part('tassel', [0, 0.3, 0], () => {
      kit.limb([0, 0.3, 0], [0.26, 0.38, -0.04], 0.13, PALETTE.green);
      kit.ball(0.13, PALETTE.white, { at: [0.44, 0.28, -0.04] });
    });
  });
}

type Model = (kit: Kit<NapperPart>) => void;

export const NAPPER_LOOKS: readonly [Model, ...Model[]] = [
  (kit) => napper(kit, SKIN.light, '#a5522c'),
  (kit) => napper(kit, SKIN.brown, '#33263c'),
];

export type MatPart = 'bed' | 'carpet';

/** What they lie or sit on. Both are flat, since anybody may walk over them. */
export function mats(kit: Kit<MatPart>): void {
  kit.group({ ...LYING, glow: true }, () => {
    kit.part('bed', [0, 0, 0], () => {
      kit.disc(0.62, PALETTE.green, { opacity: 0.55 });
      kit.ring(0.62, 0.68, PALETTE.white);
    });
    kit.part('carpet', [0, 0, 0], () => {
      kit.panel([1, 1], PALETTE.green, { opacity: 0.85 });
      kit.ring(0.28, 0.34, PALETTE.white, { opacity: 0.9 });
    });
  });
}
