import { type Department, type StarScores, starsFor } from '@out-of-order/engine';
import { createLunch, hasWon, type StallEvent, type StallState } from '@out-of-order/games/bungeoppang';
import type { Outfit } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { OUTFITS } from '../../../office/looks/outfits.ts';
import type { GameAudio, GameClient, HudProps } from '../../../play/game-client.ts';
import { MechanicViews } from '../../../play/mechanic-view.ts';
import { StarChime } from '../../../play/star-chime.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { cycle } from '../../../stage/maths.ts';
import { StarBar } from '../../../ui/hud/star-bar.tsx';
import { StallAudio } from '../audio/audio.ts';
import { commonParts } from '../common-parts.ts';
import { Emblem } from '../emblem.tsx';
import { Hud } from '../hud/hud.tsx';
import { counterViewOf } from '../mechanics/counter.ts';
import { griddleView } from '../mechanics/griddle.ts';
import { leftoversView, narrateLeftovers } from '../mechanics/leftovers.tsx';
import { tearingView } from '../mechanics/tearing.ts';
import type { View, Views } from '../mechanics/view.ts';
import { type CustomerModel, customer, LOOKS } from '../models/customers.ts';
import { narrate } from '../narrate.ts';
import type { Setting } from '../scene/room.ts';
import { StallScene } from '../scene/scene.ts';
import { words } from '../words.ts';
import type { Twist } from './twist.ts';
import { lunchWords } from './words.ts';
import './lunch.css';

interface LunchParts {
  readonly department: Department;
  readonly setting: Setting;
  /** The department's staff wear this hat, and shirts of these colours. */
  readonly uniform: { readonly hat?: Outfit; readonly shirts: readonly [string, ...string[]] };
  readonly twist?: Twist<never>;
}

/** In the arcade the coach tells of tearing. A player of Career learnt on a lunch that had none. */
const TEARING_WITH_CARD: View = {
  ...tearingView,
  card: {
    words: () => lunchWords.tearing,
    Picture: () => (
      <path d="M22 9Q4 12 4 24t16 15l4-8-6-6 7-7zM31 11l2 8-6 6 6 6-3 7q8-2 9-8l6 6V12l-6 6q-2-5-8-7z" fill="#fbe9b8" />
    ),
    isPresent: () => true,
  },
};

export function createLunchClient({
  department,
  setting,
  uniform,
  twist: own,
}: LunchParts): GameClient<StallState, StallEvent> {
  const game = createLunch(department);
  const twist = own as Twist | undefined;
  const [{ level, versions }] = game.variants;
  const views: Views = new MechanicViews([
    griddleView,
    counterViewOf(staffIn(uniform)),
    leftoversView,
    TEARING_WITH_CARD,
    ...(twist ? [twist.view] : []),
  ]);
  // A copy of a state has a copy of its rules, so its version is found by their text.
  const texts = versions.map((rules) => JSON.stringify(rules));
  const versionOf = ({ rules }: Pick<StallState, 'rules'>): number => texts.indexOf(JSON.stringify(rules)) + 1;

  function Score({ session }: HudProps<StallState, StallEvent>): JSX.Element {
    const score = useWatched(session, (state) => state.score).value;
    const rules = useWatched(session, (state) => state.rules).value;
    const stars = level?.stars[versionOf({ rules })] as StarScores;
    return <StarBar icon={<Emblem />} caption={words.score} score={score} stars={stars} />;
  }

  return {
    ...commonParts(views),
    game,
    createScene: (state) => new StallScene(state, views, setting),
    createAudio(speaker): GameAudio<StallState, StallEvent> {
      const audio = new StallAudio(speaker, views);
      const chime = new StarChime(speaker);
      let heard: number | undefined;
      return {
        // The first star is the target, and its chime takes the fanfare's place.
        react: (state, event, ...rest) => event === 'target-reached' || audio.react(state, event, ...rest),
        update(state) {
          audio.update(state);
          if (level && state.score !== heard) chime.follow(starsFor(level, versionOf(state), state.score));
          heard = state.score;
        },
        end: (state) => audio.end(state),
      };
    },
    Hud: ({ session }) => (
      <Hud
        session={session}
        views={views}
        isOrderHidden={twist?.isOrderHidden}
        callOn={twist?.callOn}
        score={<Score session={session} />}
        bulletin={twist?.Notice && <twist.Notice session={session} />}
      />
    ),
    narrate: (...told) => twist?.narrate?.(...told) ?? narrateLeftovers(...told) ?? narrate(...told),
    headline: (state) => (hasWon(state) ? lunchWords.won : lunchWords.lost),
  };
}

function staffIn({ hat, shirts }: LunchParts['uniform']): CustomerModel[] {
  return LOOKS.map(({ skin, hair, hairstyle, glasses = false }, index) => {
    const shirt = cycle(shirts, index);
    // Tall hair would come through a hat, so those who have it go without.
    const isHatted = hat !== undefined && (hairstyle === 'short' || hairstyle === 'ponytail');
    return customer({
      skin,
      hair,
      hairstyle,
      glasses,
      shirt,
      outfit: (kit) => hat && OUTFITS[hat].body(kit, shirt),
      hat: (kit) => isHatted && OUTFITS[hat].hat(kit, shirt),
    });
  });
}
