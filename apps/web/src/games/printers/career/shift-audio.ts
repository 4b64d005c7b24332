import type { PrintersState } from '@out-of-order/games/printers';
import { arpeggio } from '../../../play/cues.ts';
import { StarChime } from '../../../play/star-chime.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { PrintersAudio } from '../audio/audio.ts';
import { hasOverflowed, isClosing, type LevelOf, starsEarned } from './shift-level.ts';

/** The works whistle, and a skip out of the door. */
const CLOCKED_OUT: Sound = [
  { wave: 'triangle', pitch: 1175, slideTo: 1245, length: 0.5, volume: 0.14, attack: 0.05 },
  { wave: 'triangle', pitch: 1480, slideTo: 1568, length: 0.5, volume: 0.1, attack: 0.05 },
  ...[...arpeggio([523, 659, 784, 880, 784, 1047], 0.12, 0.22), ...arpeggio([262, 349, 392], 0.3, 0.18)].map(
    (tone) => ({ ...tone, delay: 0.55 + (tone.delay ?? 0) }),
  ),
];
const WALKED_OUT: Sound = arpeggio([523, 392], 0.14, 0.2);

export class ShiftAudio extends PrintersAudio {
  readonly #levelOf: LevelOf;
  readonly #chime: StarChime;

  constructor(levelOf: LevelOf, ...parts: ConstructorParameters<typeof PrintersAudio>) {
    super(...parts);
    this.#levelOf = levelOf;
    this.#chime = new StarChime(parts[0]);
  }

  override update(state: PrintersState): void {
    super.update(state);
    this.#chime.follow(starsEarned(this.#levelOf(state), state));
  }

  protected override isRushed(state: PrintersState): boolean {
    return super.isRushed(state) || isClosing(state);
  }

  protected override endingOf(state: PrintersState): Sound {
    if (hasOverflowed(state)) return super.endingOf(state);
    return state.hasEnded ? CLOCKED_OUT : WALKED_OUT;
  }
}
