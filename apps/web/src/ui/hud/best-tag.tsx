import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import type { SessionView } from '../../play/game-client.ts';
import type { Ghost } from '../../play/ghost.ts';
import { useWatched } from '../../play/use-watched.ts';
import { Icon } from '../widgets/icon.tsx';

interface Props {
  readonly session: SessionView;
  /** In a race, where the score to beat is not the player's own. */
  readonly rivalName: string | undefined;
  format(score: number): string;
}

/** What the run is measured against, for a HUD: a ghost if there is one, or else the personal best. */
export function BestTag({ session, rivalName, format }: Props): JSX.Element {
  const best = session.best.value;
  const ghost = useWatched(session, () => session.ghost).value;
  const isBeaten = useWatched(session, () => session.isPersonalBest).value;
  const isUnranked = useWatched(session, () => session.terms?.isRanked === false).value;
  if (ghost) return <RaceTag key={ghost} session={session} ghost={ghost} />;
  if (rivalName !== undefined && best !== undefined) return <RivalTag name={rivalName} told={format(best)} />;
  if (isUnranked) return <p class="tag best-tag unranked">{words.unranked}</p>;
  return (
    <p class="tag best-tag" data-beaten={String(isBeaten)} data-empty={String(best === undefined)}>
      <Icon name="trophy" />
      {isBeaten ? (
        words.newBest
      ) : (
        <>
          <span class="caption">{session.isDaily ? words.daily.short : words.best}</span>{' '}
          {best === undefined ? words.noBest : format(best)}
        </>
      )}
    </p>
  );
}

function RaceTag({ session, ghost }: { session: SessionView; ghost: Ghost }): JSX.Element {
  const told = useWatched(session, (state) => {
    const { amount, text } = ghost.leadOf(state);
    if (amount === 0) return words.race.level;
    return amount > 0 ? `▲ ${words.race.ahead(text)}` : `▼ ${words.race.behind(text)}`;
  }).value;
  return <RivalTag name={ghost.rival.name} told={told} />;
}

function RivalTag({ name, told }: { name: string; told: string }): JSX.Element {
  return (
    <p class="tag best-tag race-tag" data-lead={told[0]}>
      <Icon name="ghost" />
      <span>
        <bdi>{name}</bdi> <b>{told}</b>
      </span>
    </p>
  );
}
