import type { JSX } from 'preact';
import { formatLength } from '../../language/run-length.ts';
import { words } from '../../language/words.ts';
import type { GameClient, GameEntry } from '../../play/game-client.ts';
import type { Recording } from '../../play/recording.ts';
import type { VariantView } from '../../play/variant.ts';
import { highest } from '../../stage/maths.ts';
import { RunChart } from './run-chart.tsx';

export function RunScore({ variant, score }: { variant: VariantView; score: number }): JSX.Element {
  const text = variant.formatScore(score);
  return (
    <>
      <div class="caption">{variant.scoreName}</div>
      <div class="figure results-score" style={{ '--letters': text.length }}>
        {text}
      </div>
    </>
  );
}

interface Props {
  readonly entry: GameEntry;
  readonly client: GameClient;
  readonly recording: Recording;
  readonly markedStep?: number | undefined;
}

/** A finished run's chart and tallies. */
export function RunFigures({ entry, client, recording: { run, samples, counts }, markedStep }: Props): JSX.Element {
  const { pace } = client.game;
  return (
    <>
      <RunChart
        label={entry.words.chart}
        samples={samples}
        line={client.gauge.line?.(run.state)}
        mark={markedStep === undefined ? undefined : markedStep / run.steps}
        description={words.chartOf(entry.words.chart, client.gauge.format(highest(samples)))}
        axis={[formatLength(pace, 0), formatLength(pace, run.steps - Number(run.gaveUp))]}
      />
      <dl class="tallies">
        {client.tallies.map(({ event, label }) => (
          <div key={event}>
            <dt class="caption">{label}</dt>
            <dd>{counts.get(event) ?? 0}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
