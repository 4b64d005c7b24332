import type { UnrankedReason } from '../play/admission.ts';
import type { QualityName } from '../stage/quality.ts';

const count = new Intl.NumberFormat('en');
export const formatNumber = (value: number): string => count.format(value);
const plural = (amount: number, one: string, many: string): string =>
  `${count.format(amount)} ${amount === 1 ? one : many}`;

/** Everything that shared pages say. Each game has a table of its own. */
export const words = {
  locale: 'en',
  product: 'Out of Order',
  logo: ['Out of', 'Order'],
  promise: 'Every score is a replay that the server has checked.',
  modes: { classic: 'Classic' },
  play: 'Play',
  playAgain: 'Play again',
  leaderboard: 'Leaderboard',
  home: 'Home',
  tryAgain: 'Try again',
  reload: 'Reload',
  dismiss: 'Dismiss',
  loading: 'Warming up…',
  best: 'Best',
  noBest: 'None yet',
  newBest: 'New best!',
  playingAs: 'Playing as',
  mute: 'Mute',
  keys: { enter: 'Enter', escape: 'Esc', pause: 'P', mute: 'M', giveUp: 'G' },

  go: 'Go!',
  pause: 'Pause',
  paused: 'On a break',
  resume: 'Resume',
  giveUp: 'Give up',
  giveUpNote: 'If you give up, your score so far counts.',
  graphics: 'Graphics',
  qualities: { auto: 'Automatic', high: 'High', medium: 'Medium', low: 'Low', lowest: 'Lowest' } satisfies Record<
    QualityName | 'auto',
    string
  >,
  unranked: 'Unranked',
  unrankedBecause: {
    offline: 'The server is not answering, so this run is just for fun.',
    outdated: 'The game has been updated. Reload the page to be ranked.',
    refused: 'The server is busy, so this run is just for fun.',
    expired: 'This game began over 30 days ago, so it is just for fun.',
  } satisfies Record<UnrankedReason, string>,

  wasUnrankedBecause: {
    offline: 'The server did not answer when this run began, so it is on no leaderboard.',
    outdated: 'The game has been updated. Reload the page to be ranked.',
    refused: 'The server was busy when this run began, so it is on no leaderboard.',
    expired: 'This game began over 30 days ago, so it is on no leaderboard.',
  } satisfies Record<UnrankedReason, string>,
  results: 'Results',
  moves: (moves: number): string => plural(moves, 'move', 'moves'),
  playedThrough: 'The server has played your run through.',
  gaveUp: 'Clocked out early',
  personalBest: 'Personal best!',
  shortOfBest: (best: string): string => `Your best is ${best}`,
  chartOf: (gauge: string, peak: string): string => `${gauge} over the run. It peaked at ${peak}.`,
  checking: 'Checking your run…',
  verified: 'Verified',
  rank: (rank: number): string => `Rank ${count.format(rank)}`,
  bestHoldsRank: 'Your best run holds this place.',
  waiting: 'Waiting to be sent',
  waitingSaved: 'The server is not answering. Your run is saved, and will be sent by itself.',
  waitingUnsaved: 'The server is not answering. Keep this tab open, and your run will be sent by itself.',
  refused: 'Refused',
  refusedUnknownPlayer: 'The server no longer knows the player who played this run. Your next run makes a new one.',
  yourName: 'Your name',
  saveName: 'Save',
  nameSaved: 'Saved.',
  noAnswer: 'The server is not answering.',

  menu: {
    title: 'Menu',
    newGame: 'New game',
    continue: 'Continue',
    highScores: 'High scores',
    instructions: 'Instructions',
    credits: 'Credits',
    back: 'Back',
    saveAndLeave: 'Save and go to the menu',
    confirm: 'Start again?',
    endsSave: 'Your saved game will end where it is, and its score so far will count.',
    dropsDamagedSave: 'A new game will take the place of the damaged one.',
    startOver: 'Start a new game',
    damaged: 'Your saved game is damaged, or from a newer version. It has been left as it is.',
    overtaken: 'This game has moved on in another tab.',
  },
  credits: {
    made: 'Out of Order is free software under the MIT licence. Every model is built in code, and every sound is synthesised.',
    libraries: 'It is drawn with three.js and Preact.',
    fonts: 'The fonts are under the SIL Open Font License:',
  },

  board: {
    games: 'Games',
    rank: 'Rank',
    player: 'Player',
    played: 'Played',
    you: 'You',
    players: (total: number): string => `All time · ${plural(total, 'player', 'players')}`,
    empty: 'Nobody has set a score yet. First place is there for the taking.',
    failed: 'The leaderboard could not be loaded.',
    more: 'Show more',
  },

  notices: {
    unwritable:
      'This browser is not letting the game save. You can play and be ranked, but your name, bests and settings will be forgotten when you close the tab.',
    damaged: (what: string): string =>
      `What this browser had saved of ${what} was damaged, so the game is going on without it.`,
    stored: { player: 'your player', bests: 'your personal bests', outbox: 'an unsent run', other: 'your settings' },
    forgotten: (name: string): string => `The server no longer knows ${name}, so you are now a new player.`,
    waiting: (runs: number): string => `${plural(runs, 'run is', 'runs are')} waiting to be sent.`,
    delivered: (rank: string): string => `Your earlier run has been verified. ${rank}.`,
    undelivered: (reason: string): string => `Your earlier run was refused. ${reason}`,
  },

  trouble: {
    noWebGl: {
      title: 'This browser cannot draw the office',
      detail:
        'The game needs WebGL 2. Turn on hardware acceleration in the browser’s settings, or try another browser.',
    },
    lostPicture: 'The graphics card dropped the picture. Your run is safe, and can go on as soon as it is back.',
    notLoaded: { title: 'The game did not load', detail: 'Check your connection, then reload the page.' },
    notFound: { title: 'Nothing in this tray', detail: 'There is no page at this address.' },
  },
} as const;

/** The name of a variant that several games have. */
export function nameMode(variant: string): string {
  return Object.entries(words.modes).find(([name]) => name === variant)?.[1] ?? variant;
}
