import { isMotionReduced } from '../stage/motion.ts';
import { effectsVolume, musicVolume, muted, quality } from '../storage/preferences.ts';

// The few things of which a tab has exactly one.

import { effect } from '@preact/signals';
import { submitRun } from '../online/account.ts';
import { Outbox } from '../online/outbox.ts';
import { Speaker } from '../stage/sound/speaker.ts';
import { Stage } from '../stage/stage.ts';
import { identity, storage } from '../storage/player-memory.ts';

const stageHost = Object.assign(document.createElement('div'), { id: 'stage' });
document.body.prepend(stageHost);

export const stage = new Stage(stageHost, () => quality.value);
export const speaker = new Speaker();
export const outbox = new Outbox(storage, submitRun, () => identity.refresh() !== undefined);

effect(() => {
  speaker.muted = muted.value;
  speaker.volumes = { music: musicVolume.value, effects: effectsVolume.value };
});

effect(() => void document.documentElement.toggleAttribute('data-reduced-motion', isMotionReduced()));
