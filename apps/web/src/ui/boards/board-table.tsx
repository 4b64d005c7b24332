import type { BoardEntry } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import type { GameEntry } from '../../play/game-client.ts';
import { identity } from '../../player-memory.ts';
import { words } from '../words.ts';
import './boards.css';

interface Props {
  readonly entry: GameEntry;
  readonly rows: readonly BoardEntry[];
  readonly showsDates?: boolean;
}

const day = new Intl.DateTimeFormat(words.locale, { day: 'numeric', month: 'short', year: 'numeric' });

export function BoardTable({ entry, rows, showsDates = false }: Props): JSX.Element {
  const ownId = identity.value?.id;
  return (
    <table class="board-table">
      <thead class="caption">
        <tr>
          <th class="rank">{words.board.rank}</th>
          <th>{words.board.player}</th>
          {showsDates && <th class="played">{words.board.played}</th>}
          <th class="score">{entry.words.score}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, player, score, playedAt }) => (
          <tr key={player.id} aria-current={player.id === ownId || undefined}>
            <td class="rank">
              <span data-rank={rank}>{rank}</span>
            </td>
            <td>
              <div class="player">
                <bdi>{player.name}</bdi>
                {player.id === ownId && <span class="tag">{words.board.you}</span>}
              </div>
            </td>
            {showsDates && <td class="played">{day.format(new Date(playedAt))}</td>}
            <td class="score">{entry.formatScore(score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
