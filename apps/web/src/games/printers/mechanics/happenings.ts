import { type Happening, happenings } from '@out-of-order/games/printers';
import { arpeggio } from '../../../play/cues.ts';
import { sin } from '../../../stage/maths.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import type { Props } from '../scene/props.ts';
import { defineView } from './view.ts';

const WARNING: Sound = arpeggio([784, 659, 523], 0.16, 0.2);
const ALL_CLEAR: Sound = arpeggio([523, 784], 0.12, 0.1);

/** Each kind's own view draws it, and sounds its beginning. */
export const happeningsView = defineView(happenings, {
  createActor: (_shown, { props }) => ({ on: { 'happening-began': () => props.diorama.shake(0.05) } }),
  sounds: (_state, play) => ({ 'happening-announced': () => play(WARNING), 'happening-ended': () => play(ALL_CLEAR) }),
});

/** Whether a kind is announced or under way. */
export function isDue({ status, kind }: Happening, { name }: { readonly name: string }): boolean {
  return status !== 'quiet' && kind === name;
}

/** The tilt of a clock or a bell, which sways while its happening is announced and rattles once it has begun. */
export function rattleOf({ status }: Happening, { clock, diorama }: Props): number {
  return sin(clock * (status === 'under-way' && !diorama.isMotionReduced ? 26 : 5)) * 0.25;
}
