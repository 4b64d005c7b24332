// The big copier marks a square ahead of a player, and brings its stamp down on it. It cannot bear anybody on its
// power button, so it stamps that too, and switches itself off.
import { type EmitOf, STEPS_PER_SECOND } from '@out-of-order/engine';
import { fits, marksOf, type Point } from '../floor.ts';
import { along, headingOf, STILL } from '../inputs.ts';
import type { Chore, Mechanic } from '../mechanic.ts';
import type { Walker } from '../movement.ts';
import { type Office, type Player, playerWithin, sleep } from '../office.ts';
import {
  bigCopier,
  type CopierEvents,
  type CopierFigures,
  type Fight,
  hitPlayer,
  isWeakTo,
  needOf,
  openCopier,
  takeOrder,
} from './big-copier.ts';

export interface StampFigures {
  readonly stamp: {
    readonly markedFor: number;
    /** From the middle of its square to a side. It hits a player whose middle is inside. */
    readonly halfWidth: number;
    /** How far ahead of a moving player it aims, at most. */
    readonly lead: number;
    /** How near the middle of a button a player must come. */
    readonly buttonRadius: number;
  };
}

export interface Stamp extends Point {
  /** Steps until it lands, or 0 while it is not aimed. */
  landsIn: number;
  /** Somebody has trodden on the lit button, and the stamp has yet to land there. */
  isProvoked: boolean;
  readonly buttons: readonly Readonly<Point>[];
}

export interface StampPiece {
  readonly stamp: Stamp;
}

export interface StampEvents {
  'stamp-marked': [];
  'stamp-landed': [];
  'button-trodden': [seat: number];
  'button-stamped': [];
}

type Figures = StampFigures & CopierFigures;
type State = Office<Figures> & StampPiece & Fight;
type Emit = EmitOf<StampEvents & CopierEvents>;

const NAME = 'denied-stamp';
const BUTTON = 'M';
/** The aim moves ahead of a player in this many parts, and stops before the first that is blocked. */
const LEAD_PARTS = 8;
const WORTH_OF_THE_BUTTON = STEPS_PER_SECOND;
/** A bot keeps out of the square for this long before the stamp lands. */
const FEARED_FOR = STEPS_PER_SECOND / 2;

export const deniedStamp: Mechanic<Figures, StampPiece, StampEvents & CopierEvents, Fight> = {
  name: NAME,
  needs: [bigCopier.name],
  legend: { [BUTTON]: 'free' },
  floorProblems: (_rules, floor) =>
    marksOf(floor, BUTTON).length > 0 ? [] : [`The stamp needs a power button (${BUTTON}).`],

  start: ({ floor }) => ({
    stamp: { x: 0, z: 0, landsIn: 0, isProvoked: false, buttons: marksOf(floor, BUTTON).map(({ x, z }) => ({ x, z })) },
  }),

  step(state, emit) {
    const { stamp } = state;
    if (stamp.landsIn > 0 && --stamp.landsIn === 0) land(state, emit);
    const button = litButtonOf(state);
    if (button && !stamp.isProvoked) watchButton(state, button, emit);
    if (stamp.landsIn > 0) return;
    const target = takeOrder(state, NAME);
    if (button && stamp.isProvoked) aimAt(state, button.x, button.z, emit);
    else if (target) aimAhead(state, target, emit);
    else if (!button) sleep(state, NAME);
  },

  invariants: (state) => ({
    'only a lit button provokes the stamp': !state.stamp.isProvoked || litButtonOf(state) !== undefined,
  }),

  advice: {
    threats: ({ stamp, rules }) => (stamp.landsIn > 0 && stamp.landsIn <= FEARED_FOR ? cover(stamp, rules) : []),
    chores(state): Chore[] {
      const button = litButtonOf(state);
      if (!button || state.stamp.isProvoked) return [];
      return [{ ...button, needs: needOf(state), worth: WORTH_OF_THE_BUTTON, isStoodOn: true, isObvious: true }];
    },
  },
};

/** The buttons take turns, one to a blow. */
export function litButtonOf(state: State): Readonly<Point> | undefined {
  const { buttons } = state.stamp;
  return isWeakTo(state, NAME) ? buttons[state.copier.blows % buttons.length] : undefined;
}

function watchButton({ players, stamp, rules }: State, { x, z }: Readonly<Point>, emit: Emit): void {
  const player = playerWithin(players, x, z, rules.stamp.buttonRadius);
  if (!player) return;
  stamp.isProvoked = true;
  emit('button-trodden', player.seat);
}

function aimAhead(state: State, player: Player, emit: Emit): void {
  const heading = headingOf(player.stride.direction) ?? STILL;
  const part = (state.rules.stamp.lead / LEAD_PARTS) | 0;
  const dx = along(heading.x, part);
  const dz = along(heading.z, part);
  let parts = 0;
  while (parts < LEAD_PARTS && fits(state.floor, player.x + (parts + 1) * dx, player.z + (parts + 1) * dz, 1)) parts++;
  aimAt(state, player.x + parts * dx, player.z + parts * dz, emit);
}

function aimAt({ stamp, rules }: State, x: number, z: number, emit: Emit): void {
  stamp.x = x;
  stamp.z = z;
  stamp.landsIn = rules.stamp.markedFor;
  emit('stamp-marked');
}

function land(state: State, emit: Emit): void {
  const { players, stamp } = state;
  emit('stamp-landed');
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat] as Player;
    if (isUnderStamp(state, player)) hitPlayer(state, player, emit);
  }
  const button = litButtonOf(state);
  if (!button || !isUnderStamp(state, button)) return;
  stamp.isProvoked = false;
  emit('button-stamped');
  openCopier(state, emit);
}

function isUnderStamp({ stamp, rules }: State, { x, z }: Readonly<Point>): boolean {
  return Math.max(Math.abs(x - stamp.x), Math.abs(z - stamp.z)) < rules.stamp.halfWidth;
}

/** Bots dodge bodies, so they are told of nine that stand still and fill the square. */
function cover({ x, z }: Stamp, { stamp, bodyRadius }: State['rules']): Walker[] {
  const offsets = [-1, 0, 1].map((side) => side * (stamp.halfWidth - bodyRadius));
  return offsets.flatMap((dx) =>
    offsets.map((dz) => ({ x: x + dx, z: z + dz, status: 'running', timer: 0, velocityX: 0, velocityZ: 0 })),
  );
}
