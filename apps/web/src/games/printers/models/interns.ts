import { paperCup } from '../../../office/cups.ts';
import { type PersonPart, type PersonPlan, person } from '../../../office/people/person.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { range, SIDES, sin } from '../../../stage/maths.ts';
import { mix, PALETTE, SKIN } from '../../../stage/palette.ts';

export interface InternLook {
  model(kit: Kit<PersonPart>): void;
  readonly armSwing: number;
  readonly spills: 'paper' | 'coffee';
}

type Individual = Pick<PersonPlan, 'skin' | 'hair' | 'hairstyle' | 'glasses' | 'leftHand' | 'rightHand'>;

/** They all wear violet, a lanyard and a grin, and never look where they are going. */
function intern(kit: Kit<PersonPart>, individual: Individual): void {
  person(kit, {
    ...individual,
    mood: 'reckless',
    shirt: PALETTE.violet,
    trousers: '#4b2a7c',
    outfit() {
      for (const side of SIDES) kit.limb([side * 0.11, 0.9, 0.19], [0, 0.72, 0.27], 0.02, PALETTE.paper);
      kit.box([0.17, 0.19, 0.03], PALETTE.paper, { at: [0, 0.55, 0.29], pitch: -0.2 });
    },
    hat() {
      kit.hoop(0.385, 0.055, PALETTE.violet, { at: [0, 0.17, -0.03], pitch: 1.1, sides: 12 });
    },
  });
}

function paperTower(kit: Kit): void {
  for (const ream of range(6)) {
    const colour = ream % 3 === 1 ? mix(PALETTE.violet, PALETTE.paper, 0.55) : PALETTE.paper;
    kit.box([0.36, 0.13, 0.3], colour, {
      at: [0.04 + sin(ream) * 0.035, 0.08 + ream * 0.14, 0],
      yaw: sin(ream * 2.1) * 0.3,
      bevel: 0,
      ink: 0.028,
    });
  }
}

function cupInHand(kit: Kit): void {
  kit.group({ at: [0, -0.1, 0.1], scale: 0.72, pitch: -0.15 }, () => paperCup(kit));
}

export const INTERN_LOOKS: readonly [InternLook, ...InternLook[]] = [
  {
    model: (kit) =>
      intern(kit, {
        skin: SKIN.light,
        hair: '#e0762e',
        hairstyle: 'quiff',
        glasses: true,
        leftHand: { at: [0.46, 0.78, 0.22], holding: () => paperTower(kit) },
      }),
    armSwing: 0.12,
    spills: 'paper',
  },
  {
    model: (kit) =>
      intern(kit, {
        skin: SKIN.brown,
        hair: '#33263c',
        hairstyle: 'curls',
        leftHand: { at: [0.36, 0.76, 0.3], holding: () => cupInHand(kit) },
        rightHand: { at: [-0.36, 0.76, 0.3], holding: () => cupInHand(kit) },
      }),
    armSwing: 0.55,
    spills: 'coffee',
  },
  {
    model: (kit) =>
      intern(kit, {
        skin: SKIN.light,
        hair: '#3a2c48',
        hairstyle: 'bun',
        rightHand: { at: [-0.36, 0.76, 0.3], holding: () => cupInHand(kit) },
      }),
    armSwing: 0.8,
    spills: 'coffee',
  },
];
