import { BELT_SYMBOLS, CHUTE_SYMBOL, conveyors, isAboutToTurn, marksOf, TILE } from '@out-of-order/games/printers';
import { SPRAYS } from '../../../office/sprays.ts';
import { beeps } from '../../../play/cues.ts';
import { eachOf } from '../../../play/mechanic-view.ts';
import { approach, jiggle, occurrences, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { chute, turnSign } from '../models/conveyor.ts';
import { looseWrench } from '../models/loose-wrench.ts';
import { BeltActor } from '../scene/belt-actor.ts';
import { over, Track } from '../scene/placement.ts';
import { HoveringSign, Popup } from '../scene/popups.ts';
import { words } from './post-room-words.ts';
import { defineView } from './view.ts';

const THUNK: Sound = [
  { wave: 'sine', pitch: 300, slideTo: 130, length: 0.12, volume: 0.26 },
  { wave: 'triangle', pitch: 1130, delay: 0.1, length: 0.08, volume: 0.1 },
];
const SNATCH: Sound = [
  { wave: 'noise', pitch: 2000, slideTo: 6000, length: 0.09, volume: 0.2 },
  { wave: 'triangle', pitch: 988, slideTo: 1568, delay: 0.03, length: 0.18, volume: 0.28 },
];
const BINNED: Sound = beeps('triangle', [620, 470], 0.07, 0.16);
const REVERSING: Sound = beeps('square', [740, 740], 0.16, 0.13);
/** The motor runs down, and up again. */
const TURNED: Sound = [
  { wave: 'sawtooth', pitch: 260, slideTo: 70, length: 0.22, volume: 0.17 },
  { wave: 'noise', pitch: 900, delay: 0.2, length: 0.07, volume: 0.3 },
  { wave: 'sawtooth', pitch: 80, slideTo: 300, delay: 0.24, length: 0.35, volume: 0.17, attack: 0.08 },
];

/** One tile of belt in this many carries the warning. */
const SIGN_EVERY = 6;

export const conveyorsView = defineView(conveyors, {
  createActor(shown, { props, heroes }) {
    const { floor, belts } = shown.state;
    const belt = new BeltActor(shown, props);
    const signs = marksOf(floor, BELT_SYMBOLS)
      .filter((_, index) => shown.state.rules.conveyors.reverses && index % SIGN_EVERY === 2)
      .map((place) => ({ place, sign: new HoveringSign(props, turnSign, ['turn']) }));
    const chutes = marksOf(floor, CHUTE_SYMBOL).map((place, index) => {
      const body = props.spawn(chute, { role: 'actor' });
      const landing = belts.landings[index] ?? place;
      body.root.position.set(...over(place, 0));
      body.root.rotation.y = Math.atan2(landing.x - place.x, landing.z - place.z);
      return { body, sinceDrop: Infinity };
    });
    const wrenches = eachOf(shown, (state) => state.belts.wrenches).map((wrench) => ({
      wrench,
      track: new Track(wrench),
      popup: new Popup(props.inked(looseWrench)),
    }));
    return {
      on: {
        'belts-turned': () => belt.turn(),
        'wrench-chuted'(index, wrench) {
          Object.assign(chutes[index] ?? {}, { sinceDrop: 0 });
          wrenches[wrench]?.track.remember();
        },
        'wrench-caught'(_wrench, seat) {
          heroes[seat]?.takeWrench();
          heroes[seat]?.glint(7);
        },
        'wrench-binned'(index) {
          const wrench = shown.state.belts.wrenches[index];
          if (wrench) props.puffs.emit(SPRAYS.bump, 3, ...over(wrench, 0.3));
        },
      },
      remember() {
        for (const { track } of wrenches) track.remember();
      },
      update(blend, elapsed) {
        const { diorama, clock, sparks } = props;
        belt.update(blend, elapsed);
        for (const { place, sign } of signs)
          sign.update(isAboutToTurn(shown.state) ? 'turn' : undefined, ...over(place, 0.7), elapsed, 0.85);
        for (const each of chutes) {
          const flap = each.body.joint('flap').rotation;
          each.sinceDrop += elapsed;
          each.body.root.stretch(-jiggle(each.sinceDrop) * 0.2);
          flap.x = approach(flap.x, each.sinceDrop < 0.25 ? -1.5 : 0, 20, elapsed);
        }
        for (const { wrench, track, popup } of wrenches) {
          const { isThere, x, z } = wrench();
          track.update(blend);
          popup.update(isThere ? [track.x, 0.12 + Math.abs(sin(clock * 9)) * 0.06, track.z] : undefined, 1.3, elapsed);
          popup.root.rotation.set(-0.5 - diorama.lean, diorama.yaw, sin(clock * 9) * 0.08);
          if (isThere) sparks.emit(SPRAYS.glint, occurrences(2, elapsed), x / TILE, 0.6, z / TILE);
        }
      },
    };
  },

  sounds: ({ belts, players }, play) => ({
    'wrench-chuted': (index) => play(THUNK, belts.landings[index]),
    'wrench-caught': (_wrench, seat) => play(SNATCH, players[seat]),
    'wrench-binned': (wrench) => play(BINNED, belts.wrenches[wrench]),
    'belts-warned': () => play(REVERSING),
    'belts-turned': () => play(TURNED),
  }),

  card: {
    words({
      rules: {
        conveyors: { reverses, chutes },
      },
    }) {
      if (reverses) return words.reversing;
      return chutes ? words.chute : words.conveyors;
    },
    Picture: () => (
      <>
        <rect x="3" y="31" width="42" height="12" rx="6" fill={PALETTE.slate} />
        <path d="M10 37v.1M24 37v.1M38 37v.1" stroke={PALETTE.white} stroke-width="4" />
        <path d="M8 12h17V5l15 10.500L25 26v-7H8z" fill={PALETTE.yellow} />
      </>
    ),
    isPresent: ({ step }) => step > 0,
  },
});
