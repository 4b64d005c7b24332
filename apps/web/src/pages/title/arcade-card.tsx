import type { JSX } from 'preact';
import { CATALOGUE } from '../../games/catalogue.ts';
import { words } from '../../language/words.ts';
import { useServices } from '../../ui/services.ts';
import { ModePicker } from '../mode-picker.tsx';
import { usePlay } from '../use-play.ts';
import { titleWords } from './words.ts';

/** The three games, each one press away in the chosen mode. */
export function ArcadeCard(): JSX.Element {
  const { memory } = useServices();
  const play = usePlay();
  return (
    <section class="card arcade-card">
      <h2>{titleWords.arcade}</h2>
      <ModePicker entry={CATALOGUE[0]} mode={memory.mode} onChange={(mode) => memory.chooseMode(mode)} />
      <p class="aside">{memory.mode === 'overtime' ? words.overtimeMeans : titleWords.classicMeans}</p>
      <div>
        {CATALOGUE.map((entry) => (
          <button key={entry.id} type="button" class="button" onClick={() => play(entry)}>
            <entry.Emblem />
            <span>
              {entry.words.title}
              <small>{entry.words.tagline}</small>
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
