// On some levels the player is offered perks, and keeps one. A perk is a mechanic that acts only once it is kept.
import { createStream, type EmitOf, shuffled } from '@out-of-order/engine';
import type { Manoeuvre, Mechanic } from '../mechanic.ts';
import type { Night } from '../night.ts';

/** An input that takes a perk is this plus its place in the offer. The one after the last declines. */
export const CHOOSE = 16;

export interface OfferFigures<Name extends string = string> {
  readonly offers: {
    /** Events name a perk by its place in this list. Each must be among the rules' mechanics too. */
    readonly perks: readonly Name[];
    /** An offer comes on reaching each level that this divides, until every perk has been offered. */
    readonly every: number;
    readonly size: number;
  };
}

export interface OfferPiece<Name extends string = string> {
  /** Those that the player has kept, in the rules' order. */
  perks: readonly Name[];
  /** While it holds any, the only inputs are choices. */
  offer: readonly Name[];
}

export interface OfferEvents {
  'perk-taken': [perk: number];
  'perk-used': [perk: number];
  'offer-declined': [];
}

export const offers: Mechanic<OfferFigures, unknown, OfferEvents, OfferPiece> = {
  name: 'offers',
  runPiece: { perks: [], offer: [] },
  grantsMoves: true,

  arrive(state) {
    state.offer = offerOn(state.rules, state.seed, state.level.number);
  },

  prompt: {
    isOpen: ({ offer }) => offer.length > 0,
    allows: ({ offer }, input) => input >= CHOOSE && input <= CHOOSE + offer.length,
    answer(state, input, emit) {
      const { perks } = state.rules.offers;
      const taken = state.offer[input - CHOOSE];
      state.offer = [];
      if (taken) {
        state.perks = perks.filter((name) => name === taken || state.perks.includes(name));
        emit('perk-taken', perks.indexOf(taken));
      } else {
        emit('offer-declined');
      }
      return taken;
    },
  },

  invariants: ({ rules, perks, movesLeft }) => ({
    'only a perk makes a turn longer': perks.length > 0 || movesLeft <= rules.movesPerTurn,
  }),
};

/** Offers are dealt from a pack that the seed shuffles, once. A player who could own every perk would never lose. */
export function offerOn({ offers: { perks, every, size } }: OfferFigures, seed: number, level: number): string[] {
  const from = (level / every - 1) * size;
  if (level % every !== 0 || from >= perks.length) return [];
  return shuffled(createStream(seed, 'perks'), perks).slice(from, from + size);
}

/** The levels on which an offer comes. */
export function offerLevels({ offers: { perks, every, size } }: OfferFigures): number[] {
  return Array.from({ length: Math.ceil(perks.length / size) }, (_, index) => (index + 1) * every);
}

/** A perk's hooks are a mechanic's, except that `moved` says whether it did anything. */
interface Perk<Figures, LevelPieces, Events>
  extends Pick<Mechanic<Figures, LevelPieces, Events>, 'name' | 'needs' | 'arrive' | 'open' | 'soften' | 'hit'> {
  /** Among perks on offer, the expert takes the one with the lowest. */
  readonly rank: number;
  moved?(state: Night<Figures, LevelPieces>, move: number, emit: EmitOf<Events>): boolean;
}

export type PerkMechanic<Figures, LevelPieces, Events> = Mechanic<
  Figures & OfferFigures,
  LevelPieces,
  Events & OfferEvents,
  OfferPiece
>;

/** Makes a mechanic whose hooks do nothing until the player has kept it, and which says when it is used. */
export function definePerk<Figures = unknown, LevelPieces = unknown, Events = unknown>(
  perk: Perk<Figures, LevelPieces, Events>,
): PerkMechanic<Figures, LevelPieces, Events> {
  type State = Night<Figures & OfferFigures, LevelPieces> & OfferPiece;
  // The compiler cannot take apart the events of a type parameter, so `emit` is cast to each half.
  const { name, needs = [], rank, arrive, open, moved, soften, hit } = perk;
  const isKept = (state: State): boolean => state.perks.includes(name);
  const reportUse = (state: State, emit: unknown): void =>
    (emit as EmitOf<OfferEvents>)('perk-used', state.rules.offers.perks.indexOf(name));
  const asPerk = (state: State, { to, perform }: Manoeuvre<Events>): Manoeuvre<Events & OfferEvents> => ({
    to,
    perk: name,
    perform(emit) {
      reportUse(state, emit);
      perform?.(emit as EmitOf<Events>);
    },
  });

  return {
    name,
    needs: [offers.name, ...needs],
    advice: { rank },
    ...(arrive && { arrive: (state) => isKept(state) && arrive(state) }),
    ...(hit && { hit: (state, enemy, emit) => isKept(state) && hit(state, enemy, emit as EmitOf<Events>) }),
    ...(soften && { soften: (state, tile, damage) => (isKept(state) ? soften(state, tile, damage) : damage) }),
    ...(moved && {
      moved(state, move, _from, emit) {
        if (isKept(state) && moved(state, move, emit as EmitOf<Events>)) reportUse(state, emit);
      },
    }),
    ...(open && {
      open(state, move, ahead) {
        const manoeuvre = isKept(state) ? open(state, move, ahead) : undefined;
        return manoeuvre && asPerk(state, manoeuvre);
      },
    }),
  };
}
