import type { Reactions } from '@out-of-order/engine';
import { type AnyColleague, type ColleagueEvents, colleagues } from '@out-of-order/games/printers';
import { Gait } from '../../../office/people/gait.ts';
import type { PersonPart } from '../../../office/people/person.ts';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Instance } from '../../../stage/instance.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { popIn, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { enemyRing } from '../models/rings.ts';
import type { Sticker } from '../models/stickers.ts';
import { PERSON_SIZE, Track } from '../scene/placement.ts';
import { HoveringSticker } from '../scene/popups.ts';
import type { Props } from '../scene/props.ts';
import { defineView } from './view.ts';

const ARRIVAL: Sound = [{ wave: 'sine', pitch: 180, slideTo: 560, length: 0.12, volume: 0.25 }];
const EXIT: Sound = [{ wave: 'noise', pitch: 1500, slideTo: 500, length: 0.14, volume: 0.21 }];

/** Each kind's own view draws it with a `ColleagueActor`, and sounds its announcement. */
export const colleaguesView = defineView(colleagues, {
  sounds: (state, play) => ({
    'colleague-arrived': (colleague) => play(ARRIVAL, state.colleagues[colleague]),
    'colleague-left': (colleague) => play(EXIT, state.colleagues[colleague]),
  }),
});

export interface ColleagueLook {
  model(kit: Kit<PersonPart>): void;
  /** It has no legs to swing, and is seen waiting at its mark. */
  readonly rolls?: boolean;
  /** The height of its sticker. */
  readonly height?: number;
}

/** A colleague's body, with the mark that warns of their coming. */
export class ColleagueActor {
  readonly track: Track;
  readonly body: Instance<PersonPart>;
  readonly #colleague: () => AnyColleague;
  readonly #look: ColleagueLook;
  readonly #gait: Gait | undefined;
  readonly #props: Props;
  readonly #ring: Instance;
  readonly #mark: Instance;
  readonly #sticker: HoveringSticker;
  #sinceChange = 1;

  constructor(colleague: () => AnyColleague, look: ColleagueLook, props: Props) {
    this.track = new Track(colleague);
    this.body = props.spawn(look.model, { role: 'actor' });
    this.#colleague = colleague;
    this.#look = look;
    this.#props = props;
    this.#gait = look.rolls ? undefined : Object.assign(new Gait(this.body, props.diorama.yaw), { armSwing: 0.2 });
    this.#ring = props.mark(enemyRing);
    this.#mark = props.dashedRing(PALETTE.violet);
    this.#mark.root.scale.setScalar(0.75);
    this.#sticker = new HoveringSticker(props);
  }

  /** `all` gives the state's colleagues, whose events name them by their place in it. */
  reactions(all: () => readonly AnyColleague[]): Reactions<ColleagueEvents> {
    const { track } = this;
    const { puffs, paper } = this.#props;
    const ifOwn =
      (react: () => void) =>
      (index: number): void => {
        if (all()[index] === this.#colleague()) react();
      };
    return {
      'colleague-announced': ifOwn(() => {
        this.#sinceChange = 0;
        track.remember();
      }),
      'colleague-arrived': ifOwn(() => {
        if (!this.#look.rolls) this.#sinceChange = 0;
        puffs.emit(SPRAYS.poof, 8, track.x, 0.3, track.z);
      }),
      'colleague-left': ifOwn(() => {
        puffs.emit(SPRAYS.poof, 8, track.x, 0.6, track.z);
        paper.emit(SPRAYS.paperBurst, 14, track.x, 1, track.z);
      }),
    };
  }

  /** `sticker` tells what they are up to, once they have come in. */
  update(blend: number, elapsed: number, sticker?: Sticker): void {
    const { track } = this;
    const { status, isKeen: isChasing } = this.#colleague();
    const { rolls = false, height = 2.3 } = this.#look;
    const { root } = this.body;
    track.update(blend);
    this.#sinceChange += elapsed;
    for (const instance of [this.body, this.#ring, this.#mark]) instance.root.position.set(track.x, 0, track.z);
    root.visible = status === 'running' || (status === 'marked' && rolls);
    root.stretch(0, PERSON_SIZE * popIn(this.#sinceChange * 5));
    if (this.#gait) this.#gait.cameraYaw = this.#props.diorama.yaw;
    this.#gait?.update(track.velocityX, track.velocityZ, elapsed);
    this.#ring.root.visible = root.visible;
    this.#ring.root.scale.setScalar(isChasing ? 0.85 + sin(this.#sinceChange * 9) * 0.08 : 0.7);
    this.#mark.root.visible = status === 'marked';
    this.#mark.root.rotation.y = -this.#sinceChange * 3;
    const kind = status === 'marked' ? 'incoming' : status === 'running' ? sticker : undefined;
    this.#sticker.update(kind, track.x, root.visible ? height : 0.85, track.z, elapsed, 0.9);
  }
}
