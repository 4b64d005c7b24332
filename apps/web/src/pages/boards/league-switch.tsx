import type { NamedLeague } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLocation } from 'preact-iso/router';
import { boardWords } from './words.ts';

/** More would not fit beside the world's tab on a phone. */
const MOST_TABS = 2;

interface Props {
  readonly leagues: readonly NamedLeague[];
  readonly chosen: string | undefined;
  pathTo(league: string | undefined): string;
}

/** Chooses between the world and each of the player's leagues. */
export function LeagueSwitch({ leagues, chosen, pathTo }: Props): JSX.Element | null {
  const { route } = useLocation();
  if (leagues.length === 0 && !chosen) return null;
  const choices = [{ id: undefined, name: boardWords.world }, ...leagues];
  return leagues.length > MOST_TABS ? (
    <select
      class="field"
      aria-label={boardWords.among}
      value={chosen ?? ''}
      onChange={({ currentTarget }) => route(pathTo(currentTarget.value || undefined), true)}
    >
      {choices.map(({ id = '', name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  ) : (
    <nav class="tabs league-switch" aria-label={boardWords.among}>
      {choices.map(({ id, name }) => (
        <a key={id} href={pathTo(id)} aria-current={id === chosen ? 'page' : undefined}>
          <bdi>{name}</bdi>
        </a>
      ))}
    </nav>
  );
}
