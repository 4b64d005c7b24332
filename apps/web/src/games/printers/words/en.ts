import { plural } from '../../../language/numbers.ts';
import type { FeatureWords } from '../../../play/mechanic-view.ts';

export const en = {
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
  logo: ['Printer', 'Panic!'],
  lost: 'Buried in paperwork',
  pages: (count: number): string => plural(count, 'page', 'pages'),
  overflow: 'Overflow',
  queueTrend: { filling: 'Filling', holding: 'Holding', draining: 'Draining', empty: 'All clear' },
  wrench: 'Wrench',
  wrenchReady: 'Ready!',
  wrenchMissing: 'Fetch one',
  slowed: 'Slowed!',
  held: 'Held up!',
  wired: 'Wired!',
  features: {
    dash: ['Dash', 'The round button, or its key, gives a burst of speed.'],
    coffee: ['Coffee', 'A cup from the machine ends a slowdown, and speeds you up.'],
    manager: ['Manager', 'Heads you off. If they catch you, you are stuck in a meeting.'],
    cart: ['Mail cart', 'Charges down the marked lane, and knocks your wrench away.'],
    writer: ['Report writer', 'Will jam the marked printer, unless you bump into them first.'],
    deadline: (times: number): FeatureWords => [
      'Deadline',
      `The printer with the clock breaks, and fills the queue ${times} times as fast.`,
    ],
    mopping: ['Wet floor', 'On the wet patch you slide, and cannot turn.'],
    drill: ['Fire drill', 'Everybody runs for the lift. Then the floor is yours.'],
  },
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
