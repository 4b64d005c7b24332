import { STEPS_PER_SECOND } from '@out-of-order/engine';
import { type Copy, copiedInterns, type Point, TILE } from '@out-of-order/games/printers';
import { Vector3 } from 'three';
import { Gait } from '../../../office/people/gait.ts';
import type { PersonPart } from '../../../office/people/person.ts';
import { beeps } from '../../../play/cues.ts';
import { eachOf } from '../../../play/mechanic-view.ts';
import type { Instance, Joint } from '../../../stage/instance.ts';
import { approach, clamp, cos, PI, popIn, sin, TAU } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { COPIER_YAW } from '../copier/copier-actor.ts';
import { copiedIntern, copySheet } from '../copier/copy.ts';
import { goalOf } from '../copier/goal.ts';
import { feeder } from '../copier/marks.ts';
import { words } from '../copier/words.ts';
import { enemyRing } from '../models/rings.ts';
import { over, PERSON_SIZE, Track } from '../scene/placement.ts';
import type { Props } from '../scene/props.ts';
import { burstIntern } from './interns.ts';
import { defineView } from './view.ts';

// The scanner goes there and back.
const COPY_WARNING: Sound = [
  { wave: 'sawtooth', pitch: 880, slideTo: 1760, length: 0.35, volume: 0.14, attack: 0.2 },
  { wave: 'sawtooth', pitch: 1760, slideTo: 880, delay: 0.35, length: 0.35, volume: 0.14, attack: 0.05 },
];
const SLAP: Sound = [{ wave: 'noise', pitch: 2200, slideTo: 900, length: 0.09, volume: 0.4 }];
const PEEL: Sound = [
  { wave: 'noise', pitch: 1500, slideTo: 6000, length: 0.22, volume: 0.3, attack: 0.12 },
  ...beeps('square', [988, 1175, 988], 0.07, 0.08),
];
const GULP: Sound = [
  { wave: 'noise', pitch: 900, slideTo: 5000, length: 0.25, volume: 0.3, attack: 0.18 },
  { wave: 'sine', pitch: 520, slideTo: 130, delay: 0.25, length: 0.2, volume: 0.45 },
];

export const copiedInternsView = defineView(copiedInterns, {
  createActor(shown, { props }) {
    const { copier, rules } = shown.state;
    const zone = props.spawn(feeder, { role: 'decal', staysOnFloor: true });
    const actors = eachOf(shown, ({ copies }) => copies).map((copy) => new CopyActor(copy, copier.mouth, props));
    zone.root.position.set(...over(copier.mouth, 0));
    zone.root.rotation.y = COPIER_YAW;
    let size = 0;
    return {
      on: {
        'copy-swallowed': (copy) => actors[copy]?.getSwallowed(),
        'copy-crumpled': (copy) => burstIntern(props, shown.state.copies[copy]),
      },
      remember() {
        for (const { track } of actors) track.remember();
      },
      update(blend, elapsed) {
        const isFeeding = goalOf(shown.state) === 'lead';
        const inwards = props.diorama.isMotionReduced ? 0 : props.clock % 1;
        size = approach(size, isFeeding ? rules.copies.feederRadius / TILE : 0, 10, elapsed);
        zone.root.scale.setScalar(size);
        zone.joint('arrows').scale.setScalar(1 - 0.5 * inwards);
        zone.joint('arrows').opacity = 1 - inwards ** 3;
        for (const actor of actors) actor.update(rules.copies, blend, elapsed);
      },
    };
  },

  sounds: ({ copies, copier }, play) => ({
    'copies-thrown': () => play(COPY_WARNING, copier.mouth),
    'copy-landed': (copy) => play(SLAP, copies[copy]),
    'copy-woke': (copy) => play(PEEL, copies[copy]),
    'copy-swallowed': () => play(GULP, copier.mouth),
  }),

  card: {
    words: () => words.cards.copies,
    Picture: () => (
      <>
        <path d="M17 3h26v34H17z" fill={PALETTE.steel} />
        <path d="M6 10h27v35H6z" fill={PALETTE.white} />
        <path d="M11 41a8.5 9 0 0 1 17 0zM19.5 17a6 6 0 1 0 .1 0z" fill={PALETTE.violet} />
      </>
    ),
  },
});

const SWALLOW_SECONDS = 0.35;
const MOUTH_HEIGHT = 2;
/** As a share of a person's depth. */
const THINNESS = 0.3;
/** From the feet of a copy that lies flat to the middle of its sheet. */
const HALF_HEIGHT = 0.68;

class CopyActor {
  readonly track: Track;
  readonly #copy: () => Copy;
  readonly #props: Props;
  readonly #mouth: Vector3;
  readonly #body: Instance<PersonPart>;
  readonly #gait: Gait;
  readonly #sheet: Joint;
  readonly #reach: Joint;
  readonly #ring: Joint;
  #sinceSwallowed = Infinity;

  constructor(copy: () => Copy, mouth: Readonly<Point>, props: Props) {
    this.track = new Track(copy);
    this.#copy = copy;
    this.#props = props;
    this.#mouth = new Vector3(...over(mouth, MOUTH_HEIGHT));
    this.#body = props.spawn(copiedIntern, { role: 'effect' });
    this.#gait = new Gait(this.#body, props.diorama.yaw);
    this.#sheet = props.spawn(copySheet, { role: 'effect' }).root;
    this.#reach = props.dashedRing('#e3a6ff').root;
    this.#ring = props.mark(enemyRing).root;
    this.#ring.scale.setScalar(0.66);
  }

  getSwallowed(): void {
    this.#sinceSwallowed = 0;
  }

  update(figures: { markedFor: number; wakesWithin: number; stirsFor: number }, blend: number, elapsed: number): void {
    const { status, timer, chases } = this.#copy();
    const { track } = this;
    const { root } = this.#body;
    const { clock, diorama } = this.#props;
    const isFlat = status !== 'away' && chases === undefined;
    this.#sinceSwallowed += elapsed;
    const sucked = this.#sinceSwallowed / SWALLOW_SECONDS;
    const risen = isFlat ? 0 : popIn((figures.stirsFor - timer) / (0.4 * STEPS_PER_SECOND));
    track.update(isFlat ? 1 : blend);
    for (const { position } of [root, this.#sheet, this.#reach, this.#ring]) position.set(track.x, 0, track.z);
    root.visible = status !== 'away' || sucked < 1;
    this.#sheet.visible = isFlat || (status !== 'away' && timer > 0);
    this.#reach.visible = isFlat;
    this.#ring.visible = chases !== undefined;

    this.#gait.update(isFlat ? 0 : track.velocityX, isFlat ? 0 : track.velocityZ, elapsed);
    // Being a picture, it always shows its face.
    root.rotation.set(-(1 - risen) * (PI / 2) - risen * diorama.lean, diorama.yaw, risen * sin(clock * 11) * 0.14);
    root.position.x += (1 - risen) * HALF_HEIGHT * sin(diorama.yaw);
    root.position.z += (1 - risen) * HALF_HEIGHT * cos(diorama.yaw);
    root.position.y += (1 - risen) * 0.2;
    root.scale.set(1, 1, THINNESS).multiplyScalar(PERSON_SIZE * (0.88 + 0.24 * risen));
    this.#sheet.rotation.y = diorama.yaw;

    const thrown = status === 'marked' ? 1 - timer / figures.markedFor : 1;
    this.#reach.scale.setScalar((figures.wakesWithin / TILE) * popIn(thrown * 3));
    this.#reach.rotation.y = clock * 0.4;
    this.#reach.opacity = 0.6;
    if (status === 'marked') for (const joint of [root, this.#sheet]) this.#fly(joint, 1 - thrown, 2.5);
    if (status !== 'away') return;
    this.#fly(root, clamp(sucked), 0.5);
    root.rotation.z = sucked * TAU;
    root.scale.multiplyScalar(1 - 0.6 * clamp(sucked));
  }

  /** Moves something a share of the way from where it is to the copier's mouth, along an arc. */
  #fly({ position }: Joint, share: number, arc: number): void {
    position.lerp(this.#mouth, share);
    position.y += sin(share * PI) * arc;
  }
}
