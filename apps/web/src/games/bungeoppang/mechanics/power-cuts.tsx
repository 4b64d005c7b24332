import { STEPS_PER_SECOND } from '@out-of-order/engine';
import {
  isFuseFailing,
  movesPower,
  type PowerCutFigures,
  type PowerPiece,
  powerCuts,
  type StallState,
} from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import { SPRAYS } from '../../../office/sprays.ts';
import { useWatched } from '../../../play/use-watched.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { approach, PI, range, SIDES, sin, type Vec2 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { Bulletin } from '../../../ui/hud/readout.tsx';
import { MOULD_GAP, MOULDS_ACROSS, mouldAt } from '../layout.ts';
import type { Twist } from '../lunches/twist.ts';
import { lunchWords } from '../lunches/words.ts';
import { STALL_SPRAYS } from '../scene/sprays.ts';
import { defineView } from './view.ts';

const BUZZ: Sound = [0, 0.16, 0.38].map((delay) => ({
  wave: 'sawtooth',
  pitch: 120,
  delay,
  length: 0.09,
  volume: 0.19,
}));
const POP: Sound = [
  { wave: 'noise', pitch: 3000, length: 0.06, volume: 0.34 },
  { wave: 'sawtooth', pitch: 240, slideTo: 40, length: 0.5, volume: 0.14 },
];
const CLUNK: Sound = [
  { wave: 'sine', pitch: 150, slideTo: 55, length: 0.14, volume: 0.34 },
  { wave: 'triangle', pitch: 180, slideTo: 720, delay: 0.1, length: 0.3, volume: 0.13 },
];

// biome-ignore format: an outline
const BOLT: readonly Vec2[] = [[0.08, 0.3], [-0.17, -0.04], [-0.02, -0.04], [-0.08, -0.3], [0.17, 0.07], [0.02, 0.07]];
const WIDTH = MOULDS_ACROSS * MOULD_GAP;

/** A glowing element round a row, with a bolt between each two of its moulds. */
function element(kit: Kit): void {
  kit.group({ pitch: -PI / 2, glow: true }, () => {
    for (const mould of range(MOULDS_ACROSS))
      kit.ring(0.95, 1.04, PALETTE.amber, { at: [(mould - 1.5) * MOULD_GAP, 0, 0] });
    for (const gap of [-1, 0, 1]) {
      for (const side of SIDES)
        kit.polygon(BOLT, PALETTE.yellow, { at: [gap * MOULD_GAP, side * 0.74, 0], scale: 0.85 });
    }
  });
}

function frost(kit: Kit): void {
  kit.panel([WIDTH + 0.1, 2.1], '#10204e', { pitch: -PI / 2 });
}

const Bolt = (): JSX.Element => <path d="M29 3L9 27h12l-3 18 21-26H26z" fill={PALETTE.yellow} />;

export const powerCutsTwist: Twist<StallState & PowerPiece & { readonly rules: PowerCutFigures }> = {
  view: defineView(powerCuts, {
    createActor(shown, { props }) {
      const rows = range(2).map((row) => {
        const [, y, z] = mouldAt(row * MOULDS_ACROSS);
        const lit = props.spawn(element, { role: 'effect' }).root;
        const dark = props.spawn(frost, { role: 'decal' }).root;
        lit.position.set(0, y + 0.04, z);
        dark.position.set(0, y + 0.42, z + 0.36);
        return { lit, dark, power: 0 };
      });
      let clock = 0;
      return {
        on: {
          'fuse-blew'(row) {
            props.diorama.shake(0.05);
            for (const mould of range(MOULDS_ACROSS))
              props.puffs.emit(STALL_SPRAYS.soot, 3, ...mouldAt(row * MOULDS_ACROSS + mould, 0.2));
          },
          'power-swapped'(row) {
            for (const mould of range(MOULDS_ACROSS))
              props.sparks.emit(SPRAYS.glint, 4, ...mouldAt(row * MOULDS_ACROSS + mould, 0.2));
          },
        },
        update(_blend, elapsed) {
          const { state } = shown;
          clock += elapsed;
          const isFailing = isFuseFailing(state) && !props.diorama.isMotionReduced;
          for (const [index, row] of rows.entries()) {
            row.power = approach(row.power, Number(index === state.power.row && state.power.lastsFor > 0), 14, elapsed);
            row.lit.visible = row.power > 0.5 && !(isFailing && sin(clock * 15) > 0.3);
            row.dark.opacity = 0.55 * (1 - row.power);
          }
        },
      };
    },
    sounds: (_state, play) => ({
      'power-flickered': () => play(BUZZ),
      'fuse-blew': () => play(POP),
      'power-swapped': () => play(CLUNK),
    }),
    card: { words: () => lunchWords.powerCuts, Picture: Bolt, isPresent: () => true },
  }),

  callOn: (state, mould) => (movesPower(state, mould) ? lunchWords.movePower : undefined),

  Notice({ session }) {
    const left = useWatched(session, ({ power }) => Math.ceil(power.lastsFor / STEPS_PER_SECOND)).value;
    const isNear = useWatched(session, isFuseFailing).value;
    return (
      <Bulletin Picture={Bolt} isUnderWay={isNear}>
        {left > 0 ? lunchWords.fuseIn(left) : lunchWords.fuseBlown}
      </Bulletin>
    );
  },
};
