import type { Mood } from '../../../office/people/face.ts';
import { expression, onFace } from '../../../office/people/face.ts';
import type { PersonPart, PersonPlan } from '../../../office/people/person.ts';
import { person } from '../../../office/people/person.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, SIDES } from '../../../stage/maths.ts';
import { PALETTE, SKIN } from '../../../stage/palette.ts';

export const CUSTOMER_MOODS = ['content', 'worried', 'cross', 'delighted'] as const satisfies readonly Mood[];
export type CustomerMood = (typeof CUSTOMER_MOODS)[number];
export type CustomerPart = PersonPart | CustomerMood;
export type CustomerModel = (kit: Kit<CustomerPart>) => void;

export type Look = Pick<PersonPlan, 'skin' | 'hair' | 'hairstyle' | 'shirt' | 'glasses'> & {
  outfit?(kit: Kit): void;
  hat?(kit: Kit): void;
};

const scarf =
  (colour: string) =>
  (kit: Kit): void => {
    kit.hoop(0.21, 0.08, colour, { at: [0, 0.9, 0.03], pitch: PI / 2 });
    kit.box([0.13, 0.3, 0.06], colour, { at: [0.1, 0.58, 0.27], pitch: -0.15 });
  };

function tie(kit: Kit): void {
  kit.polygon(
    [
      [0, 0.14],
      [-0.07, -0.1],
      [0, -0.18],
      [0.07, -0.1],
    ],
    PALETTE.red,
    { at: [0, 0.74, 0.275], pitch: -0.25 },
  );
}

function beanie(kit: Kit): void {
  kit.group({ at: [0, 0.14, -0.05], pitch: -0.42 }, () => {
    kit.ball(0.4, '#e9806a', { cut: PI / 2 });
    kit.hoop(0.385, 0.06, PALETTE.paper, { pitch: PI / 2, sides: 12 });
    kit.ball(0.1, PALETTE.paper, { at: [0, 0.45, 0] });
  });
}

function earmuffs(kit: Kit): void {
  kit.hoop(0.43, 0.035, PALETTE.paper, { arc: PI, at: [0, 0, 0.05] });
  for (const side of SIDES) kit.ball(0.15, PALETTE.paper, { at: [side * 0.4, -0.03, 0.04], scale: [0.7, 1, 1] });
}

export const LOOKS: readonly Look[] = [
  { skin: SKIN.light, hair: '#e0762e', hairstyle: 'short', shirt: '#7f9fe0', hat: earmuffs },
  {
    skin: SKIN.brown,
    hair: '#33263c',
    hairstyle: 'curls',
    shirt: '#e9806a',
    glasses: true,
    outfit: scarf(PALETTE.paper),
  },
  { skin: SKIN.light, hair: '#e8c66a', hairstyle: 'ponytail', shirt: PALETTE.slate, outfit: scarf(PALETTE.sage) },
  {
    skin: SKIN.dark,
    hair: '#2c2236',
    hairstyle: 'short',
    shirt: PALETTE.teal,
    outfit: scarf(PALETTE.yellow),
    hat: beanie,
  },
  { skin: SKIN.tan, hair: '#3a2c48', hairstyle: 'bun', shirt: PALETTE.leaf, outfit: scarf('#ff8fb8') },
  { skin: SKIN.tan, hair: '#7a3524', hairstyle: 'quiff', shirt: '#c9566e', glasses: true },
];

export const COLLEAGUES: readonly CustomerModel[] = LOOKS.map(customer);

export const REGULARS = {
  manager: customer({
    skin: SKIN.light,
    hair: '#d9d6e2',
    hairstyle: 'short',
    shirt: '#7426ad',
    outfit: tie,
    hat(kit) {
      kit.cylinder(0.44, 0.04, '#7426ad', { at: [0, 0.25, -0.06], pitch: -0.4 });
      kit.ball(0.3, '#7426ad', { at: [0, 0.28, -0.08], cut: PI / 2, pitch: -0.4 });
    },
  }),
  intern: customer({
    skin: SKIN.tan,
    hair: '#e0762e',
    hairstyle: 'quiff',
    shirt: PALETTE.violet,
    outfit: (kit) => kit.box([0.17, 0.19, 0.03], PALETTE.paper, { at: [0, 0.62, 0.28], pitch: -0.2 }),
    hat: (kit) => kit.hoop(0.385, 0.055, PALETTE.violet, { at: [0, 0.17, -0.03], pitch: 1.1, sides: 12 }),
  }),
  critic: customer({
    skin: SKIN.brown,
    hair: '#d9d6e2',
    hairstyle: 'short',
    shirt: PALETTE.ink,
    outfit: scarf(PALETTE.red),
    hat(kit) {
      kit.ball(0.4, PALETTE.red, { at: [0.08, 0.32, -0.05], scale: [1.1, 0.38, 1], roll: -0.25 });
      onFace(kit, 0.37, 0.02, () => kit.ring(0.118, 0.15, PALETTE.yellow, { at: [0, 0, 0.035] }));
    },
  }),
} as const;

/** Each has every mood, and shows one. */
export function customer(look: Look): CustomerModel {
  return (kit) => {
    kit.detail = 1.6;
    person(kit, {
      ...look,
      trousers: look.shirt,
      ink: 0.018,
      leftHand: { at: [0.34, 0.62, 0.3] },
      rightHand: { at: [-0.34, 0.62, 0.3] },
      outfit: () => look.outfit?.(kit),
      hat() {
        for (const mood of CUSTOMER_MOODS) kit.part(mood, [0, 0, 0], () => expression(kit, mood, look.hair, 0.04));
        look.hat?.(kit);
      },
    });
  };
}
