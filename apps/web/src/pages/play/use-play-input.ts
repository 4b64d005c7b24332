import type { ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import {
  CONFIRM,
  type Handler,
  isByGamepad,
  onMoves,
  PAUSE,
  PLAY_AGAIN,
  type Press,
  START,
  UNPLUG,
} from '../../input/actions.ts';
import { listenToTouches } from '../../input/touch.ts';
import type { GameEntry } from '../../play/game-client.ts';
import type { Phase, Session } from '../../play/session.ts';
import { focusOnArrival, useListeners } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { LEAVE_PAGE, menuHandlers, useActions, useOnTop, useScope } from '../../ui/use-input.tsx';

/** Fills the play context: the game's own controls, then starting and pausing. Menus and results open above it. */
export function usePlayInput(session: Session, entry: GameEntry, surface: RefObject<HTMLElement | null>): void {
  const { input } = useServices();
  const phase = session.phase.value;
  const start = (): void => session.start();
  const pause = (): void => session.pause();
  const isNotForAControl = (press: Press): boolean => isByGamepad(press) || !input.focus.takesConfirm;

  const beforeTheRun: Handler[] = [
    { action: CONFIRM, when: isNotForAControl, run: start },
    { action: START, run: start },
    { action: PLAY_AGAIN, run: start },
    ...onMoves({ when: isByGamepad, run: start }),
    LEAVE_PAGE,
  ];
  useActions([
    ...(phase === 'ready' ? beforeTheRun : []),
    ...session.controls.handlers,
    { action: PAUSE, run: pause },
    { action: UNPLUG, run: pause },
    // A game with no character to steer is played on the HUD's buttons, so a gamepad moves between them.
    ...(entry.usesArrows ? [] : menuHandlers(input.focus)),
    // These do nothing more, but must not scroll the page.
    ...onMoves({}),
    { action: CONFIRM, when: isNotForAControl },
  ]);

  useSurface(surface, session);
}

/** Makes the surface over the scene take fingers, and the focus during play. */
export function useSurface(
  surface: RefObject<HTMLElement | null>,
  session: Pick<Session, 'controls'> & { readonly phase: ReadonlySignal<Phase> },
): void {
  const { input } = useServices();
  const phase = session.phase.value;
  // A screen reader passes the arrows on only while the focus is in an application.
  useOnTop(useScope(), () => phase === 'playing' && focusOnArrival(surface.current), [phase]);

  useListeners(
    (signal) => {
      if (surface.current) listenToTouches(surface.current, session.controls.touch, input, signal);
      // A long press would open the browser's menu over the game.
      addEventListener('contextmenu', (event) => session.phase.peek() === 'playing' && event.preventDefault(), {
        signal,
      });
    },
    [session],
  );
}
