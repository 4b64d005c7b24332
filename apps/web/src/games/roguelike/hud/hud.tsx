import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import { moveCost, scoreOf, splitScore } from '@out-of-order/games/roguelike';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { range } from '../../../stage/maths.ts';
import { Floaters } from '../../../ui/hud/floaters.tsx';
import { Readout } from '../../../ui/hud/readout.tsx';
import { Slot } from '../../../ui/hud/slots.tsx';
import { Pins } from '../../../ui/widgets/pins.tsx';
import { isTired, outlookOf } from '../outlook.ts';
import { fetchLooksFrom } from '../scene/climb.ts';
import { words } from '../words.ts';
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
/** A longer turn is one dot and a count. */
const MOST_DOTS = 4;

export function Hud({ session }: NightHudProps): JSX.Element {
  // The first move is waited for, so that the game starts no later for it. The bot behind the menu has no HUD.
  const floor = useWatched(session, ({ level }) => (level.number > 1 || level.movesMade > 0 ? level.number : 0)).value;
  useLayoutEffect(() => void (floor > 0 && fetchLooksFrom(floor)), [floor]);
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
        <PerkList session={session} />
      </Slot>
      <Slot name="gauge">
        <Floor session={session} />
      </Slot>
      <Slot name="log">
        <Log session={session} />
      </Slot>
      <Slot name="legend">
        <Legend rules={useWatched(session, ({ rules }) => rules).value} />
      </Slot>
      <CloseUp session={session} />
      <Surroundings session={session} />
      <PerkOffer session={session} />
    </>
  );
}

export function Energy({ session }: NightHudProps): JSX.Element {
  const energy = useWatched(session, (state) => Math.max(0, state.energy)).value;
  return (
    <div class="night energy" data-low={String(energy <= LOW_ENERGY)}>
      <Readout icon={<NightIcon name="energy" />} caption={words.chart}>
        <span key={energy}>{energy}</span>
      </Readout>
    </div>
  );
}

export function MovesLeft({ session }: NightHudProps): JSX.Element {
  const left = useWatched(session, ({ movesLeft }) => movesLeft).value;
  const perTurn = useWatched(session, ({ rules }) => rules.movesPerTurn).value;
  const cost = useWatched(session, (state) => (isTired(state) ? moveCost(state) : undefined)).value;
  const isLong = left > MOST_DOTS;
  return (
    <div class="card night moves-left">
      {cost ? <div class="caption move-cost">{words.eachCosts(cost)}</div> : <div class="caption">{words.moves}</div>}
      <div class="illustration" role="img" aria-label={words.movesLeft(left)}>
        {range(isLong ? 1 : Math.max(perTurn, left)).map((move) => (
          <i key={move} data-spent={String(move >= left)} />
        ))}
        {isLong && <b>{left}</b>}
      </div>
    </div>
  );
}

function Floor({ session }: NightHudProps): JSX.Element {
  const { level, percent } = splitScore(useWatched(session, scoreOf).value);
  return (
    <div class="night floor">
      <Readout icon={<NightIcon name="stairs" />} caption={words.floor}>
        <span key={level}>{level}</span> <small>{percent}%</small>
      </Readout>
    </div>
  );
}
