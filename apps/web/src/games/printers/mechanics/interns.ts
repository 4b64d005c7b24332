import { type Intern, interns, type Point } from '@out-of-order/games/printers';
import { Gait } from '../../../office/people/gait.ts';
import { SPRAYS } from '../../../office/sprays.ts';
import { eachOf } from '../../../play/mechanic-view.ts';
import type { Instance } from '../../../stage/instance.ts';
import { cycle, jiggle, occurrences, popIn, range } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { INTERN_LOOKS, type InternLook, type InternPart } from '../models/interns.ts';
import { enemyRing } from '../models/rings.ts';
import { over, PERSON_SIZE, Track } from '../scene/placement.ts';
import { HoveringSticker } from '../scene/popups.ts';
import type { Props } from '../scene/props.ts';
import { defineView } from './view.ts';

const ANNOUNCEMENT: Sound = [{ wave: 'sine', pitch: 420, slideTo: 760, length: 0.4, volume: 0.14, attack: 0.2 }];
const ARRIVAL: Sound = [
  { wave: 'sine', pitch: 260, slideTo: 820, length: 0.09, volume: 0.2 },
  { wave: 'noise', pitch: 1400, length: 0.1, volume: 0.11 },
];
const BOUNCE: Sound = [{ wave: 'sine', pitch: 210, slideTo: 130, length: 0.06, volume: 0.06 }];
// A thud, a flurry of paper, and a dizzy slide down.
const COLLISION: Sound = [
  { wave: 'sine', pitch: 170, slideTo: 50, length: 0.2, volume: 0.7 },
  ...range(5).map(
    (flap): Tone => ({
      wave: 'noise',
      pitch: 5200 - flap * 600,
      delay: flap * 0.055,
      length: 0.08,
      volume: 0.3 - flap * 0.04,
    }),
  ),
  { wave: 'triangle', pitch: 700, slideTo: 230, delay: 0.08, length: 0.55, volume: 0.2 },
];

export const internsView = defineView(interns, {
  createActor(shown, { props, heroes }) {
    const actors = eachOf(shown, (state) => state.interns).map(
      (intern, index) => new InternActor(intern, cycle(INTERN_LOOKS, index), props),
    );
    return {
      on: {
        'intern-announced': (intern) => actors[intern]?.announce(),
        'intern-arrived': (intern) => actors[intern]?.arrive(),
        'intern-bounced': (intern) => actors[intern]?.bounce(),
        'intern-collided'(intern, seat) {
          burstIntern(props, shown.state.interns[intern]);
          heroes[seat]?.getHit();
        },
      },
      remember() {
        for (const { track } of actors) track.remember();
      },
      update(blend, elapsed) {
        for (const actor of actors) actor.update(blend, elapsed);
      },
    };
  },

  sounds: (state, play) => ({
    'intern-announced': (intern) => play(ANNOUNCEMENT, state.interns[intern]),
    'intern-arrived': (intern) => play(ARRIVAL, state.interns[intern]),
    'intern-bounced': (intern) => play(BOUNCE, state.interns[intern]),
    'intern-collided': (intern) => play(COLLISION, state.interns[intern]),
  }),
});

/** An intern vanishes in a cloud of paper. */
export function burstIntern({ puffs, paper }: Props, intern: Readonly<Point> | undefined): void {
  if (!intern) return;
  puffs.emit(SPRAYS.poof, 10, ...over(intern, 0.7));
  paper.emit(SPRAYS.paperBurst, 18, ...over(intern, 0.9));
}

class InternActor {
  readonly track: Track;
  readonly #intern: () => Intern;
  readonly #instance: Instance<InternPart>;
  readonly #look: InternLook;
  readonly #props: Props;
  readonly #gait: Gait;
  readonly #shadow: Instance;
  readonly #ring: Instance;
  readonly #mark: Instance;
  readonly #sticker: HoveringSticker;
  #sinceChange = 1;
  #sinceBounce = Infinity;

  constructor(intern: () => Intern, look: InternLook, props: Props) {
    const instance = props.spawn(look.model, { role: 'actor' });
    this.track = new Track(intern);
    this.#intern = intern;
    this.#instance = instance;
    this.#look = look;
    this.#props = props;
    this.#gait = Object.assign(new Gait(instance, props.diorama.yaw), { armSwing: look.armSwing });
    this.#shadow = props.shadows.add();
    this.#ring = props.mark(enemyRing);
    this.#mark = props.dashedRing(PALETTE.violet);
    this.#sticker = new HoveringSticker(props);
    this.#shadow.root.scale.setScalar(0.55);
    this.#ring.root.scale.setScalar(0.66);
  }

  announce(): void {
    this.#sinceChange = 0;
    this.track.remember();
  }

  arrive(): void {
    this.#sinceChange = 0;
    this.#props.puffs.emit(SPRAYS.poof, 7, this.track.x, 0.3, this.track.z);
  }

  bounce(): void {
    this.#sinceBounce = 0;
    this.#props.puffs.emit(SPRAYS.bump, 2, this.track.x, 0.5, this.track.z);
  }

  update(blend: number, elapsed: number): void {
    const { track } = this;
    const { status } = this.#intern();
    track.update(blend);
    this.#sinceChange += elapsed;
    this.#sinceBounce += elapsed;
    for (const { root } of [this.#instance, this.#shadow, this.#ring, this.#mark]) {
      root.position.set(track.x, 0, track.z);
      root.visible = status === (root === this.#mark.root ? 'marked' : 'running');
    }
    this.#mark.root.rotation.y = -this.#sinceChange * 3;
    this.#mark.root.scale.setScalar(popIn(this.#sinceChange * 5) * Math.max(0.45, 0.8 - this.#sinceChange * 0.35));
    this.#sticker.update(status === 'marked' ? 'incoming' : undefined, track.x, 0.85, track.z, elapsed, 0.85);
    if (status === 'running') this.#run(elapsed);
  }

  #run(elapsed: number): void {
    const { x, z, velocityX, velocityZ } = this.track;
    const { puffs, paper, diorama } = this.#props;
    this.#instance.root.stretch(-jiggle(this.#sinceBounce) * 0.25, PERSON_SIZE * popIn(this.#sinceChange * 5));
    this.#instance.joint('propeller').rotation.y = diorama.isMotionReduced ? 0 : this.#sinceChange * 11;
    this.#gait.cameraYaw = diorama.yaw;
    if (!this.#gait.update(velocityX, velocityZ, elapsed)) return;
    puffs.emit(SPRAYS.footDust, 1, x - velocityX * 0.08, 0.1, z - velocityZ * 0.08);
    if (this.#look.spills === 'coffee') puffs.emit(SPRAYS.coffeeDrop, 1, x, 1, z);
    else paper.emit(SPRAYS.strayPage, occurrences(0.35, 1), x, 1.6, z);
  }
}
