import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { FILLINGS } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import type { Action } from '../../../input/actions.ts';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { cycle, type Vec3 } from '../../../stage/maths.ts';
import { Advice, type Tip } from '../../../ui/hud/advice.tsx';
import { useKeyNames } from '../../../ui/use-input.tsx';
import { Drawing } from '../../../ui/widgets/icon.tsx';
import { ACTIONS, THROW_AWAY } from '../actions.ts';
import { bagPlaceAt, customerAt, mouldAt, tubAt } from '../layout.ts';
import { words } from '../words.ts';
import { type NextMove, nextMove } from './lesson.ts';

/** The letters on a gamepad's buttons for the fillings. */
const FILLING_BUTTONS = ['X', 'Y', 'B'] as const;

/** Says what to do next, and how to do it with the device in hand. */
export function Coach({ session }: HudProps<StallState, StallEvent>): JSX.Element {
  const nameKey = useKeyNames();
  const tip = useWatched(session, (state): Tip | undefined => {
    const next = nextMove(state);
    if (!next) return undefined;
    // No arrow points at bread that must be left alone.
    if (next.move === 'wait' && state.rules.tearing) return { text: words.coach.waitOrTear, Picture: Hourglass };
    if (next.move === 'wait' || next.move === 'waitAgain') return { text: words.coach[next.move], Picture: Hourglass };
    return { text: inWords(next, nameKey), at: session.diorama.toScreen(placeOf(next)) };
  });
  return <Advice tip={tip} />;
}

function inWords({ move, target, index }: NextMove, nameKey: (action: Action) => string): Tip['text'] {
  const { coach, fillings } = words;
  const what = move === 'fill' ? coach.fill(fillings[cycle(FILLINGS, index)]) : coach[move];
  const action = target === 'bag' ? THROW_AWAY : ACTIONS[target][index];
  const onPad = {
    mould: coach.steer,
    customer: coach.steer,
    filling: coach.press(cycle(FILLING_BUTTONS, index)),
    bag: coach.shoulder,
  };
  return {
    byKeys: `${what}\n${action ? coach.clickOrPress(nameKey(action)) : ''}`,
    byTouch: `${what}\n${coach.tap[target]}`,
    byPad: `${what}\n${onPad[target]}`,
  };
}

function placeOf({ target, index }: NextMove): Vec3 {
  if (target === 'mould') return mouldAt(index, 0.8);
  if (target === 'filling') return tubAt(cycle(FILLINGS, index), 0.4);
  return target === 'customer' ? customerAt(index, 0.2) : bagPlaceAt(index);
}

function Hourglass(): JSX.Element {
  return (
    <Drawing>
      <path d="M12 5h24q0 13-10 19 10 6 10 19H12q0-13 10-19-10-6-10-19z" fill="white" />
      <path d="M18 13h12l-6 7zM24 32l7 8H17z" fill="#f7a53c" stroke="none" />
      <path d="M9 5h30M9 43h30" />
    </Drawing>
  );
}
