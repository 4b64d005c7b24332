import type { PlayerProfile, RunSummary } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findEntry } from '../../games/catalogue.ts';
import { formatDay } from '../../language/dates.ts';
import { words } from '../../language/words.ts';
import { type VariantView, viewVariant } from '../../play/variant.ts';
import { highest } from '../../stage/maths.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { RunChart } from '../results/run-chart.tsx';
import { type Board, inBoardOrder } from './board-order.ts';

const idOf = ({ game, variant, rules }: Board): string => `${game} ${variant} ${rules}`;

function viewBoard(board: Board): VariantView | undefined {
  const entry = findEntry(board.game);
  return entry && viewVariant(entry, board);
}

/** A player's scores on one board, run after run. Scores of different versions are never in one chart. */
export function Progress({ profile, latest }: { profile: PlayerProfile; latest: RunSummary }): JSX.Element | null {
  const { api } = useServices();
  const boards = [...new Map([latest, ...inBoardOrder(profile.bests)].map((each) => [idOf(each), each])).values()];
  const [chosen, choose] = useState(0);
  const { game, variant, rules } = boards[chosen] ?? latest;
  const history = useLoaded(async () => {
    const all = await api.readHistory(profile.id, { game, variant });
    return all.runs.filter((run) => !run.daily && run.rules === rules).toReversed();
  }, [game, variant, rules]);
  const runs = history.status === 'loaded' ? history.value : [];
  const [first, last] = [runs[0], runs.at(-1)];
  const formatScore = first && viewBoard(first)?.formatScore;
  const scores = runs.map(({ score }) => score);

  return (
    <div class="progress">
      <select
        class="field"
        aria-label={words.player.progressOf}
        onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
      >
        {boards.map((board) => (
          <option key={idOf(board)}>{viewBoard(board)?.title ?? board.game}</option>
        ))}
      </select>
      {history.status === 'failed' && <p class="aside">{words.noAnswer}</p>}
      {history.status === 'loaded' && runs.length < 2 && <p class="aside">{words.player.oneRun}</p>}
      {formatScore && first && last && runs.length > 1 && (
        <RunChart
          label={`${words.player.progress(runs.length)} · ${words.best} ${formatScore(highest(scores))}`}
          description={words.player.progressBest(formatScore(highest(scores)))}
          samples={scores}
          line={undefined}
          axis={[
            `${formatDay(first.playedAt)} · ${formatScore(first.score)}`,
            `${formatDay(last.playedAt)} · ${formatScore(last.score)}`,
          ]}
        />
      )}
    </div>
  );
}
