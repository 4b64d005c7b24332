import { reportWriter } from '@out-of-order/games/printers';
import { arpeggio, beeps } from '../../../play/cues.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { ladenWriter } from '../models/colleagues.ts';
import { over } from '../scene/placement.ts';
import { HoveringSticker } from '../scene/popups.ts';
import { words } from '../words.ts';
import { ColleagueActor, colleaguesView } from './colleagues.ts';
import { defineView } from './view.ts';

const TYPEWRITER: Sound = [
  ...beeps('noise', [3000, 3600, 2800, 3400], 0.08, 0.3),
  { wave: 'sine', pitch: 2349, delay: 0.36, length: 0.3, volume: 0.14 },
];
const RELIEF: Sound = arpeggio([784, 1175], 0.07, 0.2);
const CRUNCH: Sound = beeps('noise', [900, 700, 500], 0.07, 0.5);

export const reportWriterView = defineView(reportWriter, {
  needs: [colleaguesView],

  createActor(shown, { props, heroes }) {
    const actor = new ColleagueActor(() => shown.state.writer, { model: ladenWriter, height: 3.1 }, props);
    const ring = props.dashedRing(PALETTE.violet).root;
    const sticker = new HoveringSticker(props);
    ring.scale.setScalar(1.2);
    return {
      on: {
        ...actor.reactions(() => shown.state.colleagues),
        'writer-stopped': (_colleague, seat) => heroes[seat]?.glint(12),
      },
      remember: () => actor.track.remember(),
      update(blend, elapsed) {
        const { writer, printers } = shown.state;
        const target = writer.status === 'running' ? printers[writer.printer] : undefined;
        actor.update(blend, elapsed, 'report');
        ring.visible = target !== undefined;
        ring.rotation.y = -props.clock * 3;
        if (target) ring.position.set(...over(target, 0));
        sticker.update(
          target?.status === 'working' ? 'report' : undefined,
          ring.position.x,
          2.1,
          ring.position.z,
          elapsed,
        );
      },
    };
  },

  sounds: ({ colleagues, writer }, play) => ({
    'colleague-announced': (colleague) => colleagues[colleague] === writer && play(TYPEWRITER, writer),
    'writer-stopped': () => play(RELIEF, writer),
    'printer-jammed': () => play(CRUNCH, writer),
  }),

  card: {
    words: () => words.features.writer,
    Picture: () => <path d="M10 44v-9h28v9zM13 35v-10h28v10zM8 25v-10h28v10zM12 15V5h28v10z" fill={PALETTE.white} />,
    isPresent: ({ writer }) => writer.status !== 'away',
  },
});
