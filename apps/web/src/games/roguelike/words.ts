import { splitScore } from '@out-of-order/games/roguelike';
import type { GameWords } from '../../play/game-client.ts';
import { plural } from '../../ui/words.ts';

const shared: GameWords = {
  title: 'After Hours',
  tagline: 'The machines are awake. Reach the lift.',
  goal: 'Reach the green exit before your energy runs out.',
  score: 'Reached',
  chart: 'Energy',
  start: { byKeys: 'Press an arrow key to move', byTouch: 'Swipe, or tap an arrow' },
  instructions: [
    'Cross each floor to the green exit. Every move costs 1 energy, and at 0 the night is over.',
    'Coffee, doughnuts and pizza give energy back.',
    'You move twice, then the machines move once. You cannot wait.',
    'A machine beside you attacks. A red tile shows what ending your turn there will cost, and is bright if this turn can end on it.',
    'Move with the arrows or WASD, or click, tap or swipe.',
  ],
};

const WAYS = { up: 'up', down: 'down', left: 'left', right: 'right' } as const;
export type Way = keyof typeof WAYS;

export const words = {
  ...shared,
  lost: 'Asleep on the carpet',

  rows: 'Rows',
  columns: 'Columns',
  fewer: { rows: 'Fewer rows', columns: 'Fewer columns' },
  more: { rows: 'More rows', columns: 'More columns' },
  limits: (least: number, most: number): string => `Rows and columns are each from ${least} to ${most}.`,
  floor: 'Floor',
  floors: (count: number): string => plural(count, 'floor', 'floors'),
  moves: 'Moves',
  movesLeft: (moves: number): string => `${moves} left in this turn`,
  overview: 'Overview',
  overviewKey: 'O',
  legend: 'Legend',
  things: {
    coffee: 'Coffee',
    doughnut: 'Doughnut',
    pizza: 'Pizza',
    vacuum: 'Vacuum',
    shredder: 'Shredder',
    cooler: 'Water cooler',
    copier: 'Copier',
  },
  novelties: {
    vending: ['Vending machine', 'Walk into it for energy. A vacuum wakes on each dotted ring.'],
    copier: ['Copier', 'Fires down the red line each turn, then turns towards you.'],
    cooler: ['Water cooler', 'Chases you, and leaves puddles that cost 3 to step in.'],
    shove: ['Shove', 'Walk into a machine to push it back. It loses its turn.'],
    swap: ['Hot desk', 'Walk into a vacuum to swap places. It loses its turn.'],
    unplug: ['Unplug', 'Walk into a machine to switch it off for three turns.'],
    vault: ['Vault', 'Walk into a cabinet to jump over it.'],
    lean: ['Look busy', 'Walk into a cabinet to spend a move standing still.'],
    ledge: ['Window ledge', 'Step off the top or bottom edge to come in at the other.'],
    'head-start': ['Head start', 'Your first turn on each floor has four moves.'],
    glide: ['Swivel chair', 'Start a turn with two moves the same way, and get a third.'],
    'sugar-rush': ['Sugar rush', 'Taking a snack gives you the move back.'],
    crumbs: ['Crumbs', 'Taking a snack jams machines within two tiles for two turns.'],
    wellies: ['Wellies', 'Puddles cost nothing, and give you the move back.'],
    cover: ['Duck and cover', 'Beside a cabinet, you take half damage.'],
  },
  offer: {
    title: 'Lost property',
    note: 'Something was left in the lift. Keep one for the night.',
    perks: 'Perks',
  },
  hurtsHere: 'Don’t stop here',
  stepHere: 'Step here',
  exit: 'Exit',
  snacks: 'Snacks',
  hits: 'Hits taken',
  log: {
    title: 'Night log',
    opening: 'The lights are out. Find the lift.',
    stepped: (way: Way): string => `You step ${WAYS[way]}.`,
    steppedOften: (count: number): string => `You take ${count} steps.`,
    took: { coffee: 'Cold coffee. Still good.', doughnut: 'Somebody’s doughnut.', pizza: 'Leftover pizza!' },
    attacked: {
      vacuum: 'A vacuum nips you.',
      shredder: 'A shredder bites!',
      cooler: 'A water cooler soaks you.',
      copier: 'Paper cuts!',
    },
    closesIn: (machine: string): string => `${machine} closes in.`,
    swerves: (machine: string): string => `${machine} swerves.`,
    isStuck: (machine: string): string => `${machine} is stuck.`,
    displaced: (machine: string): string => `${machine} makes way.`,
    stunned: (machine: string): string => `${machine} stalls.`,
    woken: 'A vacuum wakes up.',
    fired: 'A copier fires, and turns.',
    dripped: 'A puddle spreads.',
    splashed: 'Wet socks.',
    vended: 'The machine coughs up.',
    kept: (perk: string): string => `You keep: ${perk}.`,
    declined: 'You leave it all.',
    machinesMoved: (count: number): string => `${count} machines close in.`,
    machinesSwerved: (count: number): string => `${count} machines swerve.`,
    passed: 'Hemmed in! You lose your turn.',
    reached: (level: number): string => `The lift stops at floor ${level}.`,
    spent: 'Your energy has run out.',
    blocked: { edge: 'The floor ends there.', wall: 'A cabinet is in the way.', enemy: 'A machine is in the way.' },
  },
} as const;

export function formatScore(score: number): string {
  const { level, percent } = splitScore(score);
  return `${words.floor} ${level} · ${percent}%`;
}
