import { canVend, vending } from '@out-of-order/games/roguelike';
import { dashedRing } from '../../../office/floor-marks.ts';
import { SPRAYS } from '../../../office/sprays.ts';
import { arpeggio } from '../../../play/cues.ts';
import { jiggle, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { THUD } from '../audio/sounds.ts';
import { vendingMachine } from '../models/vending-machine.ts';
import { above } from '../moves.ts';
import { words } from '../words.ts';
import { defineView, hasTimeToRead } from './view.ts';

const PAYOUT: Sound = [...THUD, ...arpeggio([988, 1319, 1976], 0.09, 0.2)];
const WAKING: Sound = [
  { wave: 'sawtooth', pitch: 50, slideTo: 420, delay: 0.3, length: 0.35, volume: 0.27, attack: 0.1 },
];

export const vendingView = defineView(vending, {
  createActor(shown, { props, set }) {
    // Where it and its docks are is settled when the level is made.
    const { rules, level } = shown.state;
    if (!level.vending) return {};
    const { tile, docks } = level.vending;
    const machine = props.stand(vendingMachine, above(rules, tile));
    const rings = docks.map((dock) => props.mark(dashedRing, above(rules, dock), 0.36));
    let sinceVended = Infinity;
    set.leaveOutCabinet(tile);
    for (const { root } of rings) root.tint.set('#d98cff');

    return {
      on: {
        'machine-vended'() {
          sinceVended = 0;
          props.sparks.emit(SPRAYS.repair, 12, ...above(rules, tile, 0.8));
        },
        'enemy-woken': (_enemy, dock) => props.puffs.emit(SPRAYS.poof, 6, ...above(rules, dock, 0.3)),
      },
      update(_blend, elapsed) {
        const isStocked = canVend(shown.state.level, tile);
        sinceVended += elapsed;
        machine.root.stretch(jiggle(sinceVended) * 0.25 + (isStocked ? sin(props.clock * 3) * 0.015 : 0));
        machine.joint('stock').visible = isStocked;
        for (const { root } of rings) {
          root.visible = isStocked;
          root.rotation.y = props.clock;
        }
      },
    };
  },

  sounds: (_state, play) => ({
    'machine-vended': () => play(PAYOUT),
    'enemy-woken': (_enemy, tile) => play(WAKING, tile),
  }),

  card: {
    words: () => words.features.vending,
    Picture: () => (
      <>
        <rect x="9" y="3" width="30" height="42" rx="5" fill={PALETTE.green} />
        <path d="M15 9h18v18H15zM15 18h18" fill="#fff3a0" />
        <path d="M17 36h14" stroke-width="6" />
      </>
    ),
    isPresent: (state) => hasTimeToRead(state) && state.level.vending !== undefined,
  },
});
