import type { JSX } from 'preact';
import type { SessionView } from '../../play/game-client.ts';
import { useWatched } from '../../play/use-watched.ts';
import { Icon } from '../widgets/icon.tsx';
import { words } from '../words.ts';

/** The personal best, for a HUD. It turns gold at the moment that the run passes it. */
export function BestTag({ session, format }: { session: SessionView; format(score: number): string }): JSX.Element {
  const best = session.best.value;
  const isBeaten = useWatched(session, () => session.isPersonalBest).value && best !== undefined;
  return (
    <p class="tag best-tag" data-beaten={String(isBeaten)}>
      <Icon name="trophy" />
      {isBeaten ? (
        words.newBest
      ) : (
        <>
          <span class="caption">{words.best}</span> {best === undefined ? words.noBest : format(best)}
        </>
      )}
    </p>
  );
}
