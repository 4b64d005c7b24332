import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameClient, SessionView } from '../../play/game-client.ts';
import { useWatched } from '../../play/use-watched.ts';
import { useServices } from '../../ui/services.ts';

/** Shows a game's coach until this browser has once finished its lesson. */
export function Lesson({ client, session }: { client: GameClient; session: SessionView }): JSX.Element | null {
  const { memory } = useServices();
  const { lesson, game } = client;
  const isLearnt = useWatched(
    session,
    () => lesson !== undefined && session.countOf(lesson.event) >= lesson.times,
  ).value;
  useLayoutEffect(() => {
    if (isLearnt) memory.lessons.write([...new Set([...memory.lessons.value, game.id])]);
  }, [isLearnt]);
  return lesson && !memory.lessons.value.includes(game.id) ? <lesson.Coach session={session} /> : null;
}
