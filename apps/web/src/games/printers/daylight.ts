import { seconds } from '@out-of-order/engine';
import type { PrintersState } from '@out-of-order/games/printers';
import { cycle } from '../../stage/maths.ts';
import { mix, PALETTE } from '../../stage/palette.ts';
import { underWave } from './mechanics/waves.tsx';

/** The colour of the light every 50 s. It multiplies the scenery and the sky. */
const LIGHTS: readonly [string, ...string[]] = ['#fff4e8', PALETTE.white, '#ffd4cc', '#d0a8d0', '#969ce0'];
/** The light moves in steps of this many, each too small to see. */
const STEPS_PER_SHADE = 30;

export function daylightOf(state: PrintersState): string {
  return underWave(timeOfDay(state), state);
}

/** The day passes in an office that has a timetable of happenings. */
function timeOfDay({ happening, step }: PrintersState): string {
  if (!happening) return PALETTE.white;
  const hour = Math.min((step - (step % STEPS_PER_SHADE)) / seconds(50), LIGHTS.length - 1);
  return mix(cycle(LIGHTS, Math.floor(hour)), cycle(LIGHTS, Math.ceil(hour)), hour % 1);
}
