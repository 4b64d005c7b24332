import type { JSX } from 'preact';
import type { GameClient, SessionView } from '../../play/game-client.ts';
import { useWatched } from '../../play/use-watched.ts';
import { words } from '../words.ts';

/** How far ahead of the ghost the player is, or behind. */
export function RaceTag({ client, session }: { client: GameClient; session: SessionView }): JSX.Element | null {
  const told = useWatched(session, (state) => {
    const { ghost } = session;
    if (!ghost) return undefined;
    const { amount, text } = client.lead(state, ghost.run.state);
    return amount === 0
      ? `= ${words.race.level}`
      : amount > 0
        ? `▲ ${words.race.ahead(text)}`
        : `▼ ${words.race.behind(text)}`;
  }).value;
  if (!told) return null;

  return (
    <p class="tag race-tag" data-lead={told[0]}>
      <bdi>{session.ghost?.rival.name}</bdi>
      <b>{told}</b>
    </p>
  );
}
