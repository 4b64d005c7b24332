import type { StarScores } from '@out-of-order/engine';
import type { PuzzleEvent, PuzzleState } from '@out-of-order/games/roguelike';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { range } from '../../../stage/maths.ts';
import { FeatureLine } from '../../../ui/hud/feature-card.tsx';
import { Floaters } from '../../../ui/hud/floaters.tsx';
import { Slot } from '../../../ui/hud/slots.tsx';
import { Pins } from '../../../ui/widgets/pins.tsx';
import { Star } from '../../../ui/widgets/stars.tsx';
import { Energy, MovesLeft } from '../hud/hud.tsx';
import { Legend } from '../hud/legend.tsx';
import { Surroundings } from '../hud/surroundings.tsx';
import { TileLabels } from '../hud/tile-labels.tsx';
import type { Views } from '../mechanics/view.ts';
import { describePuzzle } from './narrate.ts';
import { outlookOf } from './outlook.ts';
import { RewindButtons } from './rewind-buttons.tsx';
import { words } from './words.ts';
import './hud.css';

interface Props extends HudProps<PuzzleState, PuzzleEvent> {
  readonly views: Views;
  readonly title: string;
  readonly stars: StarScores;
}

/** As many as one move can bring. */
const MESSAGES_SPOKEN = 6;

export function PuzzleHud({ session, views, title, stars }: Props): JSX.Element {
  return (
    <>
      <Pins diorama={session.diorama}>
        <TileLabels session={session} outlookOf={outlookOf} />
        <Floaters session={session} />
      </Pins>
      <Slot name="score">
        <Energy session={session} />
      </Slot>
      <Slot name="players">
        <MovesLeft session={session} />
        {!session.isReplay && <EarlierRules session={session} views={views} />}
      </Slot>
      <Slot name="gauge">
        <Goal title={title} stars={stars} />
      </Slot>
      <Slot name="legend">
        <Legend rules={useWatched(session, ({ rules }) => rules).value} />
      </Slot>
      <Slot name="action">{!session.isReplay && <RewindButtons session={session} />}</Slot>
      <Surroundings session={session} describe={describePuzzle} />
      <SpokenLog session={session} />
    </>
  );
}

/** The guide has the newest rule. These stand beside the floor where there is room, and are always in the pause menu. */
function EarlierRules({ session, views }: Pick<Props, 'session' | 'views'>): JSX.Element | null {
  const features = Object.values(views.featuresOf(useWatched(session, (state) => state).value)).slice(0, -1);
  return features.length === 0 ? null : (
    <div class="card night earlier-rules">
      {features.map((feature) => (
        <p key={feature.name} class="message">
          <FeatureLine feature={feature} />
        </p>
      ))}
    </div>
  );
}

function Goal({ title, stars }: Pick<Props, 'title' | 'stars'>): JSX.Element {
  return (
    <section class="card night puzzle-goal" aria-label={title}>
      <b>{title}</b>
      <div class="caption">{words.asks}</div>
      <div>
        {stars.map((energy, index) => (
          <span key={energy} role="img" aria-label={words.starsFor(index + 1, energy)}>
            <span class="star-row">
              {range(index + 1).map((star) => (
                <Star key={star} />
              ))}
            </span>
            {energy}
          </span>
        ))}
      </div>
    </section>
  );
}

/** The floor shows all that happens, so the log is only for a player who cannot see it. */
function SpokenLog({ session }: Pick<Props, 'session'>): JSX.Element {
  const messages = useWatched(session, () => session.messages).value.slice(-MESSAGES_SPOKEN);
  return (
    <div class="unseen" role="log">
      {messages.map(({ serial, text }) => (
        <p key={serial}>{text}</p>
      ))}
    </div>
  );
}
