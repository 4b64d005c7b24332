import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import { scoreOf, splitScore } from '@out-of-order/games/roguelike';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { range } from '../../../stage/maths.ts';
import { BestTag } from '../../../ui/hud/best-tag.tsx';
import { Floaters } from '../../../ui/hud/floaters.tsx';
import { Pins } from '../../../ui/widgets/pins.tsx';
import { formatScore, words } from '../words.ts';
import { CloseUp } from './close-up.tsx';
import { NightIcon } from './icons.tsx';
import { Legend } from './legend.tsx';
import { Log } from './log.tsx';
import { PerkList, PerkOffer } from './perks.tsx';
import { Surroundings } from './surroundings.tsx';
import { TileLabels } from './tile-labels.tsx';
import './hud.css';

type NightHudProps = HudProps<RoguelikeState, RoguelikeEvent>;

const LOW_ENERGY = 6;

export function Hud({ session }: NightHudProps): JSX.Element {
  return (
    <>
      <Pins diorama={session.diorama}>
        <TileLabels session={session} />
        <Floaters session={session} />
      </Pins>
      <div class="night-left">
        <Energy session={session} />
        <MovesLeft session={session} />
        <PerkList session={session} />
      </div>
      <div class="night-right">
        <Floor session={session} />
        <BestTag session={session} format={formatScore} />
      </div>
      <Log session={session} />
      <Surroundings session={session} />
      <Legend rules={useWatched(session, ({ rules }) => rules).value} />
      <CloseUp session={session} />
      <PerkOffer session={session} />
    </>
  );
}

function Energy({ session }: NightHudProps): JSX.Element {
  const energy = useWatched(session, (state) => Math.max(0, state.energy)).value;
  return (
    <div class="card night energy" data-low={String(energy <= LOW_ENERGY)}>
      <NightIcon name="energy" />
      <div>
        <div class="caption">{words.chart}</div>
        <div class="figure" key={energy}>
          {energy}
        </div>
      </div>
    </div>
  );
}

function MovesLeft({ session }: NightHudProps): JSX.Element {
  const left = useWatched(session, ({ movesLeft }) => movesLeft).value;
  const perTurn = useWatched(session, ({ rules }) => rules.movesPerTurn).value;
  return (
    <div class="card night moves-left">
      <div class="caption">{words.moves}</div>
      <div role="img" aria-label={words.movesLeft(left)}>
        {range(Math.max(perTurn, left)).map((move) => (
          <i key={move} data-spent={String(move >= left)} />
        ))}
      </div>
    </div>
  );
}

function Floor({ session }: NightHudProps): JSX.Element {
  const { level, percent } = splitScore(useWatched(session, scoreOf).value);
  return (
    <div class="card night floor">
      <NightIcon name="stairs" />
      <div>
        <div class="caption">{words.floor}</div>
        <div class="figure" key={level}>
          {level} <small>{percent}%</small>
        </div>
      </div>
    </div>
  );
}
