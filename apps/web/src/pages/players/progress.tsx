import type { PlayerProfile, RunSummary } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findEntry } from '../../games/catalogue.ts';
import { formatDay } from '../../language/dates.ts';
import { words } from '../../language/words.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { highest } from '../../stage/maths.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { RunChart } from '../results/run-chart.tsx';

export function nameBoard(entry: GameEntry, variant: string): string {
  return `${entry.words.title} · ${entry.nameVariant(variant)}`;
}

/** A player's scores on one board, run after run. */
export function Progress({ profile, latest }: { profile: PlayerProfile; latest: RunSummary }): JSX.Element | null {
  const { api } = useServices();
  const boards = [
    ...new Map([latest, ...profile.bests].map((each) => [`${each.game} ${each.variant}`, each])).values(),
  ];
  const [chosen, choose] = useState(0);
  const { game, variant } = boards[chosen] ?? latest;
  const history = useLoaded(() => api.readHistory(profile.id, { game, variant }), [game, variant]);
  const runs = history.status === 'loaded' ? history.value.runs.filter(({ daily }) => !daily).toReversed() : [];
  const [first, last] = [runs[0], runs.at(-1)];
  const entry = findEntry(first?.game);
  const scores = runs.map(({ score }) => score);

  return (
    <div class="progress">
      <select
        class="field"
        aria-label={words.player.progressOf}
        onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
      >
        {boards.map((board) => {
          const named = findEntry(board.game);
          return (
            <option key={`${board.game} ${board.variant}`}>
              {named ? nameBoard(named, board.variant) : board.game}
            </option>
          );
        })}
      </select>
      {history.status === 'failed' && <p class="aside">{words.noAnswer}</p>}
      {history.status === 'loaded' && runs.length < 2 && <p class="aside">{words.player.oneRun}</p>}
      {entry && first && last && runs.length > 1 && (
        <RunChart
          label={`${words.player.progress(runs.length)} · ${words.best} ${entry.formatScore(highest(scores))}`}
          description={words.player.progressBest(entry.formatScore(highest(scores)))}
          samples={scores}
          line={undefined}
          axis={[
            `${formatDay(first.playedAt)} · ${entry.formatScore(first.score)}`,
            `${formatDay(last.playedAt)} · ${entry.formatScore(last.score)}`,
          ]}
        />
      )}
    </div>
  );
}
