import { effectsVolume, musicVolume, muted, quality } from './preferences.ts';
import { wantsCalm } from './stage/motion.ts';

// The few things of which a tab has exactly one.

import { effect } from '@preact/signals';
import { submitRun } from './online/account.ts';
import { Outbox } from './online/outbox.ts';
import { identity, vault } from './player-memory.ts';
import { Speaker } from './stage/sound/speaker.ts';
import { Stage } from './stage/stage.ts';

const stageHost = Object.assign(document.createElement('div'), { id: 'stage' });
document.body.prepend(stageHost);

export const stage = new Stage(stageHost, () => quality.value);
export const speaker = new Speaker();
export const outbox = new Outbox(vault, submitRun, () => identity.refresh() !== undefined);

effect(() => {
  speaker.muted = muted.value;
  speaker.volumes = { music: musicVolume.value, effects: effectsVolume.value };
});

effect(() => void document.documentElement.toggleAttribute('data-calm', wantsCalm()));
