import type { BoardEntry, Member } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { formatDay } from '../../language/dates.ts';
import { formatNumber } from '../../language/numbers.ts';
import { words } from '../../language/words.ts';
import { hasPlayer } from '../../online/rivals.ts';
import type { VariantView } from '../../play/variant.ts';
import { useServices } from '../../ui/services.ts';
import { Avatar } from '../../ui/widgets/avatar.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { BestMedal } from '../../ui/widgets/medal.tsx';
import { PlayerName } from '../../ui/widgets/player-name.tsx';
import { WatchMark } from '../../ui/widgets/watch-mark.tsx';
import { playerPath, runPath } from '../paths.ts';
import { Trophies } from './trophies.tsx';
import './board-table.css';

interface Props {
  readonly variant: VariantView;
  readonly rows: readonly BoardEntry[];
  /** Heads the column of names. */
  readonly caption?: string;
  /** While a daily is open, only the player's own run can be watched. */
  readonly areReplaysWithheld?: boolean;
  /** A row stands out if it has all of these players. Without them, if it has this browser's. */
  readonly markedIds?: readonly (string | undefined)[] | undefined;
  /** On a league's board, its members, for their trophies. */
  readonly members?: readonly Member[] | undefined;
  /** Where its links open. */
  readonly target?: '_blank' | undefined;
}

export function BoardTable({
  variant,
  rows,
  caption,
  areReplaysWithheld,
  markedIds,
  members,
  target,
}: Props): JSX.Element {
  const { memory } = useServices();
  const ownId = memory.identity.value?.id;
  return (
    <table class="board-table">
      <thead class="caption">
        <tr>
          <th class="rank">{words.board.rank}</th>
          <th>{caption ?? (variant.seats > 1 ? words.team.size : words.board.player)}</th>
          <th class="score">{variant.scoreName}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const { rank, player, score, run, live, playedAt } = row;
          const isWithheld = areReplaysWithheld && player.id !== ownId;
          return (
            <tr key={run} aria-current={(markedIds ?? [ownId]).every((id) => hasPlayer(row, id)) || undefined}>
              <td class="rank">
                <span data-rank={rank}>{formatNumber(rank)}</span>
              </td>
              <td>
                {row.players ? (
                  <Team row={row} target={target} />
                ) : (
                  <a class="player" href={playerPath(player.id)} target={target}>
                    <Avatar look={player.look} id={player.id} />
                    <PlayerName player={player} />
                    <Trophies count={members?.find(({ id }) => id === player.id)?.trophies} />
                    {player.id === ownId && <span class="tag">{words.board.you}</span>}
                  </a>
                )}
              </td>
              <td class="score">
                <a
                  href={isWithheld ? undefined : runPath(run)}
                  target={target}
                  title={isWithheld ? words.board.withheld : `${words.viewer.watch} · ${formatDay(playedAt)}`}
                >
                  {live && (
                    <span role="img" aria-label={words.board.live} title={words.board.liveMeans}>
                      <Icon name="live" />
                    </span>
                  )}
                  <BestMedal medals={variant.medals} score={score} />
                  {variant.formatScore(score)}
                  <WatchMark isWithheld={isWithheld} />
                </a>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Team({ row: { players = [], hasGuests }, target }: { row: BoardEntry } & Pick<Props, 'target'>): JSX.Element {
  return (
    <ul class="team-names">
      {players.map((player, seat) => (
        <li key={seat}>
          {player ? (
            <a href={playerPath(player.id)} target={target}>
              <Avatar look={player.look} id={player.id} />
              <PlayerName player={player} />
            </a>
          ) : (
            <span class="aside">{hasGuests ? words.team.guest : words.team.nameless}</span>
          )}
        </li>
      ))}
    </ul>
  );
}
