// The board. They have no outline, and sit behind their table, so that nobody takes them for part of the game.
import type { Kit } from '../../../stage/kit/kit.ts';
import { cycle, PI, popIn, sin, type Vec3 } from '../../../stage/maths.ts';
import { PALETTE, SKIN } from '../../../stage/palette.ts';
import type { Atmosphere } from '../../atmosphere.ts';
import { type PersonPart, type PersonPlan, person } from '../../people/person.ts';
import { BRASS } from './colours.ts';

export interface Seat {
  readonly at: Vec3;
  readonly yaw: number;
}

const SIZE = 0.78;
/** In seconds. They vote on something this often, in turn. */
const VOTES_EVERY = 7;

const director = (looks: Pick<PersonPlan, 'skin' | 'hair' | 'hairstyle' | 'glasses'>) => (kit: Kit<PersonPart>) =>
  person(kit, {
    ...looks,
    ink: 0,
    mood: 'content',
    shirt: PALETTE.slate,
    trousers: PALETTE.slate,
    shoes: PALETTE.ink,
    outfit: () => kit.box([0.1, 0.3, 0.04], BRASS, { at: [0, 0.6, 0.25] }),
  });

const SLEEPER = director({ skin: SKIN.light, hair: '#e9e4ea', hairstyle: 'short' });
const VOTER = director({ skin: SKIN.brown, hair: '#d9d5d6', hairstyle: 'bun', glasses: true });

/** Whatever happens in the room, every other one sleeps, and the rest vote for it. */
export function seatDirectors(atmosphere: Atmosphere, seats: readonly Seat[]): (elapsed: number) => void {
  const board = seats.map(({ at, yaw }, index) => {
    const model = cycle([VOTER, SLEEPER], index);
    const instance = atmosphere.spawn(model, { role: 'effect' });
    instance.root.position.set(...at);
    instance.root.rotation.y = yaw;
    instance.root.scale.setScalar(SIZE);
    for (const leg of ['leftLeg', 'rightLeg'] as const) instance.joint(leg).rotation.x = -PI / 2;
    return { instance, yaw, isAsleep: model === SLEEPER };
  });
  let clock = 0;
  return (elapsed) => {
    const { isMotionReduced, yaw: cameraYaw, lean } = atmosphere.diorama;
    if (!isMotionReduced) clock += elapsed;
    board.forEach(({ instance, yaw, isAsleep }, index) => {
      const breath = sin(clock * 1.6 + index);
      const sinceVote = (clock + index * 1.3) % VOTES_EVERY;
      const raised = isAsleep ? 0 : popIn(Math.min(sinceVote, 2.5 - sinceVote) * 4);
      instance.joint('body').stretch(breath * 0.03);
      instance.joint('head').rotation.set(-lean, (cameraYaw - yaw) * 0.7, isAsleep ? 0.35 + breath * 0.08 : 0);
      instance.joint('eyes').scale.y = isAsleep ? 0.12 : 1;
      instance.joint('leftArm').rotation.z = raised * 2.2;
    });
  };
}
