// The big copier fights in phases. In each it makes its moves in turn until something opens one of its drawers, and
// the item that it then asks for is a blow. Each attack is a mechanic of its own, listed after this one.
import { createStream, type EmitOf, type RandomStream, randomBelow, STEPS_PER_SECOND } from '@out-of-order/engine';
import { type Floor, type Mark, marksOf, type Point, TILE } from '../floor.ts';
import type { Chore, Mechanic } from '../mechanic.ts';
import type { Walker } from '../movement.ts';
import {
  hold,
  type Item,
  itemOf,
  type Office,
  type Player,
  type Printer,
  setItem,
  setStatus,
  touches,
  wake,
} from '../office.ts';
import {
  type BreakdownEvents,
  type BreakdownFigures,
  type BreakdownPiece,
  breakdowns,
  pauseBreakdowns,
  sputterAtRandom,
} from './breakdowns.ts';
import { type QueueFigures, type QueuePiece, queue } from './queue.ts';
import { type ShiftEvents, type ShiftFigures, type ShiftPiece, shift, stepsLeftInShift } from './shift.ts';

/** An attack goes by the name of its mechanic. */
export type Attack = 'paper-volleys' | 'denied-stamp' | 'copied-interns';

export interface Phase {
  /** What its drawer asks for, one for each blow that the phase takes. */
  readonly needs: readonly Item[];
  /** They repeat, and start again after each opening. In a jam it opens by itself. */
  readonly moves: readonly (Attack | 'jam')[];
  readonly movesEvery: number;
  /** The attack that can be turned against it, if it does not jam. */
  readonly weakness?: Attack;
  /** How many printers its roar sets sputtering. */
  readonly shakes: number;
}

export interface CopierFigures {
  readonly copier: {
    readonly phases: readonly Phase[];
    readonly roarsFor: number;
    readonly opensFor: number;
    readonly reelsFor: number;
    readonly meltsFor: number;
    /** What any of its attacks does to a player, who is also slowed, and safe until that wears off. */
    readonly stunsFor: number;
    readonly pagesPerHit: number;
    /** The pages that it gives up when beaten, and those that it adds for each second that is left of the shift. */
    readonly hoard: number;
    readonly pagesPerSecondLeft: number;
  };
}

export interface Copier {
  status: 'roaring' | 'fighting' | 'open' | 'reeling' | 'melting' | 'wrecked';
  /** Steps until the next status or, when fighting, the next move. */
  timer: number;
  /** Counted from 0, as are the blows that it has taken in this phase and the moves since it was last open. */
  phase: number;
  blows: number;
  moves: number;
  /** The attack that it has called for, until that mechanic takes it up. */
  order: Attack | undefined;
  /** The seat that it has its eye on. Each attack moves it on. */
  target: number;
  /** The one that is open, or opens next. */
  drawer: number;
  /** Pages that it has yet to give up. */
  owed: number;
  /** The middle of its front. */
  readonly mouth: Readonly<Point>;
  readonly drawers: readonly Readonly<Point>[];
}

export interface CopierPiece {
  readonly copier: Copier;
  readonly copierStream: RandomStream;
}

export interface CopierEvents {
  'copier-roared': [phase: number];
  'copier-opened': [drawer: number];
  /** Nobody came in time. */
  'copier-shut': [drawer: number];
  'copier-struck': [drawer: number, seat: number];
  'copier-beaten': [];
  /** Once a second, as it melts down. */
  'copier-rattled': [secondsLeft: number];
  'copier-wrecked': [];
  'player-hit': [seat: number, pagesLost: number];
}

/** What an attack knows of the run. */
export type Fight = Office<CopierFigures> & CopierPiece & ShiftPiece;

type Figures = CopierFigures & BreakdownFigures & QueueFigures & ShiftFigures;
type Others = BreakdownPiece & QueuePiece & ShiftPiece;
type State = Office<Figures> & CopierPiece & Others;
type Events = CopierEvents & BreakdownEvents & ShiftEvents;
type Emit = EmitOf<Events>;

const BODY = 'G';
const DRAWER = 'g';
/** To a bot, an open drawer comes before any printer. */
const WORTH_OF_A_BLOW = 4 * STEPS_PER_SECOND;

/** It is listed before the queue and the shift, which then end the run as it has left them. */
export const bigCopier: Mechanic<Figures, CopierPiece, Events, Others> = {
  name: 'big-copier',
  needs: [breakdowns.name, queue.name, shift.name],
  legend: { [BODY]: 'solid', [DRAWER]: 'solid' },

  floorProblems({ copier: { phases }, mechanics }, floor) {
    const drawers = marksOf(floor, DRAWER);
    if (drawers.length === 0 || drawers.some(({ x }) => x + TILE / 2 !== mouthOf(floor).x))
      return [`The big copier needs drawers (${DRAWER}), all in the last column of its body (${BODY}).`];
    if (phases.length === 0 || phases.some(({ needs, moves }) => needs.length === 0 || moves.length === 0))
      return ['The big copier needs phases, each with a blow and a move.'];
    const missing = phases
      .flatMap(({ moves, weakness }) => [...moves, weakness])
      .find((move) => move && move !== 'jam' && !mechanics.includes(move));
    return missing ? [`The big copier attacks with "${missing}", which is not listed.`] : [];
  },

  start: ({ floor, rules }, seed) => ({
    copier: {
      status: 'roaring',
      timer: rules.copier.roarsFor,
      phase: 0,
      blows: 0,
      moves: 0,
      order: undefined,
      target: 0,
      drawer: 0,
      owed: 0,
      mouth: mouthOf(floor),
      drawers: marksOf(floor, DRAWER).map(({ x, z }) => ({ x, z })),
    },
    copierStream: createStream(seed, 'big-copier'),
  }),

  step(state, emit) {
    const { copier } = state;
    if (copier.status === 'roaring' && copier.timer === state.rules.copier.roarsFor) roar(state, emit);
    if (copier.status === 'melting') melt(state, emit);
    if (--copier.timer === 0) moveOn(state, emit);
    if (copier.status === 'open') takeBlow(state, emit);
    if (stepsLeftInShift(state) === 0 && !isBeaten(copier)) floodQueue(state);
  },

  invariants: (state) => ({
    'the copier always has something coming': state.copier.timer > 0 || state.copier.status === 'wrecked',
    'only a beaten copier gives up its hoard': isBeaten(state.copier)
      ? state.pages >= state.rules.copier.hoard
      : state.pages * state.rules.shift.stepsPerPage <= state.printers.length * state.step,
  }),

  advice: {
    chores: (state): Chore[] =>
      state.copier.status === 'open'
        ? [{ ...drawerOf(state.copier), needs: needOf(state), worth: WORTH_OF_A_BLOW, isObvious: true }]
        : [],
  },
};

export function phaseOf({ rules, copier }: Office<CopierFigures> & CopierPiece): Phase {
  return rules.copier.phases[copier.phase] as Phase;
}

/** What the next blow takes. It is known before the drawer opens, so that it can be fetched first. */
export function needOf(state: Office<CopierFigures> & CopierPiece): Item {
  return phaseOf(state).needs[state.copier.blows] ?? 'wrench';
}

export function drawerOf({ drawers, drawer }: Copier): Readonly<Point> {
  return drawers[drawer] as Point;
}

export function isBeaten({ status }: Copier): boolean {
  return status === 'melting' || status === 'wrecked';
}

/** Whether turning this attack against it would open it now. */
export function isWeakTo(state: Office<CopierFigures> & CopierPiece, attack: Attack): boolean {
  return state.copier.status === 'fighting' && phaseOf(state).weakness === attack;
}

/** The player at whom an attack is to be made now, if the copier has called for it. */
export function takeOrder({ copier, players }: Fight, attack: Attack): Player | undefined {
  if (copier.order !== attack) return undefined;
  copier.order = undefined;
  copier.target = (copier.target + 1) % players.length;
  return players[copier.target];
}

export function openCopier({ copier, rules }: Fight, emit: EmitOf<CopierEvents>): void {
  copier.status = 'open';
  copier.timer = rules.copier.opensFor;
  copier.order = undefined;
  emit('copier-opened', copier.drawer);
}

export function hitPlayer(state: Fight, player: Player, emit: EmitOf<CopierEvents>): void {
  if (player.slowedFor > 0 || isBeaten(state.copier)) return;
  const { stunsFor, pagesPerHit } = state.rules.copier;
  const lost = Math.min(state.pages, pagesPerHit);
  hold(player, stunsFor);
  player.slowedFor = state.rules.player.slowedFor;
  state.pages -= lost;
  emit('player-hit', player.seat, lost);
}

/** Sends something that flies over the furniture exactly along `dx` and `dz`, within 12% of `speed`. */
export function launch(flier: Walker, dx: number, dz: number, speed: number): void {
  const length = Math.max(Math.abs(dx), Math.abs(dz), speed) + (Math.min(Math.abs(dx), Math.abs(dz)) >> 1);
  flier.velocityX = ((dx * speed) / length) | 0;
  flier.velocityZ = ((dz * speed) / length) | 0;
}

/** It stands against the left wall, where it hides no floor from either camera, and faces along the rows. */
function mouthOf(floor: Floor): Point {
  const body = marksOf(floor, BODY + DRAWER);
  const [first, last] = [body[0] as Mark, body[body.length - 1] as Mark];
  return { x: last.x + TILE / 2, z: (first.z + last.z) >> 1 };
}

function roar(state: State, emit: Emit): void {
  emit('copier-roared', state.copier.phase);
  for (let left = phaseOf(state).shakes; left > 0; left--) sputterAtRandom(state, state.copierStream, emit);
}

function moveOn(state: State, emit: Emit): void {
  const { copier, rules } = state;
  if (copier.status === 'melting') {
    copier.status = 'wrecked';
    state.hasEnded = true;
    emit('copier-wrecked');
    emit('shift-ended');
  } else if (copier.status === 'reeling' && copier.blows === phaseOf(state).needs.length) {
    copier.status = 'roaring';
    copier.timer = rules.copier.roarsFor;
    copier.phase++;
    copier.blows = 0;
  } else {
    if (copier.status === 'open') emit('copier-shut', copier.drawer);
    if (copier.status !== 'fighting') rejoinFight(state);
    makeMove(state, emit);
  }
}

function rejoinFight(state: State): void {
  const { copier, copierStream } = state;
  const { weakness } = phaseOf(state);
  if (weakness) wake(state, weakness);
  copier.status = 'fighting';
  copier.moves = 0;
  copier.drawer = randomBelow(copierStream, copier.drawers.length);
}

function makeMove(state: State, emit: Emit): void {
  const { copier } = state;
  const { moves, movesEvery } = phaseOf(state);
  const move = moves[copier.moves++ % moves.length] as Attack | 'jam';
  if (move === 'jam') {
    openCopier(state, emit);
    return;
  }
  copier.timer = movesEvery;
  copier.order = move;
  wake(state, move);
}

function takeBlow(state: State, emit: Emit): void {
  const { copier, players, rules } = state;
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat] as Player;
    if (itemOf(player) !== needOf(state) || !touches(player, drawerOf(copier), rules)) continue;
    setItem(player, undefined);
    copier.blows++;
    copier.status = 'reeling';
    copier.timer = rules.copier.reelsFor;
    emit('copier-struck', copier.drawer, seat);
    if (copier.phase === rules.copier.phases.length - 1 && copier.blows === phaseOf(state).needs.length)
      giveIn(state, emit);
    return;
  }
}

/** The hoard is paid at once, so that nothing can come between beating it and the star. */
function giveIn(state: State, emit: Emit): void {
  const { copier, printers } = state;
  const { meltsFor, hoard, pagesPerSecondLeft } = state.rules.copier;
  copier.status = 'melting';
  copier.timer = meltsFor;
  copier.owed = Math.floor((Math.max(0, stepsLeftInShift(state) - meltsFor) * pagesPerSecondLeft) / STEPS_PER_SECOND);
  state.pages += hoard;
  pauseBreakdowns(state);
  for (let index = 0; index < printers.length; index++) setStatus(state, printers[index] as Printer, 'working');
  emit('copier-beaten');
}

function melt(state: State, emit: Emit): void {
  const { copier } = state;
  const pages = Math.floor(copier.owed / copier.timer);
  copier.owed -= pages;
  state.pages += pages;
  if (copier.timer % STEPS_PER_SECOND === 0) emit('copier-rattled', copier.timer / STEPS_PER_SECOND);
}

/** A copier that outlasts the shift has won. It sends the queue more than that can drain. */
function floodQueue(state: State): void {
  state.queue = state.rules.queue.capacity + state.rules.queue.drain;
}
