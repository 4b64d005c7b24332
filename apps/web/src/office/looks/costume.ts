import type { Look } from '@out-of-order/protocol';
import type { Kit } from '../../stage/kit/kit.ts';
import { cos, range, SIDES, sin } from '../../stage/maths.ts';
import { mix, PALETTE } from '../../stage/palette.ts';
import { type FacePlan, onFace } from '../people/face.ts';
import type { Costume } from '../people/hero.ts';
import { HAIR_COLOURS, SHIRTS, SKIN_COLOURS } from './colours.ts';
import { OUTFITS } from './outfits.ts';

const FACES: Readonly<Record<Look['face'], Pick<FacePlan, 'mood' | 'glasses'>>> = {
  determined: { mood: 'determined' },
  delighted: { mood: 'delighted' },
  content: { mood: 'content' },
  worried: { mood: 'worried' },
  glasses: { mood: 'content', glasses: true },
  moustache: { mood: 'content' },
};

/** What a style adds to short hair. All of it hangs low, so that it shows under any hat. */
const LOCKS: Partial<Record<Look['hair'], (kit: Kit, colour: string) => void>> = {
  bob: (kit, colour) => curtain(kit, colour, 0.2),
  long: (kit, colour) => curtain(kit, colour, 0.36),
  pigtails(kit, colour) {
    for (const side of SIDES)
      kit.ball(0.14, colour, { at: [side * 0.5, -0.14, -0.08], scale: [0.9, 1.5, 0.9], roll: side * 0.6 });
  },
  curls(kit, colour) {
    for (const curl of range(7)) {
      const angle = (curl - 3) * 0.58;
      for (const height of [-0.14, 0.06])
        kit.ball(0.135, colour, { at: [sin(angle) * 0.38, height, -cos(angle) * 0.36 - 0.03] });
    }
  },
};

function curtain(kit: Kit, colour: string, length: number): void {
  for (const side of SIDES)
    kit.ball(length, colour, { at: [side * 0.35, 0.08 - length, -0.06], scale: [0.12 / length, 1.2, 0.2 / length] });
  kit.ball(length, colour, { at: [0, 0.06 - length, -0.26], scale: [0.36 / length, 1.2, 0.18 / length] });
}

function moustache(kit: Kit, colour: string): void {
  onFace(kit, 0, -0.3, () => {
    for (const side of SIDES)
      kit.ball(0.1, colour, { at: [side * 0.09, 0, 0], scale: [1.1, 0.45, 0.45], roll: -side * 0.2 });
  });
}

export function costumeOf(look: Look): Costume {
  const skin = SKIN_COLOURS[look.skin];
  const hair = HAIR_COLOURS[look.hairColour];
  const { hat, body } = OUTFITS[look.outfit];
  return (kit, colour) => ({
    ...FACES[look.face],
    skin,
    hair: look.hair === 'bald' ? skin : hair,
    hairstyle: look.hair === 'ponytail' ? 'ponytail' : 'short',
    shirt: SHIRTS[look.outfit],
    outfit: () => body(kit, colour),
    hat() {
      LOCKS[look.hair]?.(kit, hair);
      if (look.face === 'moustache') moustache(kit, mix(hair, PALETTE.ink, 0.2));
      hat(kit, colour);
    },
  });
}
