import { type PersonPart, person } from '../../../office/people/person.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { DEEP_VIOLET } from '../models/rings.ts';

/** An intern in nothing but toner. It is squashed flat when it is posed. */
export function copiedIntern(kit: Kit<PersonPart>): void {
  person(kit, {
    skin: '#d9c4f6',
    hair: DEEP_VIOLET,
    hairstyle: 'short',
    mood: 'reckless',
    shirt: '#c878f5',
    trousers: DEEP_VIOLET,
    shoes: DEEP_VIOLET,
  });
}

/** The sheet that a copy lies on until it peels itself off. */
export function copySheet(kit: Kit): void {
  kit.group({ pitch: -PI / 2, at: [0, 0.02, 0], glow: true }, () => {
    kit.panel([1.3, 1.75], DEEP_VIOLET);
    kit.panel([1.16, 1.61], PALETTE.white, { at: [0, 0, 0.01] });
  });
}
