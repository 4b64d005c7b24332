import {
  hasEnded,
  isolateName,
  PLACE_POINTS,
  phaseOf,
  ROUND_GRACE_MS,
  type Round,
  type Tournament,
  type TournamentSummary,
} from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatLocalDay } from '../../language/dates.ts';
import { formatList } from '../../language/numbers.ts';
import { words } from '../../language/words.ts';
import { isProblem } from '../../online/api.ts';
import { download } from '../../ui/download.ts';
import { useServices } from '../../ui/services.ts';
import { CopyButton } from '../../ui/widgets/copy-button.tsx';
import { DialogButton } from '../../ui/widgets/dialog.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { leaguePath, roundPath } from '../paths.ts';
import { CodeCard, TvButtons } from './invite-tab.tsx';
import type { LeagueView } from './league-view.ts';
import { nameWinners, standingsAsCsv, standingsAsText, variantOf } from './sharing.ts';
import { StartTournamentButton } from './start-tournament.tsx';
import { RoundTable, rowsOfRound, rowsOfStandings, StandingsTable } from './tables.tsx';
import { formatTime, MINUTE_MS, sayWhen } from './times.ts';
import { useFirstRows } from './use-first-rows.tsx';
import { useLeaguesApi } from './use-leagues-api.ts';
import { inOurWords } from './use-request.ts';
import { WinnerCard } from './winner-card.tsx';
import { leagueWords } from './words.ts';

interface Props extends LeagueView {
  readonly tournament: Tournament;
  /** The rounds in which this browser has a saved try. */
  readonly saved: readonly Round[];
  readonly now: number;
}

export function TournamentTab({
  tournament,
  ...props
}: Omit<Props, 'tournament'> & { tournament: Tournament | undefined }): JSX.Element {
  const says = leagueWords.tournament;
  const { league, isOwner, now } = props;
  if (!tournament) {
    const owner = isolateName(league.members.find(({ id }) => id === league.owner)?.name ?? '');
    return (
      <>
        <p>
          <b>{says.none}</b> {isOwner ? says.noneForOwner : says.noneForMember(owner)}
        </p>
        <CodeCard code={league.code} />
        <TvButtons league={league} />
      </>
    );
  }
  // What can be played, or else what comes next, goes above the standings, and the other rounds below.
  const live = tournament.rounds.filter((round) => isLive(round, now));
  const leading =
    live.length > 0 ? live : tournament.rounds.filter((round) => phaseOf(round, now) === 'upcoming').slice(0, 1);
  const lineOf = (round: Round): JSX.Element => (
    <RoundLine
      key={round.id}
      round={round}
      taken={tournament.triesTaken?.[round.id] ?? 0}
      isSaved={props.saved.includes(round)}
      now={now}
    />
  );
  return (
    <>
      <h2 class="tournament-name">
        <bdi>{tournament.name}</bdi>
      </h2>
      {tournament.winners.length > 0 && <WinnerCard tournament={tournament} />}
      {leading.map(lineOf)}
      <Results {...props} tournament={tournament} />
      {tournament.rounds.filter((round) => !leading.includes(round)).map(lineOf)}
      <p class="aside">{says.rules(formatList(PLACE_POINTS.slice(0, -1)))}</p>
      <p class="aside">{says.tieBreak}</p>
      <TvButtons league={league} />
      {isOwner && <OwnersButtons {...props} tournament={tournament} />}
      {league.tournaments.length > 1 && <h2 class="caption">{says.others}</h2>}
      {league.tournaments.length > 1 &&
        league.tournaments.map((each) => (
          <a
            key={each.id}
            class="button choice"
            href={leaguePath(league.id, { tournament: each.id })}
            aria-current={each.id === tournament.id || undefined}
          >
            <Icon name={each.winners.length > 0 ? 'trophy' : 'clock'} />
            <span>
              <bdi>{each.name}</bdi>
              <small>{summarise(each, now)}</small>
            </span>
          </a>
        ))}
    </>
  );
}

function isLive(round: Round, now: number): boolean {
  return ['open', 'closing'].includes(phaseOf(round, now));
}

function summarise(tournament: TournamentSummary, now: number): string {
  const says = leagueWords.tournament;
  if (now < Date.parse(tournament.opensAt)) return leagueWords.round.opens(formatTime(tournament.opensAt));
  if (!hasEnded(tournament, now)) return says.underWay;
  return `${formatLocalDay(tournament.endsAt)} · ${nameWinners(tournament) || says.noWinner}`;
}

/** A round that has not ended is a link whatever tries are left, since one of them may be saved. */
function RoundLine({
  round,
  taken,
  isSaved,
  now,
}: {
  round: Round;
  taken: number;
  isSaved: boolean;
  now: number;
}): JSX.Element {
  const says = leagueWords.round;
  const { entry, label } = variantOf(round);
  const phase = phaseOf(round, now);
  const tries =
    round.tries !== null && phase === 'open' ? says.triesLeft(round.tries - taken) : says.tries(round.tries);
  return (
    <a class="round-line" href={isLive(round, now) ? roundPath(round) : undefined} data-phase={phase}>
      <entry.Emblem />
      <span>
        <b>{`${round.number}. ${entry.words.title}`}</b> <small>{`${label} · ${tries}`}</small>
        <small class="round-when">{sayWhen(round, now)}</small>
        {isSaved && <small class="round-saved">{phase === 'over' ? says.savedTooLong : says.saved}</small>}
      </span>
      {isLive(round, now) && <span class="tag">{says.phases[phase]}</span>}
    </a>
  );
}

function Results({ league, tournament, now }: Props): JSX.Element {
  const says = leagueWords.tournament;
  const { notices } = useServices();
  const [chosen, choose] = useState<number>();
  const { rounds, standings } = tournament;
  const round = chosen === undefined ? undefined : rounds[chosen];
  const roundRows = rowsOfRound(tournament, chosen ?? 0);
  const rows = rowsOfStandings(tournament, league.members, hasEnded(tournament, now));
  const [shownRows, showAllRows] = useFirstRows(rows, ({ player }) => player.id);
  const [shownRoundRows, showAllOfRound] = useFirstRows(roundRows, ({ player }) => player.id);
  const save = (): Promise<void> =>
    standingsAsCsv(tournament).then(
      (csv) => download(`${tournament.name} ${tournament.opensAt.slice(0, 10)}.csv`, csv, 'text/csv'),
      () => notices.announce(words.noAnswer),
    );

  return (
    <>
      {standings.length > 0 && (
        <fieldset class="tabs round-tabs" aria-label={leagueWords.standings}>
          <button type="button" aria-pressed={!round} onClick={() => choose(undefined)}>
            {says.total}
          </button>
          {rounds.map(({ id, number }, index) => (
            <button
              key={id}
              type="button"
              aria-pressed={index === chosen}
              aria-label={leagueWords.round.number(number)}
              onClick={() => choose(index)}
            >
              {rounds.length > 3 ? number : leagueWords.round.number(number)}
            </button>
          ))}
        </fieldset>
      )}
      {round ? (
        <RoundTable
          rows={shownRoundRows}
          variant={variantOf(round)}
          caption={says.players(roundRows.length)}
          members={league.members}
          replays={phaseOf(round, now) === 'over' ? 'open' : 'withheld'}
        />
      ) : (
        <StandingsTable
          rounds={rounds}
          rows={shownRows}
          now={now}
          caption={says.players(rows.length)}
          members={league.members}
        />
      )}
      {round ? showAllOfRound : showAllRows}
      {(round ? roundRows : rows).length === 0 && (
        <p class="aside">{hasEnded(tournament, now) ? says.noWinner : says.noResults}</p>
      )}
      {standings.length > 0 && (
        <div class="actions">
          <CopyButton label={says.copy} text={() => standingsAsText(league.name, tournament, now)} />
          <button type="button" class="button" onClick={save}>
            <Icon name="download" /> {says.download}
          </button>
        </div>
      )}
    </>
  );
}

function OwnersButtons({ league, tournament, now, refresh }: Props): JSX.Element {
  const api = useLeaguesApi();
  const says = leagueWords;
  const open = tournament.rounds.filter((round) => phaseOf(round, now) === 'open');
  // One that is gone already is as good as deleted.
  const remove = (): Promise<void> =>
    api
      .delete('tournaments', tournament.id)
      .catch((error: unknown) => isProblem(error, 'not-found') || inOurWords()(error))
      .then(refresh);
  return (
    <div class="actions">
      {open.map(({ id, number }) => (
        <DialogButton
          key={id}
          title={says.round.close(number)}
          confirm={says.round.closeConfirm}
          onConfirm={() => api.closeRound(id).then(refresh, inOurWords())}
        >
          <p>{says.round.closeWarning(ROUND_GRACE_MS / MINUTE_MS)}</p>
        </DialogButton>
      ))}
      {league.tournaments.some((each) => !hasEnded(each, now)) && <StartTournamentButton league={league} />}
      <DialogButton title={says.tournament.delete} confirm={says.manage.deleteConfirm} isDestructive onConfirm={remove}>
        <p>{says.tournament.deleteWarning}</p>
      </DialogButton>
    </div>
  );
}
