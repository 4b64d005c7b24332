import { type Item, itemOf, supplies } from '@out-of-order/games/printers';
import type { JSX } from 'preact';
import { beeps } from '../../../play/cues.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { cartridge, reams } from '../models/supplies.ts';
import { SUPPLY_COLOURS } from '../models/supply-badges.ts';
import { HeldSupplyActor, NeedActor, SupplyShelfActor } from '../scene/supply-actors.ts';
import { isWanted } from '../wanted.ts';
import { words } from './studio-words.ts';
import { defineView } from './view.ts';

const glugs = (pitches: readonly number[], from: number, volume: number): Tone[] =>
  pitches.map((pitch, glug) => ({
    wave: 'sine',
    pitch,
    slideTo: pitch * 1.9,
    delay: from + glug * 0.08,
    length: 0.08,
    volume,
  }));
const riffle = (from: number, volume: number): Tone[] =>
  [3200, 4200, 5200, 6200].map((pitch, leaf) => ({
    wave: 'noise',
    pitch,
    delay: from + leaf * 0.045,
    length: 0.05,
    volume,
  }));

// An item sounds the same when a printer asks for it as when it is taken, so that the ear learns the needs too.
// The asking comes after the sputter's last cough.
const ASKED: Readonly<Record<Item, Sound>> = {
  wrench: [{ wave: 'triangle', pitch: 880, slideTo: 1320, delay: 0.65, length: 0.16, volume: 0.2 }],
  toner: glugs([330, 392, 494], 0.65, 0.22),
  paper: riffle(0.65, 0.34),
};
const TAKEN = {
  toner: glugs([330, 392, 494], 0, 0.32),
  paper: [{ wave: 'sine', pitch: 210, slideTo: 130, length: 0.08, volume: 0.35 }, ...riffle(0.02, 0.4)],
} as const satisfies Record<string, Sound>;
const PUT_BACK: Sound = [{ wave: 'triangle', pitch: 520, slideTo: 260, length: 0.09, volume: 0.24 }];
const UH_UH: Sound = beeps('square', [311, 233], 0.16, 0.16);

export const suppliesView = defineView(supplies, {
  createActor(shown, { props, heroes, printers, cabinets }) {
    const { floor, supplies: stock } = shown.state;
    const shelves = stock.shelves.map((shelf) => new SupplyShelfActor(shelf, floor, props));
    const hands = heroes.map((hero) => new HeldSupplyActor(hero, props));
    const needs = printers.map((printer) => new NeedActor(printer, props));

    function pointOut(item: Item | undefined): void {
      if (item === 'wrench') for (const cabinet of cabinets) cabinet.open();
      stock.shelves.forEach((shelf, index) => {
        if (shelf.item === item) shelves[index]?.stir();
      });
    }

    return {
      on: {
        'supply-taken'(shelf, seat) {
          shelves[shelf]?.stir();
          heroes[seat]?.takeWrench();
        },
        'item-put-back': (seat) => heroes[seat]?.kickUpDust(),
        'item-refused'(printer, seat) {
          needs[printer]?.refuse();
          hands[seat]?.getRefused();
          pointOut(shown.state.printers[printer]?.needs);
        },
      },
      update(_blend, elapsed) {
        const { state } = shown;
        const held = state.players.map(itemOf);
        for (const [index, shelf] of state.supplies.shelves.entries())
          shelves[index]?.update(shelf, isWanted(state, shelf.item), elapsed);
        for (const [seat, item] of held.entries()) hands[seat]?.update(item, elapsed);
        for (const [index, printer] of state.printers.entries())
          needs[index]?.update(printer, held.includes(printer.needs), elapsed);
      },
    };
  },

  sounds: ({ printers, players, supplies: { shelves } }, play) => ({
    'fault-shown': (printer) => play(ASKED[printers[printer]?.needs ?? 'wrench'], printers[printer]),
    'supply-taken': (shelf, seat) => play(TAKEN[shelves[shelf]?.item ?? 'toner'], players[seat]),
    'item-put-back': (seat) => play(PUT_BACK, players[seat]),
    'item-refused': (printer) => play(UH_UH, printers[printer]),
  }),

  items: {
    toner: { name: () => words.items.toner, model: cartridge, Picture: TonerPicture },
    paper: { name: () => words.items.paper, model: reams, Picture: PaperPicture },
  },

  card: {
    words: () => words.supplies,
    Picture: () => (
      <>
        <g transform="translate(14 12) scale(.75)">
          <PaperPicture />
        </g>
        <g transform="translate(-4 0) scale(.85)">
          <TonerPicture />
        </g>
      </>
    ),
    isPresent: ({ printers }) => printers.some(({ status, needs }) => status !== 'working' && needs !== 'wrench'),
  },
});

function TonerPicture(): JSX.Element {
  return (
    <>
      <path d="M24 4c7 11 14 17 14 26a14 14 0 0 1-28 0c0-9 7-15 14-26z" fill={SUPPLY_COLOURS.toner} />
      <path d="M17 30q0 7 6 8" fill="none" stroke={PALETTE.white} />
    </>
  );
}

function PaperPicture(): JSX.Element {
  return (
    <>
      <path d="M7 11h26v33H7z" fill={SUPPLY_COLOURS.paper} />
      <path d="M14 4h18l9 9v25H14z" fill={PALETTE.white} />
      <path d="M21 21h13M21 29h13" />
    </>
  );
}
