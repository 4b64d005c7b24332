import { isolateName, PAGE_SIZE, type ShownPlayer } from '@out-of-order/protocol';
import type { ComponentChildren, JSX } from 'preact';
import { language } from '../../language/language.ts';
import { hasPlayer, namePlayers } from '../../online/rivals.ts';
import type { VariantView } from '../../play/variant.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { boardPath } from '../paths.ts';
import { useLeaguesApi } from './use-leagues-api.ts';
import { leagueWords } from './words.ts';
import './tables.css';

/** More would push the rest of the results out of sight. */
const MOST_LEAGUES = 2;
const MOST_NAMED = 3;

export interface LeagueNewsProps {
  readonly variant: VariantView;
  /** For a daily. */
  readonly day: string | undefined;
  /** The score that the player has risen from: below any if they had none, and above any if they have not risen. */
  readonly bestBefore: number;
}

/** Whom a run has passed in the player's leagues, and who is next. The league that they looked at last comes first. */
export function LeagueNews({ variant, day, bestBefore }: LeagueNewsProps): JSX.Element | null {
  const { api, memory } = useServices();
  const leaguesApi = useLeaguesApi();
  const period = day === undefined ? 'all' : 'daily';
  const loading = useLoaded(async () => {
    const { id: around, token } = memory.identity.value ?? {};
    const isLast = ({ id }: { id: string }): number => Number(id === memory.lastLeague.value);
    const leagues = (await leaguesApi.list()).filter(({ memberCount }) => memberCount > 1).reverse();
    const query = {
      period,
      date: day,
      rules: variant.version,
      seats: variant.seats,
      around,
      limit: PAGE_SIZE.most,
      ahead: 'true',
    } as const;
    const chosen = leagues.sort((a, b) => isLast(b) - isLast(a)).slice(0, MOST_LEAGUES);
    return Promise.all(
      chosen.map(async (league) => ({
        league,
        page: await api.readBoard(variant.entry.id, variant.name, { ...query, league: league.id }, token),
      })),
    );
  }, []);
  if (loading.status !== 'loaded') return null;
  return (
    <>
      {loading.value.map(({ league, page }) => (
        <Overtaking key={league.id} rows={page.entries} ahead={page.ahead} bestBefore={bestBefore} variant={variant}>
          <a href={boardPath(variant, { period, date: day, league: league.id })}>
            <bdi>{league.name}</bdi>
          </a>
          {': '}
        </Overtaking>
      ))}
    </>
  );
}

interface Row {
  readonly player: ShownPlayer;
  readonly score: number;
}

interface OvertakingProps extends Omit<LeagueNewsProps, 'day'> {
  /** In order, with the player's own among them. */
  readonly rows: readonly Row[];
  readonly ahead: Row | undefined;
  readonly children?: ComponentChildren;
}

export function Overtaking({ rows, ahead, bestBefore, variant, children }: OvertakingProps): JSX.Element | null {
  const says = leagueWords.news;
  const ownId = useServices().memory.identity.value?.id;
  const own = rows.find((row) => hasPlayer(row, ownId));
  if (!own || rows.length < 2) return null;
  const passed = rows.filter((row) => row.score < own.score && row.score >= bestBefore && !hasPlayer(row, ownId));
  const names = passed.map((row) => isolateName(namePlayers(row)));
  const listed = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), says.others] : names;
  return (
    <p class="overtaking">
      {children}
      {passed.length > 0 && <b>{says.passed(new Intl.ListFormat(language).format(listed))} </b>}
      {ahead ? says.next(isolateName(namePlayers(ahead)), variant.formatScore(ahead.score)) : says.leads}
    </p>
  );
}
