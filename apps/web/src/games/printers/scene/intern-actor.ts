import type { Intern } from '@out-of-order/games/printers';
import { Gait } from '../../../office/people/gait.ts';
import type { PersonPart } from '../../../office/people/person.ts';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Instance } from '../../../stage/instance.ts';
import { jiggle, occurrences, popIn } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { InternLook } from '../models/interns.ts';
import { HoveringSticker } from './hovering-sticker.ts';
import { CAMERA_YAW, PERSON_SIZE, Track } from './placement.ts';
import type { Props } from './props.ts';

export class InternActor {
  readonly track: Track;
  readonly #intern: Intern;
  readonly #instance: Instance<PersonPart>;
  readonly #look: InternLook;
  readonly #props: Props;
  readonly #gait: Gait;
  readonly #shadow: Instance;
  readonly #ring: Instance;
  readonly #mark: Instance;
  readonly #sticker: HoveringSticker;
  #sinceChange = 1;
  #sinceBounce = Infinity;

  constructor(intern: Intern, instance: Instance<PersonPart>, look: InternLook, props: Props) {
    this.track = new Track(intern);
    this.#intern = intern;
    this.#instance = instance;
    this.#look = look;
    this.#props = props;
    this.#gait = Object.assign(new Gait(instance, CAMERA_YAW), { armSwing: look.armSwing });
    this.#shadow = props.shadows.add();
    this.#ring = props.rings.add();
    this.#mark = props.dashedRings.add();
    this.#sticker = new HoveringSticker(props);
    this.#shadow.root.scale.setScalar(0.55);
    this.#ring.root.scale.setScalar(0.4);
    for (const { root } of [this.#ring, this.#mark]) root.tint.set(PALETTE.violet);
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

  burst(): void {
    const { x, z } = this.track;
    this.#props.puffs.emit(SPRAYS.poof, 10, x, 0.7, z);
    this.#props.paper.emit(SPRAYS.paperBurst, 18, x, 0.9, z);
  }

  update(blend: number, elapsed: number): void {
    const { track } = this;
    const { status } = this.#intern;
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
    const { puffs, paper } = this.#props;
    this.#instance.root.stretch(-jiggle(this.#sinceBounce) * 0.25, PERSON_SIZE * popIn(this.#sinceChange * 5));
    if (!this.#gait.update(velocityX, velocityZ, elapsed)) return;
    puffs.emit(SPRAYS.footDust, 1, x - velocityX * 0.08, 0.1, z - velocityZ * 0.08);
    if (this.#look.spills === 'coffee') puffs.emit(SPRAYS.coffeeDrop, 1, x, 1, z);
    else paper.emit(SPRAYS.strayPage, occurrences(0.35, 1), x, 1.6, z);
  }
}
