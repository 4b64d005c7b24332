import { laneLength, mailCart, TILE } from '@out-of-order/games/printers';
import { SPRAYS } from '../../../office/sprays.ts';
import { beeps } from '../../../play/cues.ts';
import { occurrences, range, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { loadedCart } from '../models/colleagues.ts';
import { laneTile } from '../models/hazards.ts';
import { words } from '../words.ts';
import { ColleagueActor, colleaguesView } from './colleagues.ts';
import { droppedWrenchesView } from './dropped-wrenches.ts';
import { burstIntern } from './interns.ts';
import { defineView } from './view.ts';

const BICYCLE_BELL: Sound = beeps('sine', [2093, 2637, 2093, 2637], 0.07, 0.16);
const CRASH: Sound = [
  { wave: 'sine', pitch: 140, slideTo: 45, length: 0.22, volume: 0.6 },
  { wave: 'noise', pitch: 2400, slideTo: 600, length: 0.25, volume: 0.4 },
];
const SQUASH: Sound = [{ wave: 'square', pitch: 520, slideTo: 90, length: 0.16, volume: 0.12 }];

export const mailCartView = defineView(mailCart, {
  needs: [colleaguesView, droppedWrenchesView],

  createActor(shown, { props, heroes }) {
    const actor = new ColleagueActor(() => shown.state.cart, { model: loadedCart, rolls: true }, props);
    const { track, body } = actor;
    const { columns, rows } = shown.state.floor;
    const lane = range(Math.max(columns, rows)).map(() => props.mark(laneTile));
    return {
      on: {
        ...actor.reactions(() => shown.state.colleagues),
        'cart-hit': (_colleague, seat) => heroes[seat]?.getHit(),
        'intern-flattened': (intern) => burstIntern(props, shown.state.interns[intern]),
      },
      remember: () => track.remember(),
      update(blend, elapsed) {
        const { cart } = shown.state;
        const [wayX, wayZ] = [Math.sign(cart.velocityX), Math.sign(cart.velocityZ)];
        const heading = Math.atan2(cart.velocityX, cart.velocityZ);
        actor.update(blend, elapsed);
        body.root.rotation.set(0, heading, sin(props.clock * 30) * 0.05);
        if (body.root.visible) props.puffs.emit(SPRAYS.footDust, occurrences(25, elapsed), track.x, 0.1, track.z);

        // In a fire drill it leaves its lane.
        const isInLane = cart.status !== 'away' && (wayX === 0) !== (wayZ === 0);
        const tilesAhead = isInLane ? laneLength(shown.state, cart) / TILE : 0;
        lane.forEach(({ root }, index) => {
          root.visible = index < tilesAhead;
          root.position.set(track.x + wayX * (index + 1), 0, track.z + wayZ * (index + 1));
          root.rotation.y = heading;
          root.opacity = 0.8 + sin(index - props.clock * 9) * 0.2;
        });
      },
    };
  },

  sounds: ({ colleagues, cart }, play) => ({
    'colleague-announced': (colleague) => colleagues[colleague] === cart && play(BICYCLE_BELL, cart),
    'cart-hit': () => play(CRASH, cart),
    'intern-flattened': () => play(SQUASH, cart),
  }),

  card: {
    words: () => words.features.cart,
    Picture: () => (
      <>
        <path d="M16 6h22v12H16z" fill={PALETTE.white} />
        <path d="M3 9h6l3 7h33l-4 18H14z" fill={PALETTE.violet} />
        <path d="M17 41v.1M38 41v.1" stroke-width="9" />
      </>
    ),
    isPresent: ({ cart }) => cart.status !== 'away',
  },
});
