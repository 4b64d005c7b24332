import type { JSX } from 'preact';
import { CATALOGUE } from '../../games/catalogue.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { Pins, pinnedAt } from '../../ui/widgets/pins.tsx';
import { usePlay } from '../use-play.ts';

/** Each game's signpost in the office. The menu offers the same, so they are for the pointer alone. */
export function Places(): JSX.Element | null {
  const { games } = useServices();
  const play = usePlay();
  const office = useLoaded(() => games.load(CATALOGUE[0]), []);
  if (office.status !== 'loaded') return null;
  const { diorama } = office.value.scene;

  return (
    <Pins diorama={diorama}>
      {CATALOGUE.map((entry) => (
        <div
          key={entry.id}
          class="place"
          style={pinnedAt(diorama, entry.place)}
          aria-hidden="true"
          onClick={() => play(entry)}
        >
          <entry.Emblem />
          <span>{entry.words.title}</span>
        </div>
      ))}
    </Pins>
  );
}
