// The tables of a tournament, which the league's page, the results and the TV share.
import {
  type Member,
  phaseOf,
  type RoundResult,
  type ShownPlayer,
  type Standing,
  type Tournament,
} from '@out-of-order/protocol';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatNumber } from '../../language/numbers.ts';
import { words } from '../../language/words.ts';
import type { VariantView } from '../../play/variant.ts';
import { useServices } from '../../ui/services.ts';
import { Avatar } from '../../ui/widgets/avatar.tsx';
import { WatchMark } from '../../ui/widgets/watch-mark.tsx';
import { Trophies } from '../boards/trophies.tsx';
import { runPath } from '../paths.ts';
import { widthOf } from './name-width.ts';
import { variantOf } from './sharing.ts';
import { leagueWords } from './words.ts';
import '../boards/board-table.css';
import './tables.css';

const SLIDE_MS = 600;

/** A member who has not played yet has only their name. */
export type StandingRow = Pick<Standing, 'player'> & Partial<Standing>;
export type RoundRow = RoundResult & { readonly player: ShownPlayer };

export function rowsOfRound({ standings }: Tournament, index: number): RoundRow[] {
  const rows = standings.flatMap(({ player, results }) => (results[index] ? { ...results[index], player } : []));
  return rows.sort((a, b) => a.rank - b.rank);
}

/** Until a tournament has ended, members who have not played follow the standings, the newest first, so that they see themselves arrive. */
export function rowsOfStandings(
  tournament: Tournament | null,
  members: readonly Member[],
  isOver: boolean,
): StandingRow[] {
  const standings = tournament?.standings ?? [];
  const placed = new Set(standings.map(({ player }) => player.id));
  const waiting = isOver ? [] : members.filter(({ id }) => !placed.has(id)).reverse();
  return [...standings, ...waiting.map((player) => ({ player }))];
}

interface TableProps {
  /** Heads the column of names. */
  readonly caption: string;
  /** For their trophies. */
  readonly members?: readonly Member[];
  /** A TV is nobody's, whoever has played in its browser. */
  readonly isOnTv?: boolean;
}

interface StandingsProps extends TableProps {
  /** Those that get a column. */
  readonly rounds: Tournament['rounds'];
  /** For when they are only some of the rounds. Their numbers then head them, and only a colour says which is open. */
  readonly isNumbered?: boolean;
  readonly rows: readonly StandingRow[];
  readonly now: number;
}

export function StandingsTable({ rounds, isNumbered, rows, now, caption, ...shared }: StandingsProps): JSX.Element {
  const says = leagueWords;
  const hasMoves = rows.some(({ previousRank }) => previousRank);
  return (
    <table class="league-table" data-rounds={rounds.length > 3 ? 'many' : 'few'}>
      <thead>
        <tr>
          <th colSpan={hasMoves ? 3 : 2}>{caption}</th>
          {rounds.map((round) => {
            const { entry, title } = variantOf(round);
            const phase = phaseOf(round, now);
            return (
              <th key={round.id} class="of-round" title={title}>
                <span class="round-emblem" role="img" aria-label={`${says.round.number(round.number)}, ${title}`}>
                  <entry.Emblem />
                </span>
                <small data-phase={phase}>{isNumbered ? round.number : says.round.phases[phase]}</small>
              </th>
            );
          })}
          {rounds.length > 0 && <th class="total">{says.tournament.total}</th>}
        </tr>
      </thead>
      <tbody ref={useSlidingRows()}>
        {rows.map(({ player, rank, previousRank, points, results }) => (
          <Row
            key={player.id}
            {...shared}
            player={player}
            rank={rank}
            move={hasMoves && <Move places={rank && previousRank ? previousRank - rank : 0} />}
          >
            {rounds.map(({ id, number }) => (
              <td key={id} class="of-round">
                <Points
                  key={results?.[number - 1]?.points}
                  value={results?.[number - 1]?.points}
                  isBest={results?.[number - 1]?.rank === 1}
                />
              </td>
            ))}
            {rounds.length > 0 && (
              <td class="total">
                <Points key={points} value={points} />
              </td>
            )}
          </Row>
        ))}
      </tbody>
    </table>
  );
}

interface RoundProps extends TableProps {
  readonly rows: readonly RoundRow[];
  readonly variant: VariantView;
  /** Left out, the scores are not links. */
  readonly replays?: 'open' | 'withheld';
}

export function RoundTable({ rows, variant, caption, replays, ...shared }: RoundProps): JSX.Element {
  return (
    <table class="league-table">
      <thead>
        <tr>
          <th colSpan={2}>{caption}</th>
          <th class="score">{variant.scoreName}</th>
          <th class="total">{leagueWords.tournament.points}</th>
        </tr>
      </thead>
      <tbody ref={useSlidingRows()}>
        {rows.map(({ player, rank, score, points, run }) => (
          <Row key={player.id} {...shared} player={player} rank={rank}>
            <td class="score">
              <a
                href={replays === 'open' ? runPath(run) : undefined}
                title={replays && (replays === 'open' ? words.viewer.watch : leagueWords.round.withheld)}
              >
                {variant.formatScore(score)}
                {replays && <WatchMark isWithheld={replays === 'withheld'} />}
              </a>
            </td>
            <td class="total">
              <Points key={points} value={points} />
            </td>
          </Row>
        ))}
      </tbody>
    </table>
  );
}

interface RowProps extends Omit<TableProps, 'caption'> {
  readonly player: ShownPlayer;
  readonly rank: number | undefined;
  readonly move?: JSX.Element | false;
  readonly children: ComponentChildren;
}

function Row({ player: { id, name, look }, rank, move, members, isOnTv, children }: RowProps): JSX.Element {
  const isOwn = useServices().memory.identity.value?.id === id && !isOnTv;
  return (
    <tr data-rank={rank} aria-current={isOwn || undefined}>
      <td class="place">{rank && <span>{formatNumber(rank)}</span>}</td>
      {move && <td class="move">{move}</td>}
      <td class="who">
        <div>
          <Avatar look={look} id={id} />
          <bdi style={{ '--letters': widthOf(name) }}>{name}</bdi>
          <Trophies count={members?.find((member) => member.id === id)?.trophies} />
        </div>
      </td>
      {children}
    </tr>
  );
}

function Points({ value, isBest }: { value: number | undefined; isBest?: boolean }): JSX.Element {
  return (
    <span class="points" data-kind={value === undefined ? 'none' : isBest ? 'best' : undefined}>
      {value ?? '–'}
    </span>
  );
}

function Move({ places }: { places: number }): JSX.Element | null {
  if (places === 0) return null;
  return (
    <span role="img" aria-label={leagueWords.tournament.moved(places)} data-way={places > 0 ? 'up' : 'down'}>
      {Math.abs(places)}
    </span>
  );
}

/** Gives the `ref` for a table's body, whose rows then slide to their new places. */
function useSlidingRows(): RefObject<HTMLTableSectionElement | null> {
  const { stage } = useServices();
  const body = useRef<HTMLTableSectionElement>(null);
  const places = useRef(new WeakMap<Element, number>());
  useLayoutEffect(() => {
    for (const [place, row] of [...(body.current?.rows ?? [])].entries()) {
      const moved = (places.current.get(row) ?? place) - place;
      places.current.set(row, place);
      if (moved !== 0 && !stage.isMotionReduced)
        row.animate({ translate: [`0 ${100 * moved}%`, '0 0'] }, { duration: SLIDE_MS, easing: 'ease-in-out' });
    }
  });
  return body;
}
