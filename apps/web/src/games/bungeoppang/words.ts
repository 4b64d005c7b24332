import type { Filling } from '@out-of-order/games/bungeoppang';
import type { GameWords } from '../../play/game-client.ts';

const shared: GameWords = {
  title: 'Bungeoppang Break',
  tagline: 'Fill, flip, bag and serve against the clock.',
  goal: 'Sell enough fish-shaped bread to reach the target.',
  score: 'Score',
  chart: 'Takings',
  start: { byKeys: 'Click a mould to open the stall', byTouch: 'Tap a mould to open the stall' },
  instructions: [
    'Press a mould to pour batter, then a tub to fill it.',
    'Press it to flip, and again to bag it. The star on its ring is the perfect moment.',
    'Press a customer to hand over what they ordered.',
    'Press burnt bread to scrape it out, or bread in the bag to throw it away (Backspace).',
  ],
};

const FILLING_NAMES: Record<Filling, string> = {
  'red-bean': 'Red bean',
  custard: 'Custard',
  'sweet-potato': 'Sweet potato',
};

export const words = {
  ...shared,
  won: 'Target smashed!',
  lost: 'Short of the target',
  target: 'Target',
  targetReached: 'Target reached!',
  closed: 'Closed',
  soldOut: 'What a break!',
  binKey: '⌫',
  timeLeft: 'Time left',
  fillings: FILLING_NAMES,
  bag: (count: number, size: number): string => (count === size ? 'Bag full' : `Bag ${count}/${size}`),
  binAny: 'Throw away the least wanted bread',
  bin: (filling: Filling): string => `Throw away ${FILLING_NAMES[filling]}`,
  mould: (number: number, state: string): string => `Mould ${number}: ${state}`,
  states: { empty: 'empty', batter: 'batter', cooking: 'cooking', ready: 'ready', burnt: 'burnt' },
  calls: { fill: 'Fill!', flip: 'Flip!', bag: 'Bag it!', full: 'Bag full', scrape: 'Scrape' },
  customer: (number: number, quantity: number, filling: Filling): string =>
    `Customer ${number}: ${quantity} × ${FILLING_NAMES[filling]}`,
  says: {
    notYet: 'Not yet',
    perfect: 'Perfect!',
    burnt: 'Burnt!',
    bagFull: 'Serve, or throw one away',
    kettle: 'Press a mould to pour',
    noneInBag: 'None in the bag',
    nobody: 'Nobody here',
    bagEmpty: 'Nothing to throw away',
    left: 'Hmph!',
  },
  tallies: { sold: 'Sold', perfect: 'Perfect', burnt: 'Burnt', lost: 'Customers lost' },
  coach: {
    pour: 'Press a mould to pour the batter',
    pourAgain: 'Nobody ordered that. Start another',
    bin: 'The bag is full. Throw one away',
    fill: (filling: Filling): string => `They want ${FILLING_NAMES[filling].toLowerCase()}`,
    wait: 'Wait for the star…',
    flip: 'Flip it now!',
    lift: 'Into the bag!',
    scrape: 'Burnt. Scrape it out',
    serve: 'Serve them!',
  },
  fridgeNote: ['NOT YOUR', 'YOGHURT'],
} as const;
