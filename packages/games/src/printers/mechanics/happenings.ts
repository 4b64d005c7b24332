// The timetable of office events. One at a time is announced, runs and ends. Each kind is a mechanic of its own,
// listed after this one.
import { createStream, type RandomStream, shuffled } from '@out-of-order/engine';
import type { Point } from '../floor.ts';
import type { Mechanic } from '../mechanic.ts';
import { type Office, sleep, wake } from '../office.ts';

export interface HappeningFigures<Kind extends string = string> {
  readonly happenings: {
    /** The names of their mechanics. They come round in an order that the seed shuffles. */
    readonly kinds: readonly Kind[];
    readonly firstAt: number;
    readonly warnedFor: number;
    readonly lasts: number;
    readonly quietFor: number;
  };
}

/** The office event that is coming, under way, or last over. Its kind chooses a position or a printer for it. */
export interface Happening<Kind extends string = string> extends Point {
  kind: Kind;
  status: 'quiet' | 'announced' | 'under-way';
  timer: number;
  count: number;
  printer: number;
}

export interface HappeningPiece<Kind extends string = string> {
  readonly happening: Happening<Kind>;
  readonly happeningOrder: readonly Kind[];
  readonly happeningStream: RandomStream;
}

/** `kind` is a place in the rules' list of kinds. */
export interface HappeningEvents {
  'happening-announced': [kind: number];
  'happening-began': [kind: number];
  'happening-ended': [kind: number];
}

export const happenings: Mechanic<HappeningFigures, HappeningPiece, HappeningEvents> = {
  name: 'happenings',

  floorProblems: ({ happenings: { kinds }, mechanics }) =>
    kinds
      .filter((kind) => mechanics.indexOf(kind) < mechanics.indexOf(happenings.name))
      .map((kind) => `The happening "${kind}" needs its mechanic, listed after "${happenings.name}".`),

  start({ rules }, seed) {
    const { kinds, firstAt } = rules.happenings;
    const happeningStream = createStream(seed, 'happenings');
    return {
      happening: { x: 0, z: 0, kind: kinds[0] ?? '', status: 'quiet', timer: firstAt, count: 0, printer: 0 },
      happeningOrder: shuffled(happeningStream, kinds),
      happeningStream,
    };
  },

  step(state, emit) {
    const { happening } = state;
    if (--happening.timer !== 0) return;
    const order = state.happeningOrder;
    const { kinds, warnedFor, lasts, quietFor } = state.rules.happenings;
    if (happening.status === 'quiet') {
      happening.kind = order[happening.count++ % order.length] ?? happening.kind;
      happening.status = 'announced';
      happening.timer = warnedFor;
      wake(state, happening.kind);
      emit('happening-announced', kinds.indexOf(happening.kind));
    } else if (happening.status === 'announced') {
      happening.status = 'under-way';
      happening.timer = lasts;
      emit('happening-began', kinds.indexOf(happening.kind));
    } else {
      happening.status = 'quiet';
      happening.timer = quietFor;
      emit('happening-ended', kinds.indexOf(happening.kind));
    }
  },
};

export function isJustAnnounced(
  { happening, rules }: Office<HappeningFigures> & HappeningPiece,
  kind: string,
): boolean {
  return happening.status === 'announced' && happening.kind === kind && happening.timer === rules.happenings.warnedFor;
}

/** A kind calls this once it has tidied up. It is woken when it is next announced. */
export function sleepIfOver(state: Office & HappeningPiece, kind: string): void {
  if (state.happening.status === 'quiet' || state.happening.kind !== kind) sleep(state, kind);
}

export function isUnderWay(happening: Happening, kind: string): boolean {
  return happening.status === 'under-way' && happening.kind === kind;
}
