import { offerLevels, offers, perks } from '@out-of-order/games/roguelike';
import { SPRAYS } from '../../../office/sprays.ts';
import { arpeggio } from '../../../play/cues.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { THUD } from '../audio/sounds.ts';
import { VIOLETS } from '../machine-colours.ts';
import { above } from '../moves.ts';
import { words } from '../words.ts';
import { defineView, type View } from './view.ts';

const { features } = words;
const { yellow, steel, red, blue } = PALETTE;

const KEPT: Sound = arpeggio([523, 784, 1047, 1568], 0.07, 0.2);
const USED: Sound = [{ wave: 'triangle', pitch: 700, slideTo: 1400, length: 0.12, volume: 0.22 }];
const STALL: Sound = [{ wave: 'sawtooth', pitch: 400, slideTo: 50, length: 0.35, volume: 0.14 }];

/** It also shows what several perks can do: push a machine, and stun one. */
export const offersView = defineView(offers, {
  createActor(shown, { props, machines }) {
    const glint = (): void => props.sparks.emit(SPRAYS.glint, 8, ...above(shown.state.rules, shown.state.player, 0.7));
    return {
      on: { 'perk-taken': glint, 'perk-used': glint, 'enemy-stunned': (enemy) => machines.at(enemy)?.sputter() },
    };
  },

  sounds: ({ level }, play) => ({
    'perk-taken': () => play(KEPT),
    'perk-used': () => play(USED),
    'enemy-displaced': (_enemy, tile) => play(THUD, tile),
    'enemy-stunned': (enemy) => play(STALL, level.enemies[enemy]?.tile),
  }),

  card: {
    words: ({ rules }) => features.perks(offerLevels(rules), rules.offers.size),
    Picture: () => <path d="M7 18h34v25H7zM4 11h40v8H4zM24 11v32M24 11q-12-12-13 0M24 11q12-12 13 0" fill={yellow} />,
  },
});

/** A perk's card is read when it is on offer. */
export const PERK_VIEWS: readonly View[] = [
  defineView(perks.shove, {
    card: {
      words: ({ rules }) => features.shove(rules.shove.stunsFor),
      Picture: () => (
        <>
          <circle cx="34" cy="24" r="11" fill={VIOLETS.light} />
          <path d="M2 19h10v-8l13 13-13 13v-8H2z" fill={yellow} />
        </>
      ),
    },
  }),
  defineView(perks.swap, {
    card: {
      words: ({ rules }) => features.swap(rules.swap.stunsFor),
      Picture: () => <path d="M6 10h22V3l14 11-14 10v-7H6zM42 31H20v-7L6 34l14 11v-7h22z" fill={yellow} />,
    },
  }),
  defineView(perks.staticShock, {
    card: {
      words: ({ rules }) => (rules.static.onTouch ? features.staticOnTouch : features.static)(rules.static.stunsFor),
      Picture: () => <path d="M28 3L9 27h12l-3 18 21-26H26zM5 9l5 4M43 38l-5-3" fill="#8fdcff" />,
    },
  }),
  defineView(perks.vault, {
    card: {
      words: () => features.vault,
      Picture: () => (
        <>
          <rect x="16" y="26" width="16" height="18" rx="3" fill={steel} />
          <path d="M4 40Q8 6 24 6t18 28M34 28l8 8 4-11" stroke={blue} stroke-width="5" />
        </>
      ),
    },
  }),
  defineView(perks.longArms, {
    card: {
      words: () => features['long-arms'],
      Picture: () => (
        <>
          <path d="M4 24h40M24 4v40" stroke={blue} stroke-width="7" />
          <circle cx="24" cy="24" r="9" fill={yellow} />
        </>
      ),
    },
  }),
  defineView(perks.ledge, {
    card: {
      words: () => features.ledge,
      Picture: () => <path d="M6 24h36M24 3l10 12H14zM24 45l10-12H14z" fill={yellow} />,
    },
  }),
  defineView(perks.headStart, {
    card: {
      words: ({ rules }) => features['head-start'](rules.movesPerTurn + rules.headStart.extraMoves),
      Picture: () => <path d="M4 9l18 15L4 39zM26 9l18 15-18 15z" fill={yellow} />,
    },
  }),
  defineView(perks.glide, {
    card: {
      words: ({ rules }) => features.glide(rules.glide.onMove, rules.glide.extraMoves),
      Picture: () => (
        <>
          <path d="M15 4h7v19h17v7H15z" fill={PALETTE.teal} />
          <path d="M27 30v8M16 43l11-5 11 5M3 14h6M3 23h6" />
        </>
      ),
    },
  }),
  defineView(perks.sugarRush, {
    card: {
      words: ({ rules }) => features['sugar-rush'](rules.sugarRush.extraMoves),
      Picture: () => <path d="M4 15l11 6v6L4 33zM44 15l-11 6v6l11 6zM24 13a11 11 0 1 0 .1 0z" fill="#ff8fb8" />,
    },
  }),
  defineView(perks.crumbs, {
    card: {
      words: ({ rules }) => features.crumbs(rules.crumbs.reach, rules.crumbs.stunsFor),
      Picture: () => (
        <>
          <path d="M42 26A19 19 0 1 1 26 5q0 9 8 9 0 9 8 12z" fill="#e09a48" />
          <path d="M16 18v.1M15 30v.1M28 32v.1M41 8v.1" stroke-width="5" />
        </>
      ),
    },
  }),
  defineView(perks.wellies, {
    card: {
      words: ({ rules }) => features.wellies(rules.wellies.extraMoves),
      Picture: () => <path d="M10 4h17v24q15 2 15 10v6H10zM10 37h32" fill={yellow} />,
    },
  }),
  defineView(perks.cover, {
    card: {
      words: ({ rules }) => (rules.cover.byEdges ? features.coverByEdges : features.cover)(rules.cover.damagePercent),
      Picture: () => <path d="M24 4l17 6v14q0 14-17 20Q7 38 7 24V10zM24 4v40" fill={red} />,
    },
  }),
];
