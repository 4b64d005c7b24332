import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { clamp } from '../../../stage/maths.ts';
import { Slot } from '../../../ui/hud/slots.tsx';
import { useActions, useKeyNames } from '../../../ui/use-input.tsx';
import { Icon } from '../../../ui/widgets/icon.tsx';
import { OVERVIEW } from '../actions.ts';
import { above } from '../moves.ts';
import { words } from '../words.ts';
import { NightIcon } from './icons.tsx';

type Props = HudProps<RoguelikeState, RoguelikeEvent>;

/** Where tiles would be too small, the camera follows the player. This offers the overview, and points to the exit. */
export function CloseUp({ session }: Props): JSX.Element {
  const { isTooLarge, showsOverview } = session.diorama;
  const show = (isShown: boolean): void => {
    showsOverview.value = isShown;
  };
  // A perk is chosen, and a replay is watched, with the whole floor in view.
  const isChoosing = useWatched(session, ({ offer }) => offer.length > 0).value;
  useLayoutEffect(() => {
    show(isChoosing || session.isReplay === true);
    return () => show(true);
  }, [isChoosing]);
  useActions([{ action: OVERVIEW, run: () => show(!showsOverview.value) }]);
  const nameKey = useKeyNames();
  const isOffered = isTooLarge.value && !isChoosing;

  return (
    <>
      {isOffered && <ExitSign session={session} />}
      <Slot name="action">
        {isOffered && (
          <button
            type="button"
            class="button square overview"
            aria-label={words.overview}
            title={`${words.overview} (${nameKey(OVERVIEW)})`}
            aria-pressed={showsOverview.value}
            onClick={() => show(!showsOverview.value)}
          >
            <NightIcon name="overview" />
          </button>
        )}
      </Slot>
    </>
  );
}

/** It stands at the edge of the close-up, on the way to an exit that is out of sight. */
function ExitSign({ session }: Props): JSX.Element {
  const { diorama } = session;
  const style = useWatched(session, ({ rules, level, player }) => {
    const exit = diorama.toScreen(above(rules, level.exit));
    const from = diorama.toScreen(above(rules, player));
    const area = diorama.closeUpArea;
    if (!area) return 'display: none';

    const left = clamp(exit.x, area.left + 90, area.left + area.width - 8);
    const top = clamp(exit.y, area.top + 24, area.top + area.height - 24);
    if (Math.hypot(exit.x - left, exit.y - top) < 20) return 'display: none';
    return `left: ${left}px; top: ${top}px; --turn: ${Math.atan2(exit.x - from.x, from.y - exit.y)}rad`;
  });
  return (
    <p class="tag exit-sign" style={style}>
      {words.exit} <Icon name="arrow" />
    </p>
  );
}
