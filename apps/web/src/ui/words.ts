import type { UnrankedReason } from '../play/admission.ts';
import type { QualityName } from '../stage/quality.ts';

const count = new Intl.NumberFormat('en');
export const formatNumber = (value: number): string => count.format(value);
export const plural = (amount: number, one: string, many: string): string =>
  `${count.format(amount)} ${amount === 1 ? one : many}`;

/** Everything that shared pages say. Each game has a table of its own. */
export const words = {
  locale: 'en',
  product: 'Out of Order',
  logo: ['Out of', 'Order'],

  mode: 'Mode',
  modes: { classic: 'Classic', overtime: 'Overtime' },
  decline: 'No, thanks',
  comingIn: (what: string, seconds: number): string => `${what} in ${seconds}`,
  play: 'Play',
  playAgain: 'Play again',
  leaderboard: 'Leaderboard',
  home: 'Home',
  tryAgain: 'Try again',
  reload: 'Reload',
  dismiss: 'Dismiss',
  cancel: 'Cancel',
  copied: 'Copied.',
  notCopied: (text: string): string => `This browser would not copy it. Here it is: ${text}`,
  medals: { bronze: 'Bronze', silver: 'Silver', gold: 'Gold' },
  medalMark: (medal: string, isWon: boolean): string => `${medal}, ${isWon ? 'won' : 'not yet won'}: `,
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
    banned: 'This player has been banned here, so this run is just for fun.',
    race: 'This seed is already known, so the race is just for glory.',
  } satisfies Record<UnrankedReason, string>,

  wasUnrankedBecause: {
    offline: 'The server did not answer when this run began, so it is on no leaderboard.',
    outdated: 'The game has been updated. Reload the page to be ranked.',
    refused: 'The server was busy when this run began, so it is on no leaderboard.',
    expired: 'This game began over 30 days ago, so it is on no leaderboard.',
    banned: 'This player has been banned here, so the run is on no leaderboard.',
    race: 'A race is on a seed that is already known, so it is on no leaderboard.',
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
    period: 'Period',
    periods: { all: 'All time', week: 'Week', daily: 'Daily' },
    live: 'Live',
    liveMeans: 'Live: played in one go, with no long pause',
    earlier: 'Previous page',
    later: 'Next page',
    aroundMe: 'Around me',
    dayBefore: 'The day before',
    dayAfter: 'The day after',
    weekBefore: 'The week before',
    weekAfter: 'The week after',
    weekOf: (day: string): string => `Week of ${day}`,
    emptyPast: 'There are no scores for that date.',
    withheld: 'It can be watched once the day is over',
    you: 'You',
    players: (total: number): string => plural(total, 'player', 'players'),
    empty: 'Nobody has set a score yet. First place is there for the taking.',
    failed: 'The leaderboard could not be loaded.',
  },

  daily: {
    title: 'Daily challenge',
    short: 'Daily',
    none: 'That variant has no daily challenge.',
    next: 'Next in',
    streak: (days: number): string => `${count.format(days)}-day streak`,
    play: (game: string, best: string | undefined): string =>
      `Daily ${game}${best ? `. Your best today is ${best}` : ''}`,
    tooLate: 'It arrived after its day had closed, so it is kept on your page, unranked.',
  },

  race: {
    start: 'Race this run',
    short: 'Race',
    against: (name: string): string => `A race against ${name}`,
    yourBest: 'Your best',
    level: 'Neck and neck',
    ahead: (gap: string): string => `${gap} ahead`,
    behind: (gap: string): string => `${gap} behind`,
    outcomes: ['The ghost wins', 'A dead heat', 'You win!'],
    watchGhost: 'Watch their run',
  },

  share: {
    label: 'Copy a link to share',
    race: (score: string, game: string, rival: string): string => `${score} in ${game}, racing ${rival}. Your turn:`,
    text: (score: string, game: string, isWatchable: boolean): string =>
      `${score} in ${game}. ${isWatchable ? 'Watch my run, then race it:' : 'Can you beat that?'}`,
  },

  viewer: {
    watch: 'Watch',
    watchOwn: 'Watch this run',
    controls: 'Replay controls',
    position: 'Position in the run',
    speed: 'Speed',
    stepBack: 'One step back',
    stepOn: 'One step on',
    copyLink: 'Copy a link to this moment',
    download: 'Download the replay',
    open: 'Watch a replay file',
    noFile: 'Drop a replay file anywhere on the page, or choose one.',
    badFile: 'That replay cannot be played',
    unreadable: 'The file cannot be read. It may be a folder.',
    unknownGame: (game: string): string => `There is no game "${game}" here.`,
  },

  player: {
    own: 'Your page',
    bests: 'Bests',
    recent: 'Recent runs',
    noRuns: 'No ranked runs yet.',
    oneRun: 'A chart of progress appears after a second run.',
    progressOf: 'Show progress in',
    progress: (runs: number): string => `The last ${runs} runs`,
    progressBest: (best: string): string => `Scores, run after run. The best was ${best}.`,
  },

  report: {
    run: 'Report this run',
    name: 'Report this name',
    reason: 'What is wrong with it? (optional)',
    send: 'Send',
    sent: 'Thank you. Whoever runs this server will see your report.',
  },

  settings: {
    title: 'Settings',
    noPlayer: 'Your first ranked run makes you a player, with a name that you can change here.',
    device: 'This device',
    data: 'Your data',
    export: 'Download my data',
    erase: 'Delete my data',
    eraseConfirm: 'Delete for good',
    eraseWarning:
      'Your name, runs and ranks will be deleted from the server, and your saves from this browser. This cannot be undone.',
    key: {
      title: 'Player key',
      about:
        'There is no password. Whoever has your key is you, so keep a copy somewhere private. Use it to play on another device.',
      copy: 'Copy my key',
      adopt: 'Enter a key',
      adoptConfirm: 'Play as them',
      adoptWarning: (name: string): string =>
        `This browser will stop being ${name}. Copy that key first if you want to come back.`,
      adopted: (name: string): string => `You are now ${name}.`,
      unknown: 'This server does not know that key. Check that it was copied whole.',
      replace: 'Replace my key',
      replaceConfirm: 'Replace it',
      replaceWarning: 'Do this if your key has leaked. The old one stops working at once, on your other devices too.',
      replaced: 'Your key has been replaced. Copy the new one.',
      reminder: 'Only this browser knows who you are.',
      reminderLink: 'Keep your key',
    },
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
    withheld: {
      title: 'No peeking yet',
      detail:
        'A daily run can be watched from an hour after its day ends. Until then, anyone could send it in as their own.',
    },
    notLoaded: { title: 'That did not load', detail: 'Check your connection, then reload the page.' },
    notFound: { title: 'Nothing in this tray', detail: 'There is no page at this address.' },
  },
} as const;

/** The name of a variant that several games have. */
export function nameMode(variant: string): string {
  return Object.entries(words.modes).find(([name]) => name === variant)?.[1] ?? variant;
}
