// What moves in Sales by day: callers in headsets, and a dancing tube.
import type { Kit } from '../../../stage/kit/kit.ts';
import { cycle, PI, range, SIDES, sin } from '../../../stage/maths.ts';
import { PALETTE, SKIN } from '../../../stage/palette.ts';
import type { Atmosphere } from '../../atmosphere.ts';
import { HEAD_RADIUS } from '../../people/face.ts';
import { type PersonPart, type PersonPlan, person } from '../../people/person.ts';
import type { Site } from '../decor.ts';
import { piecesOf } from '../room.ts';
import { SUIT } from './colours.ts';
import { CALL_DESKS, DANCER } from './furniture.ts';

/** Poses something at a time, in seconds. */
type Dance = (clock: number) => void;

function headset(kit: Kit): void {
  kit.hoop(HEAD_RADIUS + 0.07, 0.035, SUIT.midnight, { arc: PI });
  for (const side of SIDES) kit.ball(0.14, SUIT.midnight, { at: [side * 0.4, -0.02, 0], scale: [0.6, 1, 1] });
  kit.limb([0.42, -0.08, 0.05], [0.2, -0.24, 0.38], 0.022, SUIT.midnight);
  kit.ball(0.055, SUIT.coral, { at: [0.18, -0.24, 0.39] });
}

/** They have no ink outline, so that nobody takes them for an intern. */
function caller(looks: Pick<PersonPlan, 'skin' | 'hair' | 'hairstyle'>): (kit: Kit<PersonPart>) => void {
  return (kit) =>
    person(kit, {
      ...looks,
      ink: 0,
      mood: 'delighted',
      shirt: PALETTE.white,
      trousers: SUIT.navy,
      leftHand: { at: [0.5, 1.02, 0.2] },
      rightHand: { at: [-0.3, 0.8, 0.42] },
      outfit: () => kit.box([0.1, 0.3, 0.04], SUIT.coral, { at: [0, 0.6, 0.25] }),
      hat: () => headset(kit),
    });
}

const CALLERS = [
  caller({ skin: SKIN.light, hair: '#8a4428', hairstyle: 'quiff' }),
  caller({ skin: SKIN.brown, hair: '#33263c', hairstyle: 'bun' }),
] as const;

const JOINTS = 5;
const JOINT_HEIGHT = 0.34;
type TubePart = `joint${number}` | `arm${number}`;

function dancingTube(kit: Kit<TubePart>): void {
  const top = JOINTS * JOINT_HEIGHT;
  const grow = (joint: number): void => {
    const foot = joint * JOINT_HEIGHT;
    kit.part(`joint${joint}`, [0, foot, 0], () => {
      kit.cylinder(0.2, JOINT_HEIGHT, SUIT.money, { at: [0, foot, 0] });
      kit.ball(0.2, SUIT.money, { at: [0, foot, 0], sides: 10 });
      if (joint === JOINTS - 2) for (const side of SIDES) arm(side, foot + 0.1);
      if (joint < JOINTS - 1) grow(joint + 1);
      else head();
    });
  };
  const arm = (side: number, height: number): void =>
    kit.part(`arm${side}`, [side * 0.15, height, 0], () => {
      kit.limb([side * 0.15, height, 0], [side * 0.62, height + 0.1, 0], 0.075, SUIT.money);
      kit.ball(0.1, SUIT.brass, { at: [side * 0.68, height + 0.12, 0] });
    });
  const head = (): void => {
    for (const side of SIDES) {
      kit.ball(0.085, PALETTE.white, { at: [side * 0.09, top - 0.11, 0.16] });
      kit.ball(0.04, PALETTE.ink, { at: [side * 0.09, top - 0.1, 0.23] });
    }
    kit.disc(0.1, PALETTE.ink, { at: [0, top - 0.23, 0.205], arc: PI, roll: PI });
    for (const tuft of range(5))
      kit.limb([(tuft - 2) * 0.06, top, 0], [(tuft - 2) * 0.12, top + 0.22, 0], 0.04, SUIT.brass);
  };
  kit.group({ even: true }, () => grow(0));
}

function seatCallers(atmosphere: Atmosphere, site: Site): Dance[] {
  const booths = piecesOf(site, 'D', CALL_DESKS.largest)
    .filter(({ depth }) => depth === 2)
    .flatMap(({ area: [x, z], width }) => range(width).map((seat) => [x + seat + 0.5, z + 0.62] as const));
  return booths.map(([x, z], index) => {
    const model = atmosphere.spawn(cycle(CALLERS, index), { role: 'effect' });
    model.root.position.set(x, 0, z);
    model.root.scale.setScalar(0.76);
    return (clock) => {
      const time = clock + index * 2.3;
      model.root.rotation.y = atmosphere.diorama.yaw * 0.7 + sin(time * 0.7) * 0.3;
      model.joint('head').rotation.set(sin(time * 7) * 0.06, 0, sin(time * 1.9) * 0.12);
      model.joint('leftArm').rotation.z = sin(time * 4) * 0.35;
    };
  });
}

function inflateTubes(atmosphere: Atmosphere, site: Site): Dance[] {
  return piecesOf(site, DANCER, [1, 1]).map(({ area: [x, z] }) => {
    const model = atmosphere.spawn(dancingTube, { role: 'effect' });
    model.root.position.set(x + 0.5, 0.32, z + 0.5);
    return (clock) => {
      model.root.rotation.y = atmosphere.diorama.yaw;
      for (const joint of range(JOINTS))
        model.joint(`joint${joint}`).rotation.z = sin(clock * 3.4 - joint * 1.1) * (0.06 + joint * 0.07);
      for (const side of SIDES) model.joint(`arm${side}`).rotation.z = side * 0.4 + sin(clock * 5 + side) * 0.6;
    };
  });
}

export function startBustle(atmosphere: Atmosphere, site: Site): (elapsed: number) => void {
  const dances = site.isNight ? [] : [...seatCallers(atmosphere, site), ...inflateTubes(atmosphere, site)];
  let clock = 0;
  return (elapsed) => {
    if (!atmosphere.diorama.isMotionReduced) clock += elapsed;
    for (const dance of dances) dance(clock);
  };
}
