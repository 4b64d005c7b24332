import type { Kit } from '../../stage/kit/kit.ts';
import { SIDES, type Vec3 } from '../../stage/maths.ts';
import { PALETTE } from '../../stage/palette.ts';
import { type FacePlan, face } from './face.ts';
import { type Hairstyle, hair } from './hair.ts';

export type PersonPart = 'body' | 'head' | 'eyes' | 'leftLeg' | 'rightLeg' | 'leftArm' | 'rightArm';

export interface Hand {
  readonly at: Vec3;
  /** Builds what it holds, with the hand at the origin. */
  readonly holding?: () => void;
}

export interface PersonPlan extends FacePlan {
  readonly hairstyle: Hairstyle;
  readonly shirt: string;
  readonly trousers: string;
  readonly ink?: number;
  readonly shoes?: string;
  readonly gloves?: string;
  readonly leftHand?: Hand;
  readonly rightHand?: Hand;
  /** Builds on the body, in the model's own space. */
  readonly outfit?: () => void;
  /** Builds on the head, with its centre at the origin. */
  readonly hat?: () => void;
}

export const INK_WIDTH = 0.04;
const HIP = 0.45;
const SHOULDER = 0.84;

/** One peg doll for everyone. The head is nearly half the height, and tips up to meet the camera. */
export function person(kit: Kit<PersonPart>, plan: PersonPlan): void {
  kit.group({ ink: plan.ink ?? INK_WIDTH }, () => {
    for (const side of SIDES)
      kit.part(side > 0 ? 'leftLeg' : 'rightLeg', [side * 0.12, HIP, 0], () => leg(kit, side, plan));
    kit.part('body', [0, HIP, 0], () => {
      kit.ball(0.29, plan.shirt, { at: [0, 0.7, 0], scale: [1, 1.08, 0.88], sides: 10 });
      kit.ball(0.285, plan.trousers, { at: [0, 0.53, 0], scale: [1.03, 0.65, 0.92], sides: 10 });
      kit.group({ ink: 0 }, () => plan.outfit?.());
      for (const side of SIDES)
        kit.part(side > 0 ? 'leftArm' : 'rightArm', [side * 0.25, SHOULDER, 0], () => arm(kit, side, plan));
      kit.part('head', [0, 1.1, 0], () =>
        kit.group({ at: [0, 1.24, 0.03], pitch: -0.32, scale: [1.08, 0.98, 1] }, () => {
          face(kit, plan);
          hair(kit, plan.hairstyle, plan.hair);
          plan.hat?.();
        }),
      );
    });
  });
}

function leg(kit: Kit, side: number, { trousers, shoes = PALETTE.paper }: PersonPlan): void {
  kit.limb([side * 0.12, HIP, 0], [side * 0.15, 0.16, 0], 0.105, trousers);
  kit.ball(0.125, shoes, { at: [side * 0.155, 0.075, 0.06], scale: [0.95, 0.7, 1.45] });
}

function arm(kit: Kit, side: number, plan: PersonPlan): void {
  const { at, holding }: Hand = (side > 0 ? plan.leftHand : plan.rightHand) ?? { at: [side * 0.38, 0.54, 0.08] };
  kit.limb([side * 0.25, SHOULDER, 0], at, 0.082, plan.shirt);
  kit.ball(plan.gloves ? 0.125 : 0.098, plan.gloves ?? plan.skin, { at });
  if (holding) kit.group({ at }, holding);
}
