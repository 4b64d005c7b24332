import type { GameWords } from '../../play/game-client.ts';
import { plural } from '../../ui/words.ts';

const shared: GameWords = {
  title: 'Printer Panic',
  tagline: 'Keep the printers alive. Dodge the interns.',
  goal: 'Fix the printers before the queue overflows.',
  score: 'Survived',
  start: { byKeys: 'Press an arrow key to start', byTouch: 'Drag anywhere to start' },
  chart: 'Print queue',
  instructions: [
    'Touch a blue cabinet to take a wrench.',
    'Touch a broken printer to fix it. That uses up the wrench.',
    'Interns slow you down. Let them pass.',
  ],
};

export const words = {
  ...shared,
  logo: ['Printer', 'Panic!'],
  lost: 'Buried in paperwork',
  pages: (count: number): string => plural(count, 'page', 'pages'),
  overflow: 'Overflow',
  queueTrend: { filling: 'Filling', holding: 'Holding', draining: 'Draining', empty: 'All clear' },
  wrench: 'Wrench',
  wrenchReady: 'Ready!',
  wrenchMissing: 'Fetch one',
  slowed: 'Slowed!',
  fixes: 'Printers fixed',
  collisions: 'Interns hit',
  coach: {
    fetch: 'Grab a wrench',
    fetchAgain: 'One wrench, one fix. Grab another',
    wait: 'About to break!',
    fix: 'Fix this printer',
  },
  daysSign: ['0', 'DAYS SINCE', 'LAST JAM'],
} as const;
