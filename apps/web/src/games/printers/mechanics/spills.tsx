import { type Office, type Point, type PrintersState, spillAt, spills, TILE } from '@out-of-order/games/printers';
import { SPRAYS } from '../../../office/sprays.ts';
import { occurrences } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { DEEP_INK, INK } from '../models/spill.ts';
import { Footprints } from '../scene/footprints.ts';
import { over } from '../scene/placement.ts';
import { SpillActor } from '../scene/spill-actor.ts';
import { words } from './studio-words.ts';
import { defineView } from './view.ts';

const BLUB: Sound = [
  { wave: 'sine', pitch: 260, slideTo: 120, length: 0.16, volume: 0.3, attack: 0.03 },
  { wave: 'sine', pitch: 170, slideTo: 420, delay: 0.15, length: 0.12, volume: 0.26, attack: 0.03 },
];
const SQUELCH: Sound = [
  { wave: 'noise', pitch: 1500, slideTo: 380, length: 0.16, volume: 0.5, attack: 0.02 },
  { wave: 'sine', pitch: 190, slideTo: 520, delay: 0.06, length: 0.11, volume: 0.22 },
];
// The last of the bath water.
const SLURP: Sound = [
  { wave: 'noise', pitch: 700, slideTo: 3600, length: 0.18, volume: 0.25, attack: 0.1 },
  { wave: 'sine', pitch: 700, slideTo: 1500, delay: 0.16, length: 0.08, volume: 0.2 },
];

const SPATTER = { ...SPRAYS.splash, colours: [INK, DEEP_INK] };

export const spillsView = defineView(spills, {
  createActor(shown, { props, heroes }) {
    const { printers, rules } = shown.state;
    const pools = printers.map((printer) => new SpillActor(printer, rules.spills.widestRadius, props));
    const footprints = new Footprints(props);
    const spatter = (count: number, place: Readonly<Point> | undefined): void =>
      place && props.puffs.emit(SPATTER, count, ...over(place, 0.1));
    return {
      on: {
        'spill-began': (printer) => spatter(10, shown.state.printers[printer]),
        'spill-entered': (_printer, seat) => spatter(10, shown.state.players[seat]),
      },
      update(_blend, elapsed) {
        const { state } = shown;
        const { players, interns = [] }: Pick<Office, 'players'> & Partial<Pick<PrintersState, 'interns'>> = state;
        for (const [index, { status }] of state.printers.entries())
          pools[index]?.update(state.spills.radii[index] ?? 0, status === 'broken', elapsed);
        for (const [walker, body] of [...players, ...interns].entries()) {
          const isThere = !('status' in body) || body.status === 'running';
          footprints.follow(walker, body, isThere && spillAt(state, body) !== undefined);
        }
        footprints.update(elapsed);
        for (const [seat, { track }] of heroes.entries()) {
          const speed = Math.hypot(track.velocityX, track.velocityZ);
          if (state.spills.isWading[seat]) spatter(occurrences(7 * speed, elapsed), players[seat]);
        }
      },
    };
  },

  sounds: ({ printers, players }, play) => ({
    'spill-began': (printer) => play(BLUB, printers[printer]),
    'spill-entered': (_printer, seat) => play(SQUELCH, players[seat]),
    'spill-dried': (printer) => play(SLURP, printers[printer]),
  }),

  card: {
    words: () => words.spills,
    Picture: () => (
      <>
        <path d="M4 32c0-6 7-5 10-8s9-4 13-1 17-1 17 8c0 5-6 4-8 8s-9 4-13 2-19 1-19-9z" fill={INK} />
        <path d="M24 2c3 5 6 7 6 11a6 6 0 0 1-12 0c0-4 3-6 6-11z" fill={INK} />
        <path d="M12 33q3 3 8 2" fill="none" stroke={PALETTE.white} />
      </>
    ),
    isPresent: (state) => state.spills.radii.some((radius) => radius > TILE),
  },
});
