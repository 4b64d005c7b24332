import { paperCup } from '../../../office/cups.ts';
import { HEAD_RADIUS } from '../../../office/people/face.ts';
import { type PersonPart, type PersonPlan, person } from '../../../office/people/person.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, range, SIDES, sin } from '../../../stage/maths.ts';
import { mix, PALETTE, SKIN } from '../../../stage/palette.ts';
import { DEEP_VIOLET } from './rings.ts';

export type InternPart = PersonPart | 'propeller';

export interface InternLook {
  model(kit: Kit<InternPart>): void;
  readonly armSwing: number;
  readonly spills: 'paper' | 'coffee';
}

const PALE_VIOLET = mix(PALETTE.violet, PALETTE.paper, 0.35);

type Individual = Pick<PersonPlan, 'skin' | 'hair' | 'glasses' | 'leftHand' | 'rightHand'>;

/** They all wear deep violet, a propeller, a lanyard and a grin, and never look where they are going. */
function intern(kit: Kit<InternPart>, individual: Individual): void {
  person(kit, {
    ...individual,
    hairstyle: 'short',
    mood: 'reckless',
    shirt: DEEP_VIOLET,
    trousers: '#35205e',
    shoes: PALETTE.violet,
    outfit() {
      for (const side of SIDES) kit.limb([side * 0.11, 0.9, 0.19], [0, 0.72, 0.27], 0.02, PALETTE.paper);
      kit.box([0.17, 0.19, 0.03], PALETTE.paper, { at: [0, 0.55, 0.29], pitch: -0.2 });
    },
    hat: () => propellerCap(kit),
  });
}

/** The head is most of what shows, so this is dark where the player's cap is light, and has an outline of its own. */
function propellerCap(kit: Kit<InternPart>): void {
  kit.group({ at: [0, 0.15, -0.01], pitch: -0.05 }, () => {
    kit.ball(HEAD_RADIUS + 0.02, DEEP_VIOLET, { cut: PI / 2, scale: [1, 0.85, 1], even: true });
    kit.hoop(0.39, 0.045, PALETTE.violet, { pitch: PI / 2, sides: 12 });
  });
  // It stands upright on a head that is tipped back.
  kit.group({ at: [0, 0.46, -0.04], pitch: 0.32 }, () => {
    kit.cylinder(0.03, 0.22, PALETTE.ink, { ink: 0 });
    kit.part('propeller', [0, 0.22, 0], () => {
      for (const side of SIDES)
        kit.ball(0.22, PALE_VIOLET, { at: [side * 0.24, 0.22, 0], scale: [1, 0.25, 0.45], even: true });
    });
  });
}

function paperTower(kit: Kit): void {
  for (const ream of range(6)) {
    const colour = ream % 3 === 2 ? PALE_VIOLET : PALETTE.violet;
    kit.box([0.36, 0.13, 0.3], colour, {
      at: [0.04 + sin(ream) * 0.035, 0.08 + ream * 0.14, 0],
      yaw: sin(ream * 2.1) * 0.3,
      bevel: 0,
      ink: 0.028,
    });
  }
}

function cupInHand(kit: Kit): void {
  kit.group({ at: [0, -0.1, 0.1], scale: 0.58, pitch: -0.15 }, () => paperCup(kit));
}

export const INTERN_LOOKS: readonly [InternLook, ...InternLook[]] = [
  {
    model: (kit) =>
      intern(kit, {
        skin: SKIN.light,
        hair: '#4d2019',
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
        leftHand: { at: [0.36, 0.76, 0.3], holding: () => cupInHand(kit) },
        rightHand: { at: [-0.36, 0.76, 0.3], holding: () => cupInHand(kit) },
      }),
    armSwing: 0.55,
    spills: 'coffee',
  },
  {
    model: (kit) =>
      intern(kit, {
        skin: SKIN.tan,
        hair: '#3a2c48',
        rightHand: { at: [-0.36, 0.76, 0.3], holding: () => cupInHand(kit) },
      }),
    armSwing: 0.8,
    spills: 'coffee',
  },
];
