// The Studio's meeting room is a ball pit, and the Creative Director is always in it.
import type { Kit } from '../../../stage/kit/kit.ts';
import { cycle, PI, range, SIDES, scatter, sin } from '../../../stage/maths.ts';
import { mix, PALETTE, SKIN } from '../../../stage/palette.ts';
import type { Atmosphere } from '../../atmosphere.ts';
import { type PersonPart, person } from '../../people/person.ts';
import type { Furniture, Site } from '../decor.ts';
import { piecesOf } from '../room.ts';
import { CORAL, MINT, PAINTS } from './colours.ts';
import { IN_A_MEETING } from './pictures.ts';

const RIM = 0.4;
const BALL = 0.14;
const CORNER = 0.55;

export const BALL_PIT: Furniture = {
  build(kit, { width, depth }) {
    kit.footprint([width, depth], 0.8);
    kit.box([width - 0.1, RIM, depth - 0.1], MINT, { corner: CORNER });
    rim(kit, width / 2 - 0.16, depth / 2 - 0.16);
    const [across, deep] = [Math.floor((width - 0.5) / (2 * BALL)), Math.floor((depth - 0.5) / (2 * BALL))];
    for (const ball of range(across * deep)) {
      const x = ((ball % across) - (across - 1) / 2) * 2 * BALL + scatter(ball, -0.06, 0.06);
      const z = (Math.floor(ball / across) - (deep - 1) / 2) * 2 * BALL + scatter(ball + 0.3, -0.06, 0.06);
      const paint = mix(cycle(PAINTS, Math.floor(scatter(ball + 0.6, 0, 50))), PALETTE.white, 0.25);
      kit.ball(BALL + 0.01, paint, { at: [x, RIM + scatter(ball + 0.9, 0, 0.12), z], sides: 7, even: true });
    }
    kit.group({ at: [width / 2 - 0.5, RIM + 0.1, depth / 2 - 0.5], yaw: PI / 3, pitch: -0.45 }, () => {
      kit.box([1.5, 0.42, 0.05], PALETTE.white, { even: true });
      kit.sign([1.44, 0.38], IN_A_MEETING, { at: [0, 0.21, 0.03] });
    });
  },
};

function rim(kit: Kit, halfWidth: number, halfDepth: number): void {
  const bend = CORNER - 0.1;
  const [x, z] = [halfWidth - bend, halfDepth - bend];
  kit.group({ at: [0, RIM, 0], even: true }, () => {
    for (const side of SIDES) {
      kit.limb([-x, 0, side * halfDepth], [x, 0, side * halfDepth], 0.13, PALETTE.white);
      kit.limb([side * halfWidth, 0, -z], [side * halfWidth, 0, z], 0.13, PALETTE.white);
      for (const end of SIDES) {
        const yaw = Math.atan2(side, end) - PI / 4;
        kit.hoop(bend, 0.13, PALETTE.white, { at: [side * x, 0, end * z], yaw, pitch: PI / 2, arc: PI / 2, sides: 5 });
      }
    }
  });
}

/** He has no outline, since he is no part of play. */
function director(kit: Kit<PersonPart>): void {
  person(kit, {
    skin: SKIN.light,
    hair: '#d9d5d6',
    hairstyle: 'short',
    mood: 'content',
    glasses: true,
    shirt: PALETTE.slate,
    trousers: PALETTE.slate,
    ink: 0,
    hat() {
      kit.ball(0.4, CORAL, { at: [0.05, 0.32, -0.06], scale: [1, 0.38, 1], roll: -0.25, pitch: -0.25 });
      kit.ball(0.05, CORAL, { at: [0.09, 0.48, -0.1] });
    },
  });
}

/** He sinks slowly under the balls and comes up again, nodding at his own ideas. By night he has gone home. */
export function holdMeetings(atmosphere: Atmosphere, site: Site): (elapsed: number) => void {
  const directors = (site.isNight ? [] : piecesOf(site, '4')).map(({ area: [x, z, width, depth] }) => {
    const instance = atmosphere.spawn(director, { role: 'effect' });
    instance.root.position.set(x + width / 2 - 0.3, 0, z + depth / 2 - 0.3);
    instance.root.scale.setScalar(0.9);
    return instance;
  });
  let clock = 0;
  return (elapsed) => {
    const { isMotionReduced, yaw, lean } = atmosphere.diorama;
    if (!isMotionReduced) clock += elapsed;
    for (const instance of directors) {
      instance.root.position.y = -0.2 + sin(clock * 0.7) * 0.12;
      instance.root.rotation.set(-lean, yaw + sin(clock * 0.4) * 0.4, 0);
      instance.joint('head').rotation.x = sin(clock * 3) * 0.08;
      instance.joint('leftArm').rotation.z = 1.7 + sin(clock * 2.2) * 0.4;
    }
  };
}
