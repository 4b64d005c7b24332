import type { Kit } from '../../stage/kit/kit.ts';
import { PI, SIDES } from '../../stage/maths.ts';
import { mix, PALETTE, SKIN } from '../../stage/palette.ts';
import { wrench } from '../wrench.ts';
import { HEAD_RADIUS } from './face.ts';
import { type PersonPart, type PersonPlan, person } from './person.ts';

export type HeroPart = PersonPart | 'wrench';

/** What a player's look changes of the hero. `colour` is their seat's. */
export type Costume = (kit: Kit, colour: string) => Partial<PersonPlan>;

/** She alone wears blue and yellow. The wrench is nearly as long as she is tall, so that it shows from afar. */
export function hero(kit: Kit<HeroPart>, colour: string = PALETTE.blue, costume?: Costume): void {
  person(kit, {
    skin: SKIN.tan,
    hair: '#7a3524',
    hairstyle: 'ponytail',
    mood: 'determined',
    shirt: PALETTE.paper,
    trousers: colour,
    shoes: PALETTE.walnut,
    gloves: PALETTE.yellow,
    leftHand: {
      at: [0.44, 0.62, 0.12],
      holding: () =>
        kit.part('wrench', [0, 0, 0], () =>
          kit.group({ roll: -0.3, pitch: 0.15, at: [0.02, 0.1, 0] }, () => wrench(kit)),
        ),
    },
    outfit: () => dungarees(kit, colour),
    hat: () => cap(kit, colour),
    ...costume?.(kit, colour),
  });
}

export function dungarees(kit: Kit, colour: string): void {
  kit.ball(0.292, colour, { at: [0, 0.56, 0], scale: [1.03, 0.85, 0.93], sides: 10 });
  kit.box([0.34, 0.26, 0.12], colour, { at: [0, 0.6, 0.22] });
  for (const side of SIDES) {
    kit.hoop(0.25, 0.045, colour, { at: [side * 0.14, 0.74, 0], yaw: PI / 2, arc: PI, sides: 6 });
    kit.disc(0.04, PALETTE.yellow, { at: [side * 0.11, 0.8, 0.29] });
  }
  kit.hoop(0.285, 0.04, PALETTE.walnut, { at: [0, 0.52, 0], pitch: PI / 2, scale: [1.04, 0.95, 1] });
}

export function cap(kit: Kit, colour: string): void {
  kit.group({ at: [0, 0.11, -0.02], pitch: -0.42 }, () => {
    kit.ball(HEAD_RADIUS + 0.03, PALETTE.yellow, { cut: PI / 2, scale: [1, 0.92, 1], even: true });
    kit.box([0.52, 0.055, 0.36], mix(PALETTE.yellow, PALETTE.amber, 0.5), {
      at: [0, 0, 0.39],
      corner: 0.17,
      pitch: -0.22,
    });
    kit.ball(0.05, colour, { at: [0, 0.385, 0], sides: 6 });
    kit.disc(0.09, colour, { at: [0, 0.225, 0.335], pitch: -0.62, ink: 0 });
  });
}
